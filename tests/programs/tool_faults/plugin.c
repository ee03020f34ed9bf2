// A library that is opened and closed. It has callbacks to lend, and is a tool if it is forced;
// with PLUGIN_FORCES_ITSELF set, its constructor does that and lists the GPUs.
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static _Atomic int events;

void count_event(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *user_data,
                 void *count)
{
    (void)record, (void)user_data;
    ++*(_Atomic int *)count;
}

void count_records(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                   rocprofiler_record_header_t **headers, size_t count, void *sum,
                   uint64_t drop_count)
{
    (void)context, (void)buffer, (void)headers, (void)drop_count;
    *(_Atomic int *)sum += (int)count;
}

static int initialise(rocprofiler_client_finalize_t finish, void *data)
{
    (void)finish;
    rocprofiler_context_id_t context = {0};
    rocprofiler_create_context(&context);
    rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API, NULL, 0, count_event, data);
    rocprofiler_start_context(context);
    return 1; // which some tools mean as success
}

static void finalise(void *data)
{
    (void)data;
    printf("plugin: %d events\n", events);
}

rocprofiler_tool_configure_result_t *configure_plugin(uint32_t version, const char *version_text,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text, (void)client;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, finalise,
                                                         &events};
    return priority ? NULL : &result;
}

static rocprofiler_status_t print_gpus(rocprofiler_agent_version_t version, const void **agents,
                                       size_t count, void *data)
{
    (void)version, (void)data;
    int gpus = 0;
    for (size_t i = 0; i < count; i++)
        gpus += ((const rocprofiler_agent_t *)agents[i])->type == ROCPROFILER_AGENT_TYPE_GPU;
    printf("plugin: %d GPUs\n", gpus);
    return ROCPROFILER_STATUS_SUCCESS;
}

__attribute__((constructor)) static void force(void)
{
    if (getenv("PLUGIN_FORCES_ITSELF") &&
        (rocprofiler_force_configure(configure_plugin) ||
         rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, print_gpus,
                                            sizeof(rocprofiler_agent_t), NULL)))
        abort();
}
