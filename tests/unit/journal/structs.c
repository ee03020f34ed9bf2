// The SDK's structs survive being turned into notes and back.
#include "journal/structs.h"

#include "cmocka_all.h"

#include <rocprofiler/callback_tracing.h>

static void an_agent_comes_back_with_its_arrays(void **state)
{
    (void)state;
    static const rocprofiler_agent_cache_t caches[] = {{.size = 16, .type.ui32.Data = 1},
                                                       {.size = UINT64_MAX, .level = 2}};
    static const rocprofiler_agent_io_link_t link = {.node_to = 3, .flags.ui32.NonCoherent = 1};
    const rocprofiler_agent_v0_t agent = {.name = "gfx90a",
                                          .logical_node_id = -1,
                                          .grid_max_dim.z = 9,
                                          .uuid.bytes = {0xfe, [15] = 0x01},
                                          .runtime_visibility.rccl = 1,
                                          .caches_count = COUNT_OF(caches),
                                          .caches = caches,
                                          .io_links_count = 1,
                                          .io_links = &link};
    struct note_buffer buffer = {0};
    note_begin(&buffer, "agent");
    note_add_agent(&buffer, &agent);
    assert_true(note_end(&buffer));

    rocprofiler_agent_v0_t got;
    assert_true(note_get_agent((const struct note *)buffer.items, &got));
    assert_string_equal(got.name, "gfx90a");
    assert_string_equal(got.model_name, "");
    assert_true(got.logical_node_id == -1 && got.grid_max_dim.z == 9);
    assert_true(got.runtime_visibility.rccl && !got.runtime_visibility.hip);
    assert_memory_equal(&got.uuid, &agent.uuid, sizeof got.uuid);
    assert_true(got.mem_banks_count == 0 && got.caches_count == 2 && got.io_links_count == 1);
    assert_memory_equal(got.caches, caches, sizeof caches);
    assert_memory_equal(got.io_links, &link, sizeof link);
    agent_free_arrays(&got);
    array_free(&buffer);
}

static void elements_are_read_by_their_members_names_and_counted_as_they_are(void **state)
{
    (void)state;
    struct note_buffer buffer = {0};
    note_begin(&buffer, "agent");
    note_add_number(&buffer, "caches_count", 1000);
    note_add_text(&buffer, "uuid.bytes", "abc");
    note_add_text(&buffer, "cache_members", "level of_a_later_release size");
    note_add_text(&buffer, "cache", "2 7 4096");
    note_add_text(&buffer, "cache", "3");
    assert_true(note_end(&buffer));

    rocprofiler_agent_v0_t got;
    assert_true(note_get_agent((const struct note *)buffer.items, &got));
    assert_int_equal(got.caches_count, 2);
    assert_true(got.caches[0].level == 2 && got.caches[0].size == 4096);
    assert_true(got.caches[1].level == 3 && got.caches[1].size == 0);
    assert_true(got.uuid.bytes[0] == 0xab && got.uuid.bytes[1] == 0);
    agent_free_arrays(&got);
    array_free(&buffer);
}

static void a_code_object_keeps_its_storage(void **state)
{
    (void)state;
    rocprofiler_callback_tracing_code_object_load_data_t got = {0}, load = {0};
    load.load_delta = -4096;
    load.storage_type = ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY;
    load.memory_base = 0x7fff80000000;
    load.memory_size = 5;
    struct note_buffer buffer = {0};
    note_begin(&buffer, "code_object");
    note_add_members(&buffer, &code_object_layout, &load);
    assert_true(note_end(&buffer));
    note_get_members((const struct note *)buffer.items, &code_object_layout, &got);
    assert_true(got.load_delta == -4096 && got.memory_base == 0x7fff80000000);
    assert_int_equal(got.memory_size, 5);
    array_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_comes_back_with_its_arrays),
        cmocka_unit_test(elements_are_read_by_their_members_names_and_counted_as_they_are),
        cmocka_unit_test(a_code_object_keeps_its_storage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
