// A tool that lets each GPU's counters run, and reads them whenever the program closes a ROCTx
// range. Kernels overlap as they would without it.
//
//     LD_PRELOAD=./libdevice_counting.so softgpu-run ./program
#include "counters_by_name.h"

enum {
    MOST_RECORDS = 4096
};

static void on_start(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                     rocprofiler_device_counting_agent_cb_t set_config, void *data)
{
    (void)data;
    CHECK(set_config(context, gpu_with_id(agent)->config));
}

static void on_range_pop(rocprofiler_callback_tracing_record_t call,
                         rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    if (call.phase != ROCPROFILER_CALLBACK_PHASE_EXIT)
        return;
    size_t count = MOST_RECORDS;
    rocprofiler_counter_record_t *records = calloc(count, sizeof *records);
    rocprofiler_status_t status =
        rocprofiler_sample_device_counting_service(call.context_id, (rocprofiler_user_data_t){0},
                                                   ROCPROFILER_COUNTER_FLAG_NONE, records, &count);
    if (status != ROCPROFILER_STATUS_ERROR_HSA_NOT_LOADED) // the program has yet to use a GPU
        CHECK(status);

    // The values are the totals since the context started.
    for (size_t gpu = 0; records && status == ROCPROFILER_STATUS_SUCCESS && gpu < gpu_count;
         gpu++) {
        double totals[COUNTER_COUNT] = {0};
        for (size_t i = 0; i < count; i++)
            if (records[i].agent_id.handle == gpus[gpu].id.handle)
                add_to_totals(totals, &records[i]);
        print_totals("GPU", gpu, totals);
    }
    free(records);
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    make_configs();
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    const rocprofiler_buffer_id_t no_buffer = {0};
    for (size_t i = 0; i < gpu_count; i++)
        CHECK(rocprofiler_configure_device_counting_service(context, no_buffer, gpus[i].id,
                                                            on_start, NULL));
    rocprofiler_tracing_operation_t pop = ROCPROFILER_MARKER_CORE_API_ID_roctxRangePop;
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API, &pop, 1, on_range_pop, NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "device counting sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}
