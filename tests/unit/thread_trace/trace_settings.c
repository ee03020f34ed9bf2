// Thread trace's parameters, for GPUs that the software GPU is not.
#include "sdk/thread_trace/settings.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define PARAMETER(name) ROCPROFILER_THREAD_TRACE_PARAMETER_##name
#define MIB (UINT64_C(1) << 20)

static struct trace_settings settings;

static rocprofiler_status_t ask(uint32_t version, uint32_t engines,
                                rocprofiler_thread_trace_parameter_type_t type, uint64_t value)
{
    rocprofiler_agent_t gpu = {
        .name = "the GPU", .gfx_target_version = version, .num_shader_banks = engines};
    rocprofiler_thread_trace_parameter_t parameter = {type, {value}};
    return trace_settings_read(&gpu, &parameter, 1, &settings);
}

// Or -1 if it is not passed on.
static int64_t passed(enum aqlprofile_att_parameter_name name)
{
    for (size_t i = 0; i < settings.parameter_count; i++)
        if (settings.parameters[i].name == name)
            return settings.parameters[i].value;
    return -1;
}

static void only_gfx9_to_gfx12_are_traced_and_only_gfx9_samples_counters(void **state)
{
    (void)state;
    const rocprofiler_status_t refused = ROCPROFILER_STATUS_ERROR_AGENT_ARCH_NOT_SUPPORTED;
    assert_int_equal(ask(80003, 4, PARAMETER(TARGET_CU), 0), refused);
    assert_int_equal(ask(90000, 4, PARAMETER(TARGET_CU), 0), ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(ask(120001, 4, PARAMETER(TARGET_CU), 0), ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(ask(130000, 4, PARAMETER(TARGET_CU), 0), refused);
    assert_int_equal(ask(110000, 6, PARAMETER(PERFCOUNTER), 1), refused);
}

static void an_engine_of_gfx11_takes_less_than_512_mib(void **state)
{
    (void)state;
    assert_int_equal(ask(110000, 6, PARAMETER(BUFFER_SIZE), 512 * MIB), ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(ask(110000, 6, PARAMETER(BUFFER_SIZE), 513 * MIB),
                     ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
}

static void the_high_word_of_the_size_which_old_libraries_refuse_goes_only_if_needed(void **state)
{
    (void)state;
    assert_int_equal(ask(90402, 32, PARAMETER(BUFFER_SIZE), 4095 * MIB),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(passed(AQLPROFILE_ATT_BUFFER_SIZE_HIGH), -1);
    assert_int_equal(ask(90402, 32, PARAMETER(BUFFER_SIZE), 4097 * MIB),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(passed(AQLPROFILE_ATT_BUFFER_SIZE), MIB);
    assert_int_equal(passed(AQLPROFILE_ATT_BUFFER_SIZE_HIGH), 1);
}

static void a_mask_of_all_ones_means_the_engines_that_there_are(void **state)
{
    (void)state;
    assert_int_equal(ask(90402, 32, PARAMETER(SHADER_ENGINE_MASK), UINT64_MAX),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(passed(AQLPROFILE_ATT_SE_MASK), UINT32_MAX);
    assert_int_equal(ask(90402, 24, PARAMETER(SHADER_ENGINE_MASK), UINT64_MAX),
                     ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(passed(AQLPROFILE_ATT_SE_MASK), 0xffffff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_gfx9_to_gfx12_are_traced_and_only_gfx9_samples_counters),
        cmocka_unit_test(an_engine_of_gfx11_takes_less_than_512_mib),
        cmocka_unit_test(the_high_word_of_the_size_which_old_libraries_refuse_goes_only_if_needed),
        cmocka_unit_test(a_mask_of_all_ones_means_the_engines_that_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
