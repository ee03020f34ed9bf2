// The JSON library with records of other sizes, bad arguments, and no memory.
#include "cmocka_all.h"

#include <rocprofiler/ext/json.h>
#include <rocprofiler/rocprofiler.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch_t;
typedef rocprofiler_buffer_tracing_correlation_id_retirement_record_t retirement_t;
typedef rocprofiler_pc_sampling_record_host_trap_v0_t sample_t;

static rocprofiler_ext_json_text_t text;

static retirement_t retirement = {sizeof retirement,
                                  ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT, INT64_MAX,
                                  UINT64_C(1) << 63};
static const rocprofiler_record_header_t retirement_header = {
    .category = ROCPROFILER_BUFFER_CATEGORY_TRACING,
    .kind = ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT,
    .payload = &retirement};
#define RETIREMENT_TEXT                                           \
    "{\"size\":32,\"kind\":13,\"timestamp\":9223372036854775807," \
    "\"internal_correlation_id\":9223372036854775808}"

static int forget_text(void **state)
{
    (void)state;
    free(text.data);
    text = (rocprofiler_ext_json_text_t){0};
    return 0;
}

// Writes the first `size` bytes of a struct, from a copy that ends where memory does.
static const char *text_of_part(const char *type, const void *object, uint64_t size)
{
    size_t page = getpagesize();
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + page, page, PROT_NONE), 0);
    char *part = memcpy(pages + page - size, object, size);
    memcpy(part, &size, sizeof size);
    text.length = 0;
    assert_int_equal(rocprofiler_ext_json_append_struct(&text, type, part),
                     ROCPROFILER_STATUS_SUCCESS);
    munmap(pages, 2 * page);
    return text.data;
}

static void a_short_record_has_the_keys_that_fit(void **state)
{
    (void)state;
    const char *type = "rocprofiler_buffer_tracing_kernel_dispatch_record_t";
    dispatch_t record = {0, 11, 2, {3, {4}}, 5, 6, 7, {128, {8}, {9}, .kernel_id = 10}};
    assert_string_equal(text_of_part(type, &record, 8), "{\"size\":8}");
    assert_string_equal(text_of_part(type, &record, offsetof(dispatch_t, thread_id) + 4),
                        "{\"size\":36,\"kind\":11,\"operation\":2,"
                        "\"correlation_id\":{\"internal\":3,\"external\":4}}");
    assert_string_equal(
        strstr(text_of_part(type, &record, offsetof(dispatch_t, dispatch_info.queue_id)),
               "\"dispatch_info"),
        "\"dispatch_info\":{\"size\":128,\"agent_id\":{\"handle\":8}}}");
}

static void a_bit_field_beyond_the_size_is_left_out(void **state)
{
    (void)state;
    const char *type = "rocprofiler_pc_sampling_record_host_trap_v0_t";
    sample_t sample = {.workgroup_id = {1, 2, 3}, .wave_in_group = 9};
    size_t before = offsetof(sample_t, workgroup_id) + sizeof sample.workgroup_id;
    assert_string_equal(strstr(text_of_part(type, &sample, before), "\"z\""), "\"z\":3}}");
    assert_string_equal(strstr(text_of_part(type, &sample, before + 1), "\"z\""),
                        "\"z\":3},\"wave_in_grp\":9}");
}

static void an_agent_of_any_size_is_read_no_further(void **state)
{
    (void)state;
    rocprofiler_agent_cache_t cache = {.level = 2};
    rocprofiler_agent_t agent = {.caches_count = 1, .caches = &cache, .name = "gfx90a"};
    for (size_t size = sizeof agent.size; size <= sizeof agent; size++) {
        json_t *value = json_loads(text_of_part("rocprofiler_agent_t", &agent, size), 0, NULL);
        assert_non_null(value);
        assert_int_equal(json_array_size(json_object_get(value, "caches")),
                         size >= offsetof(rocprofiler_agent_t, caches) + sizeof(void *));
        assert_int_equal(json_is_string(json_object_get(value, "name")),
                         size >= offsetof(rocprofiler_agent_t, name) + sizeof(void *));
        json_decref(value);
    }
}

static void a_longer_record_has_the_keys_that_are_known(void **state)
{
    (void)state;
    uint64_t longer[] = {0, 13, 1, 2, 3};
    assert_string_equal(
        text_of_part("rocprofiler_buffer_tracing_correlation_id_retirement_record_t", longer,
                     sizeof longer),
        "{\"size\":40,\"kind\":13,\"timestamp\":1,\"internal_correlation_id\":2}");
}

static void only_a_number_above_int64_max_is_a_string_in_a_tree(void **state)
{
    (void)state;
    json_t *value;
    assert_int_equal(rocprofiler_ext_json_build_record(&value, &retirement_header),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(json_integer_value(json_object_get(value, "timestamp")), INT64_MAX);
    assert_string_equal(json_string_value(json_object_get(value, "internal_correlation_id")),
                        "9223372036854775808");
    json_decref(value);
}

static void text_is_appended_and_survives_a_failure(void **state)
{
    (void)state;
    retirement_t unsized = {0};
    rocprofiler_record_header_t bad = retirement_header;
    bad.payload = &unsized;
    assert_int_equal(rocprofiler_ext_json_append_record(&text, &retirement_header),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(rocprofiler_ext_json_append_record(&text, &bad),
                     ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
    assert_string_equal(text.data, RETIREMENT_TEXT);
    assert_int_equal(rocprofiler_ext_json_append_record(&text, &retirement_header),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_string_equal(text.data, RETIREMENT_TEXT RETIREMENT_TEXT);
    assert_int_equal(text.length, 2 * strlen(RETIREMENT_TEXT));
}

static void a_callback_without_a_payload_has_null(void **state)
{
    (void)state;
    rocprofiler_callback_tracing_record_t record = {.kind =
                                                        ROCPROFILER_CALLBACK_TRACING_MEMORY_COPY};
    assert_int_equal(rocprofiler_ext_json_append_callback(&text, &record),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_string_equal(strstr(text.data, "\"phase\""), "\"phase\":0,\"payload\":null}");
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    const rocprofiler_status_t invalid = ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    rocprofiler_record_header_t empty = {.hash = retirement_header.hash};
    rocprofiler_ext_json_text_t overrun = {.length = 1};
    json_t *value = json_true();
    assert_int_equal(rocprofiler_ext_json_append_record(NULL, &retirement_header), invalid);
    assert_int_equal(rocprofiler_ext_json_append_record(&overrun, &retirement_header), invalid);
    assert_int_equal(rocprofiler_ext_json_append_record(&text, NULL), invalid);
    assert_int_equal(rocprofiler_ext_json_append_record(&text, &empty), invalid);
    assert_int_equal(rocprofiler_ext_json_append_callback(&text, NULL), invalid);
    assert_int_equal(rocprofiler_ext_json_append_agent(&text, NULL), invalid);
    assert_int_equal(rocprofiler_ext_json_append_names(&text, 0), invalid);
    assert_int_equal(rocprofiler_ext_json_append_struct(&text, NULL, &retirement), invalid);
    assert_int_equal(rocprofiler_ext_json_append_struct(&text, "int", &retirement),
                     ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND);
    assert_int_equal(text.length, 0);
    assert_int_equal(rocprofiler_ext_json_build_record(NULL, &retirement_header), invalid);
    assert_int_equal(rocprofiler_ext_json_build_agent(&value, NULL), invalid);
    assert_null(value);
}

static int allocations_left, live_allocations;

static void *allocate_until_none_is_left(size_t size)
{
    if (allocations_left-- == 0)
        return NULL;
    live_allocations++;
    return malloc(size);
}

static void count_and_free(void *memory)
{
    live_allocations--;
    free(memory);
}

static void a_failed_allocation_is_reported_and_leaks_nothing(void **state)
{
    (void)state;
    rocprofiler_agent_cache_t cache = {.level = 2};
    rocprofiler_agent_t agent = {.size = sizeof agent, .caches_count = 1, .caches = &cache};
    json_set_alloc_funcs(allocate_until_none_is_left, count_and_free);
    int failing = 0;
    do {
        json_t *value = NULL;
        allocations_left = failing++;
        rocprofiler_status_t status = rocprofiler_ext_json_build_agent(&value, &agent);
        assert_int_equal(status, allocations_left < 0 ? ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES
                                                      : ROCPROFILER_STATUS_SUCCESS);
        assert_int_equal(value != NULL, status == ROCPROFILER_STATUS_SUCCESS);
        json_decref(value);
        assert_int_equal(live_allocations, 0);
    } while (allocations_left < 0);
    assert_true(failing > 1);
    json_set_alloc_funcs(malloc, free);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_short_record_has_the_keys_that_fit, forget_text),
        cmocka_unit_test_teardown(a_bit_field_beyond_the_size_is_left_out, forget_text),
        cmocka_unit_test_teardown(an_agent_of_any_size_is_read_no_further, forget_text),
        cmocka_unit_test_teardown(a_longer_record_has_the_keys_that_are_known, forget_text),
        cmocka_unit_test_teardown(only_a_number_above_int64_max_is_a_string_in_a_tree, forget_text),
        cmocka_unit_test_teardown(text_is_appended_and_survives_a_failure, forget_text),
        cmocka_unit_test_teardown(a_callback_without_a_payload_has_null, forget_text),
        cmocka_unit_test_teardown(bad_arguments_are_refused, forget_text),
        cmocka_unit_test_teardown(a_failed_allocation_is_reported_and_leaks_nothing, forget_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
