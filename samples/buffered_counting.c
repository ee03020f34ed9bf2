// A tool that counts each kernel's waves and vector instructions, and gets them in batches.
//
//     LD_PRELOAD=./libbuffered_counting.so softgpu-run ./program
#include "counters_by_name.h"

enum {
    BUFFER_SIZE = 1 << 20
};

static void on_launch(rocprofiler_dispatch_counting_service_data_t dispatch,
                      rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
                      void *data)
{
    (void)user_data, (void)data;
    *config = gpu_with_id(dispatch.dispatch_info.agent_id)->config;
}

// A dispatch's values follow its header, in the same batch.
static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count; // a lossless buffer drops nothing
    for (size_t i = 0; i < count; i++) {
        if (headers[i]->category != ROCPROFILER_BUFFER_CATEGORY_COUNTERS ||
            headers[i]->kind != ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER)
            continue;
        const rocprofiler_dispatch_counting_service_record_t *dispatch = headers[i]->payload;
        double totals[COUNTER_COUNT] = {0};
        for (size_t value = 0; value < dispatch->num_records; value++)
            add_to_totals(totals, headers[++i]->payload);
        print_totals("dispatch", dispatch->dispatch_info.dispatch_id, totals);
    }
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    make_configs();
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    rocprofiler_buffer_id_t buffer = {0};
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    CHECK(rocprofiler_configure_buffer_dispatch_counting_service(context, buffer, on_launch, NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "buffered counting sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}
