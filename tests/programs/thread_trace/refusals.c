// Scenarios: each status. The test reads what they log.
#include "wave_tally.h"

#include <rocprofiler-sdk/ext/counters.h>

static void ignore(rocprofiler_agent_id_t agent, int64_t engine, void *data, size_t size,
                   rocprofiler_user_data_t user_data)
{
    (void)agent, (void)engine, (void)data, (void)size, (void)user_data;
}

static rocprofiler_status_t ask(rocprofiler_thread_trace_parameter_type_t type, uint64_t value)
{
    rocprofiler_thread_trace_parameter_t parameter = {type, {value}};
    return trace_device(new_context(), 0, 0, &parameter, 1);
}

static rocprofiler_status_t ask_for_counters(const char *name, size_t count)
{
    rocprofiler_thread_trace_parameter_t parameters[MOST_COUNTERS + 1];
    for (size_t i = 0; i < count; i++) {
        parameters[i] = sampled_counter()[0];
        SDK(rocprofiler_ext_find_counter(tally.gpus[0], name, &parameters[i].counter_id));
    }
    return trace_dispatches(new_context(), 0, parameters, count);
}

static void unknown_ids_and_missing_callbacks(void)
{
    prepare_tally("SQ_WAVES");
    const rocprofiler_user_data_t none = {0};
    REFUSED(trace_dispatches((rocprofiler_context_id_t){99}, 0, NULL, 0), CONTEXT_NOT_FOUND);
    REFUSED(trace_device((rocprofiler_context_id_t){99}, 0, 0, NULL, 0), CONTEXT_NOT_FOUND);
    const rocprofiler_agent_id_t cpu = {tally.gpus[0].handle - 1}, unknown = {99};
    REFUSED(rocprofiler_configure_device_thread_trace_service(tally.context, cpu, NULL, 0, ignore,
                                                              none),
            AGENT_NOT_FOUND);
    REFUSED(rocprofiler_configure_device_thread_trace_service(tally.context, unknown, NULL, 0,
                                                              ignore, none),
            AGENT_NOT_FOUND);
    REFUSED(rocprofiler_configure_device_thread_trace_service(tally.context, tally.gpus[0], NULL, 0,
                                                              NULL, none),
            INVALID_ARGUMENT);
    REFUSED(rocprofiler_configure_dispatch_thread_trace_service(tally.context, tally.gpus[0], NULL,
                                                                0, NULL, ignore, NULL),
            INVALID_ARGUMENT);
    SDK(rocprofiler_configure_device_thread_trace_service(tally.context, tally.gpus[0], NULL, 0,
                                                          ignore, none));
}

static void parameters_out_of_range(void)
{
    enum {
        LEAST_FOR_EIGHT_ENGINES = (8 * 128 + 56 * 4) << 10
    };
    prepare_tally("SQ_WAVES");
    REFUSED(ask(PARAMETER(LAST), 0), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(TARGET_CU), 16), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(SIMD_SELECT), 0x10f), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(PERFCOUNTERS_CTRL), 33), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(SHADER_ENGINE_MASK), 0x100), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(BUFFER_SIZE), LEAST_FOR_EIGHT_ENGINES - 1), INVALID_ARGUMENT);
    REFUSED(ask(PARAMETER(SERIALIZE_ALL), 1), INVALID_ARGUMENT);
    SDK(ask(PARAMETER(BUFFER_SIZE), LEAST_FOR_EIGHT_ENGINES));
}

static void counters_that_cannot_be_sampled(void)
{
    prepare_tally("SQ_WAVES");
    REFUSED(ask(PARAMETER(PERFCOUNTER), 60000), COUNTER_NOT_FOUND);
    REFUSED(ask_for_counters("TCC_HIT", 1), INVALID_ARGUMENT);
    REFUSED(ask_for_counters("SQ_WAVES_sum", 1), INVALID_ARGUMENT);
    REFUSED(ask_for_counters("SQ_WAVES", MOST_COUNTERS + 1), EXCEEDS_HW_LIMIT);
    SDK(ask_for_counters("SQ_WAVES", MOST_COUNTERS));
}

static void services_that_rule_each_other_out(void)
{
    start_tally("SQ_WAVES");
    REFUSED(trace_dispatches(tally.context, 0, sampled_counter(), 2), CONTEXT_CONFLICT);
    SDK(trace_dispatches(tally.context, 0, NULL, 0));
    REFUSED(trace_dispatches(tally.context, 0, NULL, 0), SERVICE_ALREADY_CONFIGURED);
    REFUSED(trace_device(tally.context, 1, 0, NULL, 0), CONTEXT_INVALID);

    rocprofiler_context_id_t same_gpu = new_context(), other_gpu = new_context();
    SDK(trace_device(same_gpu, 0, 0, NULL, 0));
    SDK(trace_device(other_gpu, 1, 0, NULL, 0));
    REFUSED(rocprofiler_start_context(same_gpu), CONTEXT_CONFLICT);
    SDK(rocprofiler_start_context(other_gpu));
    REFUSED(trace_dispatches(tally.context, 1, NULL, 0), CONTEXT_CONFLICT);
    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_start_context(same_gpu));
}

static rocprofiler_status_t note_last(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *data)
{
    (void)version, (void)data;
    tally.gpus[0] = ((const rocprofiler_agent_t *)agents[count - 1])->id;
    return ROCPROFILER_STATUS_SUCCESS;
}

static void an_aqlprofile_that_only_counts(void)
{
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, note_last,
                                           sizeof(rocprofiler_agent_t), NULL));
    REFUSED(trace_dispatches(new_context(), 0, NULL, 0), NOT_AVAILABLE);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(unknown_ids_and_missing_callbacks), SCENARIO(parameters_out_of_range),
        SCENARIO(counters_that_cannot_be_sampled),   SCENARIO(services_that_rule_each_other_out),
        SCENARIO(an_aqlprofile_that_only_counts),
    };
    return RUN_SCENARIO(scenarios, argv);
}
