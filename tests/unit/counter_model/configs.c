// The lifetime of configs, and the edges of the public functions, on one made-up GPU.
#include "cmocka_all.h"

#include "sdk/agent/agents.h"
#include "sdk/counter_model/config.h"

#include <rocprofiler/counter_config.h>
#include <rocprofiler/counters.h>
#include <rocprofiler/ext/counters.h>

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

static struct agent gpu = {.public = {.id = {1},
                                      .type = ROCPROFILER_AGENT_TYPE_GPU,
                                      .name = "gfx90a",
                                      .num_xcc = 1,
                                      .num_shader_banks = 8,
                                      .simd_arrays_per_engine = 1,
                                      .cu_count = 104,
                                      .simd_count = 416}};

const struct agents *__wrap_all_agents(void)
{
    static const struct agents agents = {.list = {&gpu, 1, 1}, .is_complete = true};
    return &agents;
}

const rocprofiler_agent_t *__wrap_agent_with_id(rocprofiler_agent_id_t id)
{
    return id.handle == gpu.public.id.handle ? &gpu.public : NULL;
}

static rocprofiler_counter_id_t find(const char *name)
{
    rocprofiler_counter_id_t id;
    assert_int_equal(rocprofiler_ext_find_counter(gpu.public.id, name, &id), 0);
    return id;
}

static rocprofiler_counter_config_id_t configure(const char *name)
{
    rocprofiler_counter_id_t counter = find(name);
    rocprofiler_counter_config_id_t id = {0};
    assert_int_equal(rocprofiler_create_counter_config(gpu.public.id, &counter, 1, &id), 0);
    return id;
}

static double only_value(const struct counter_config *config)
{
    double scratch[8];
    rocprofiler_counter_record_t record;
    counter_config_evaluate(config, NULL, scratch, 1, (rocprofiler_user_data_t){0}, &record);
    return record.counter_value;
}

static void a_destroyed_config_serves_its_holders_and_its_id_never_returns(void **state)
{
    (void)state;
    rocprofiler_counter_config_id_t id = configure("SIMD_NUM");
    const struct counter_config *config = counter_config_acquire(id);
    counter_config_retain(config);
    assert_int_equal(rocprofiler_destroy_counter_config(id), 0);
    assert_null(counter_config_acquire(id));
    counter_config_release(config);
    configure("num_xcc");
    assert_true(only_value(config) == 416);
    counter_config_release(config);

    assert_int_not_equal(configure("num_xcc").handle, id.handle);
    assert_null(counter_config_acquire(id));
    assert_int_equal(rocprofiler_destroy_counter_config(id),
                     ROCPROFILER_STATUS_ERROR_PROFILE_NOT_FOUND);
    assert_null(counter_config_acquire((rocprofiler_counter_config_id_t){0}));
}

static _Atomic uint64_t latest;
static atomic_int wrong_values;
static atomic_bool is_done;

static void *use_latest(void *unused)
{
    while (!is_done) {
        rocprofiler_counter_config_id_t id = {latest};
        const struct counter_config *config = counter_config_acquire(id);
        if (config) {
            wrong_values += only_value(config) != 416 || config->id.handle != id.handle;
            counter_config_release(config);
        }
    }
    return unused;
}

static void configs_can_be_destroyed_while_other_threads_take_them(void **state)
{
    (void)state;
    pthread_t threads[2];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, use_latest, NULL), 0);
    for (int i = 0; i < 20000; i++) {
        rocprofiler_counter_config_id_t old = {
            atomic_exchange(&latest, configure("SIMD_NUM").handle)};
        assert_true(!old.handle || rocprofiler_destroy_counter_config(old) == 0);
    }
    is_done = true;
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    assert_int_equal(wrong_values, 0);
}

static void a_description_fills_the_struct_of_its_version_and_no_more(void **state)
{
    (void)state;
    const size_t sizes[] = {0, sizeof(rocprofiler_counter_info_v0_t),
                            sizeof(rocprofiler_counter_info_v1_t), 0};
    for (size_t version = 0; version < COUNT_OF(sizes); version++) {
        _Alignas(8) uint8_t bytes[256];
        memset(bytes, 0xAA, sizeof bytes);
        assert_int_equal(rocprofiler_query_counter_info(find("SQ_WAVES"), version, bytes),
                         sizes[version] ? 0 : ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_ABI);
        for (size_t i = sizes[version]; i < sizeof bytes; i++)
            assert_int_equal(bytes[i], 0xAA);
    }
}

static void a_new_counter_takes_only_the_stated_lengths_of_its_strings(void **state)
{
    (void)state;
    rocprofiler_counter_id_t id;
    assert_int_equal(
        rocprofiler_create_counter("HALF!", 4, "SIMD_NUM/2)", 10, "Half.?", 5, gpu.public.id, &id),
        0);
    rocprofiler_counter_info_v0_t info;
    assert_int_equal(rocprofiler_query_counter_info(id, ROCPROFILER_COUNTER_INFO_VERSION_0, &info),
                     0);
    assert_string_equal(info.description, "Half.");
    assert_true(only_value(counter_config_acquire(configure("HALF"))) == 208);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_destroyed_config_serves_its_holders_and_its_id_never_returns),
        cmocka_unit_test(configs_can_be_destroyed_while_other_threads_take_them),
        cmocka_unit_test(a_description_fills_the_struct_of_its_version_and_no_more),
        cmocka_unit_test(a_new_counter_takes_only_the_stated_lengths_of_its_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
