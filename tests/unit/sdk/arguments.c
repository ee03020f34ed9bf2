// Calls' arguments in storage buffers, read back through the description of their signatures. The
// calls go through a table with HIP's layout, whose functions all fail at once.
#include "recording.h"

#include "model/domains.h"
#include "model/signatures.h"

#include <rocprofiler/ext/storage.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#define HIP ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API
#define ID(function) ROCPROFILER_HIP_RUNTIME_API_ID_##function
#define HIP_CALL(function, ...) ((typeof(function) *)table.slots[ID(function)])(__VA_ARGS__)

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

static struct {
    uint64_t size;
    void *slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST];
} table = {.size = sizeof table};

static uint64_t chunk[LARGE / 8];
static rocprofiler_buffer_id_t buffer;
static struct signatures *hip_signatures, *range_signatures;
static struct call_values while_running;

// The values of the newest entry.
static struct call_values last_call(void)
{
    const rocprofiler_ext_entry_t *entry = (const void *)chunk;
    for (size_t at = 0; chunk[at]; at += entry->length / 8)
        entry = (const void *)&chunk[at];
    const marker_record *record = (const void *)(entry + 1);
    const char *values = (const char *)(record + 1) + sizeof(rocprofiler_ext_annex_t);
    struct call_values call = {
        signature_of(entry->kind == HIP ? hip_signatures : range_signatures, record->operation),
        values, (const char *)entry + entry->length - values};
    assert_non_null(call.signature);
    assert_true(call_values_are_whole(&call));
    return call;
}

static const char *shown(const struct call_values *call, const struct parameter *parameter)
{
    static char room[VALUE_CAPACITY];
    size_t length;
    const char *text = call_value_print(call, parameter, room, &length);
    assert_int_equal(length, strlen(text));
    return text;
}

static const char *last_argument(unsigned number)
{
    struct call_values call = last_call();
    return shown(&call, &call.signature->parameters[number]);
}

static uint64_t integer_named(struct call_values call, const char *path)
{
    struct parameter field;
    assert_true(signature_find_field(call.signature, path, &field));
    return call_integer(&call, &field);
}

static hipError_t refuse(void)
{
    static char copy[LARGE];
    while_running = last_call();
    while_running.bytes = memcpy(copy, while_running.bytes, while_running.size);
    return hipErrorInvalidValue;
}

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *lent, void *data)
{
    (void)min_size, (void)data;
    *lent = (rocprofiler_ext_chunk_t){.data = chunk, .size = sizeof chunk};
    return 0;
}

static void never_returned(const rocprofiler_ext_chunk_t *lent, uint64_t used, void *data)
{
    (void)lent, (void)used, (void)data;
    fail();
}

static struct signatures *signatures_for(rocprofiler_buffer_tracing_kind_t kind)
{
    char *description = signatures_describe(kind);
    assert_non_null(description);
    struct signatures *signatures = signatures_parse(description);
    assert_non_null(signatures);
    free(description);
    return signatures;
}

static int start_storing(void **unused)
{
    (void)unused;
    hip_signatures = signatures_for(HIP);
    range_signatures = signatures_for(RANGES);
    for (size_t i = 0; i < COUNT_OF(table.slots); i++)
        table.slots[i] = refuse;
    OK(rocprofiler_set_api_table("hip", 0, 0, (void *[]){&table}, 1));
    rocprofiler_context_id_t context = new_context();
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, never_returned, NULL};
    OK(rocprofiler_ext_create_storage_buffer(context, &storage, &buffer));
    OK(rocprofiler_ext_store_call_arguments(buffer));
    OK(rocprofiler_configure_buffer_tracing_service(context, HIP, NULL, 0, buffer));
    OK(rocprofiler_configure_buffer_tracing_service(context, RANGES, NULL, 0, buffer));
    OK(rocprofiler_start_context(context));
    return 0;
}

static void arguments_are_there_while_the_call_runs_and_the_result_after(void)
{
    HIP_CALL(hipLaunchKernel, (void *)0xf00, (dim3){1, 2, 3}, (dim3){4, 5, 6}, NULL, 7, NULL);
    assert_int_equal(integer_named(while_running, "dimBlocks__y"), 5);
    assert_int_equal(integer_named(while_running, "retval"), 0);
    assert_int_equal(integer_named(last_call(), "retval"), hipErrorInvalidValue);
    assert_string_equal(last_argument(0), "0xf00");
    assert_string_equal(last_argument(1), "{x=1, y=2, z=3}");
    assert_string_equal(last_argument(3), "(null)");

    struct call_values call = last_call();
    assert_string_equal(call.signature->parameters[5].name, "stream");
    assert_string_equal(call.signature->parameters[5].type_text, "hipStream_t");
    assert_string_equal(call_label(&call, &call.signature->result), "hipErrorInvalidValue");
    struct parameter field;
    assert_false(signature_find_field(call.signature, "dimBlocks", &field));
    assert_false(signature_find_field(call.signature, "dimBlocks__w", &field));
    assert_false(signature_find_field(call.signature, "stream__x", &field));

    HIP_CALL(hipSetDevice, -3);
    assert_int_equal(integer_named(last_call(), "deviceId"), -3);
    assert_string_equal(last_argument(0), "-3");
}

static void a_string_is_copied_and_a_bad_one_does_no_harm(void)
{
    char name[] = "kernel";
    HIP_CALL(hipModuleGetFunction, NULL, NULL, name);
    name[0] = 'X';
    assert_string_equal(last_argument(2), "kernel");
    HIP_CALL(hipModuleGetFunction, NULL, NULL, NULL);
    assert_string_equal(last_argument(2), "(null)");

    enum {
        PAGE = 4096
    };
    char *pages = mmap(NULL, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + PAGE, PAGE, PROT_NONE), 0);
    char *endless = memset(pages + PAGE - 2, 'a', 2), address[32];
    snprintf(address, sizeof address, "0x%" PRIxPTR, (uintptr_t)endless);
    errno = EDOM;
    HIP_CALL(hipModuleGetFunction, NULL, NULL, endless);
    assert_int_equal(errno, EDOM);
    assert_string_equal(last_argument(2), address);
}

static void a_range_has_its_text_and_its_id(void)
{
    roctx_range_id_t id = roctxRangeStartA("8 bytes.");
    roctxRangeStop(id);
    assert_string_equal(last_argument(0), "8 bytes.");
    assert_int_equal(integer_named(last_call(), "retval"), id);
}

static int compare_argument(rocprofiler_callback_tracing_kind_t kind,
                            rocprofiler_tracing_operation_t operation, uint32_t number,
                            const void *const address, int32_t indirection, const char *type,
                            const char *name, const char *text, int32_t followed, void *count)
{
    (void)kind, (void)operation, (void)address, (void)indirection, (void)followed;
    const struct parameter *parameter = &while_running.signature->parameters[number];
    assert_string_equal(parameter->name, name);
    assert_string_equal(parameter->type_text, type);
    assert_string_equal(shown(&while_running, parameter), text);
    ++*(size_t *)count;
    return 0;
}

static void compare_arguments(rocprofiler_callback_tracing_record_t record,
                              rocprofiler_user_data_t *user_data, void *count)
{
    (void)user_data;
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT)
        OK(rocprofiler_iterate_callback_tracing_kind_operation_args(record, compare_argument, 0,
                                                                    count));
}

static void every_function_reads_as_the_callbacks_show_it(void)
{
    size_t compared = 0, expected = 0;
    rocprofiler_context_id_t context = new_context();
    OK(rocprofiler_configure_callback_tracing_service(context,
                                                      ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API,
                                                      NULL, 0, compare_arguments, &compared));
    OK(rocprofiler_start_context(context));
    struct on_stack {
        uint64_t words[32];
    } rest;
    for (size_t i = 0; i < COUNT_OF(rest.words); i++)
        rest.words[i] = i % 3 ? i : -i;
    for (unsigned i = 0; i < COUNT_OF(table.slots); i++) {
        const struct operation *function = &operations[FIRST_OF_HIP_RUNTIME_API + i];
        // The one returns through a pointer, and the SDK looks into the others' graphs.
        if (i == ID(hipCreateChannelDesc) || strstr(function->name, "hipGraphInstantiate"))
            continue;
        ((void (*)(long, long, long, long, long, long, struct on_stack))table.slots[i])(1, 2, -3, 4,
                                                                                        0, 6, rest);
        expected += function->argument_count;
        assert_int_equal(compared, expected);
    }
    OK(rocprofiler_stop_context(context));
}

static void only_an_unused_storage_buffer_can_be_asked(void)
{
    GIVES(rocprofiler_ext_store_call_arguments(buffer), CONFIGURATION_LOCKED);
    GIVES(rocprofiler_ext_store_call_arguments((rocprofiler_buffer_id_t){0}), BUFFER_NOT_FOUND);
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    GIVES(rocprofiler_ext_store_call_arguments(recording->buffer), INVALID_ARGUMENT);
    recording_finish(recording);
}

static void the_description_decides_and_not_this_builds_headers(void)
{
    struct signatures *other = signatures_parse("news from a later release\n"
                                                "real 4\nenumeration 4 up 1 down 4294967295\n"
                                                "struct 8 way 4 1 speed 0 0\npointer 8\n"
                                                "call 24\nargument 0 2 move struct step\n"
                                                "text 8 3 from const char*\ntext 16 3 to char*\n");
    struct {
        float speed;
        int way;
        uint64_t from, to;
        char texts[8];
    } values = {1.5F, -1, 1, 1, "a\0bcdef"};
    struct call_values call = {signature_of(other, 0), (const char *)&values, sizeof values};
    assert_true(call_values_are_whole(&call));
    assert_string_equal(shown(&call, &call.signature->parameters[0]), "{way=down, speed=1.5}");
    assert_string_equal(shown(&call, &call.signature->parameters[2]), "bcdef");
    struct parameter field;
    assert_true(signature_find_field(call.signature, "move__speed", &field));
    assert_true(call_real(&call, &field) == 1.5);
    assert_null(call.signature->result.type);
    assert_null(signature_of(other, 1));
    for (call.size = 0; call.size < sizeof values; call.size++)
        assert_false(call_values_are_whole(&call));
    signatures_free(other);
}

static void a_description_that_points_outside_is_refused(void)
{
    static const char *const wrong[] = {
        "signed",
        "signed -4",
        "struct 4 self 0 0",
        "signed 4\nstruct 4 x 1 0",
        "signed 4\nstruct 4 x 0",
        "signed 8\narray 4 0",
        "signed 4\nargument 0 0 x int",
        "signed 4\ncall 8\nargument 5 0 x int",
        "signed 4\ncall 8\nargument 0 1 x int",
        "signed 4\ncall 8\nargument 0 0 x",
        "pointer 8\ncall 8\ntext 0 0 x char*\ntext 0 0 y char*",
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        if (signatures_parse(wrong[i]))
            fail_msg("accepted: %s", wrong[i]);
    char deep[LARGE / 8] = "signed 4\n";
    for (int i = 0; i < 1000; i++)
        sprintf(deep + strlen(deep), "array 4 %d\n", i);
    assert_null(signatures_parse(deep));
}

static void every_kind_of_function_is_described(void)
{
    for (const struct domain *domain = domains; domain < domains + DOMAIN_COUNT; domain++) {
        if (domain->runtime == RUNTIME_NONE || domain->runtime == RUNTIME_OMPT) {
            assert_null(signatures_describe(domain->buffer_kind));
            continue;
        }
        struct signatures *signatures = signatures_for(domain->buffer_kind);
        assert_non_null(signature_of(signatures, domain->count - 1));
        assert_null(signature_of(signatures, domain->count));
        signatures_free(signatures);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(arguments_are_there_while_the_call_runs_and_the_result_after),
        TEST(a_string_is_copied_and_a_bad_one_does_no_harm),
        TEST(a_range_has_its_text_and_its_id),
        TEST(every_function_reads_as_the_callbacks_show_it),
        TEST(only_an_unused_storage_buffer_can_be_asked),
        TEST(the_description_decides_and_not_this_builds_headers),
        TEST(a_description_that_points_outside_is_refused),
        TEST(every_kind_of_function_is_described),
    };
    return cmocka_run_group_tests(tests, start_storing, NULL);
}
