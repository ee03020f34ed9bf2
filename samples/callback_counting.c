// A tool that counts each kernel's waves and vector instructions, and gets them by callback.
//
//     LD_PRELOAD=./libcallback_counting.so softgpu-run ./program
#include "counters_by_name.h"

// A tool that left `config` alone for some kernels would let those run side by side.
static void on_launch(rocprofiler_dispatch_counting_service_data_t dispatch,
                      rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
                      void *data)
{
    (void)user_data, (void)data;
    *config = gpu_with_id(dispatch.dispatch_info.agent_id)->config;
}

static void on_values(rocprofiler_dispatch_counting_service_data_t dispatch,
                      rocprofiler_counter_record_t *records, size_t count,
                      rocprofiler_user_data_t user_data, void *data)
{
    (void)user_data, (void)data;
    double totals[COUNTER_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        add_to_totals(totals, &records[i]);
    print_totals("dispatch", dispatch.dispatch_info.dispatch_id, totals);
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    make_configs();
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_configure_callback_dispatch_counting_service(context, on_launch, NULL,
                                                                   on_values, NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "callback counting sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}
