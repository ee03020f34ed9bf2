// Every way to name rocprofiler_configure_pc_sampling_service, as C and as C++. Each call must find
// its agent, and then fail on the context; with the wrong agent it must fail on that.
#include <rocprofiler/pc_sampling.h>

#include <stddef.h>
#include <stdio.h>

#define HOST_TRAP ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
#define TIME ROCPROFILER_PC_SAMPLING_UNIT_TIME

static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;

static void call_each_way(const rocprofiler_agent_t *agent)
{
#ifdef __cplusplus
    auto *pointer = &rocprofiler_configure_pc_sampling_service;
    int qualified = ::rocprofiler_configure_pc_sampling_service({0}, {agent->id.handle}, HOST_TRAP,
                                                                TIME, 1, {0}, 0);
#else
    __typeof__(rocprofiler_configure_pc_sampling_service) *pointer =
        rocprofiler_configure_pc_sampling_service;
    int qualified = (rocprofiler_configure_pc_sampling_service)(context, agent->id, HOST_TRAP, TIME,
                                                                1, buffer, 0);
#endif
    printf("%d %d %d %d\n",
           rocprofiler_configure_pc_sampling_service(context, *agent, HOST_TRAP, TIME, 1, buffer),
           rocprofiler_configure_pc_sampling_service(context, agent->id, HOST_TRAP, TIME, 1, buffer,
                                                     0),
           pointer(context, agent->id, HOST_TRAP, TIME, 1, buffer, 0), qualified);
}

static rocprofiler_status_t on_agents(rocprofiler_agent_version_t version, const void **agents,
                                      size_t count, void *data)
{
    (void)version, (void)data;
    rocprofiler_agent_t agent = *(const rocprofiler_agent_t *)agents[count - 1];
    call_each_way(&agent);
    agent.id.handle = 0;
    call_each_way(&agent);
    return ROCPROFILER_STATUS_SUCCESS;
}

int main(void)
{
    typedef struct rocprofiler_pc_sampling_configuration_s early;
    printf("%zu %zu %zu %zu %zu %zu\n", offsetof(early, unit), offsetof(early, min_interval),
           offsetof(early, max_interval), offsetof(early, flags), sizeof(early),
           offsetof(rocprofiler_agent_t, num_pc_sampling_configs));
    printf("%d %d\n", ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND,
           ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND);
    return rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, on_agents,
                                              sizeof(rocprofiler_agent_t), NULL);
}
