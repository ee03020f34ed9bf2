// A tool that samples through the early interface, where the agent lists its own configurations and
// is passed by value. It prints how many samples each dispatch had.
//
//     LD_PRELOAD=./libearly_pc_sampling.so softgpu-run ./program
#include "check.h"

#include <rocprofiler/pc_sampling.h>

#include <inttypes.h>

enum {
    INTERVAL_US = 100,
    BUFFER_SIZE = 1 << 20,
    MOST_DISPATCHES = 1 << 16,
};

static uint64_t counts[MOST_DISPATCHES]; // by dispatch id; 0 is for the runtime's own kernels
static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;

static void on_batch(rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context_id, (void)buffer_id, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_pc_sampling_record_host_trap_v0_t *sample = headers[i]->payload;
        if (headers[i]->kind == ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE &&
            sample->dispatch_id < MOST_DISPATCHES)
            counts[sample->dispatch_id]++;
    }
}

static rocprofiler_status_t on_agents(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *data)
{
    (void)version, (void)data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        for (uint64_t at = 0; at < agent->num_pc_sampling_configs; at++) {
            struct rocprofiler_pc_sampling_configuration_s way = agent->pc_sampling_configs[at];
            if (way.method == ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP)
                CHECK(rocprofiler_configure_pc_sampling_service(context, *agent, way.method,
                                                                way.unit, INTERVAL_US, buffer));
        }
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    CHECK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, on_agents,
                                             sizeof(rocprofiler_agent_t), NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

static void finalize(void *tool_data)
{
    (void)tool_data;
    for (int id = 1; id < MOST_DISPATCHES; id++)
        if (counts[id])
            fprintf(stderr, "dispatch %d: %" PRIu64 " samples\n", id, counts[id]);
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "early PC sampling sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
