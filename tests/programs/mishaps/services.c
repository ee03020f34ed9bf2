// Every device service, with nothing required to succeed.
#include "services.h"

#include <rocprofiler-sdk/experimental/thread_trace.h>
#include <rocprofiler-sdk/ext/incidents.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define TRY(function, ...) succeeds(#function, rocprofiler_##function(__VA_ARGS__))

enum {
    TRACING,
    COUNTING,
    THREAD_TRACE,
    SAMPLING,
    CONTEXTS,

    BUFFER_BYTES = 1 << 20,
    SAMPLING_INTERVAL_US = 100,
};

static rocprofiler_context_id_t contexts[CONTEXTS];
static rocprofiler_buffer_id_t buffer;
static rocprofiler_agent_id_t gpu;
static rocprofiler_counter_config_id_t config;
static bool counts_device;

static bool succeeds(const char *call, rocprofiler_status_t status)
{
    if (status != ROCPROFILER_STATUS_SUCCESS)
        printf("error %s\n", call);
    return status == ROCPROFILER_STATUS_SUCCESS;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t source,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drops)
{
    (void)context, (void)source, (void)data, (void)drops;
    for (size_t i = 0; i < count; i++)
        if (headers[i]->category == ROCPROFILER_BUFFER_CATEGORY_TRACING)
            puts(headers[i]->kind == ROCPROFILER_BUFFER_TRACING_MEMORY_COPY ? "copy" : "kernel");
}

static rocprofiler_status_t find_gpu(rocprofiler_agent_version_t version, const void **agents,
                                     size_t count, void *unused)
{
    (void)version, (void)unused;
    while (count--)
        if (((const rocprofiler_agent_t *)agents[count])->type == ROCPROFILER_AGENT_TYPE_GPU)
            gpu = ((const rocprofiler_agent_t *)agents[count])->id;
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t make_config(rocprofiler_agent_id_t agent,
                                        rocprofiler_counter_id_t *counters, size_t count,
                                        void *unused)
{
    (void)unused;
    rocprofiler_counter_info_v0_t info;
    for (size_t i = 0; i < count; i++)
        if (!rocprofiler_query_counter_info(counters[i], ROCPROFILER_COUNTER_INFO_VERSION_0,
                                            &info) &&
            !strcmp(info.name, "SQ_WAVES"))
            return rocprofiler_create_counter_config(agent, &counters[i], 1, &config);
    return ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND;
}

static void count_kernel(rocprofiler_dispatch_counting_service_data_t dispatch,
                         rocprofiler_counter_config_id_t *chosen,
                         rocprofiler_user_data_t *user_data, void *unused)
{
    (void)dispatch, (void)user_data, (void)unused;
    *chosen = config;
}

static void on_values(rocprofiler_dispatch_counting_service_data_t dispatch,
                      rocprofiler_counter_record_t *records, size_t count,
                      rocprofiler_user_data_t user_data, void *unused)
{
    (void)user_data, (void)unused;
    double waves = 0;
    for (size_t i = 0; i < count; i++)
        waves += records[i].counter_value;
    const rocprofiler_kernel_dispatch_info_t *info = &dispatch.dispatch_info;
    puts(waves * info->workgroup_size.x == info->grid_size.x ? "values" : "wrong values");
}

static void count_device(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                         rocprofiler_device_counting_agent_cb_t set_config, void *unused)
{
    (void)agent, (void)unused;
    succeeds("set_config", set_config(context, config));
}

static rocprofiler_thread_trace_control_flags_t
trace_kernel(rocprofiler_agent_id_t agent, rocprofiler_queue_id_t queue,
             rocprofiler_async_correlation_id_t correlation, rocprofiler_kernel_id_t kernel,
             rocprofiler_dispatch_id_t dispatch, void *unused, rocprofiler_user_data_t *user_data)
{
    (void)agent, (void)queue, (void)correlation, (void)kernel, (void)dispatch, (void)unused,
        (void)user_data;
    return ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP;
}

static void on_trace(rocprofiler_agent_id_t agent, int64_t engine, void *data, size_t size,
                     rocprofiler_user_data_t user_data)
{
    (void)agent, (void)engine, (void)data, (void)size, (void)user_data;
    puts("trace");
}

static void configure_gpu(void)
{
    rocprofiler_thread_trace_parameter_t engine = {
        .type = ROCPROFILER_THREAD_TRACE_PARAMETER_SHADER_ENGINE_MASK, .value = 1};
    bool has_config = TRY(iterate_agent_supported_counters, gpu, make_config, NULL);
    if (counts_device) {
        if (has_config)
            TRY(configure_device_counting_service, contexts[COUNTING], buffer, gpu, count_device,
                NULL);
        TRY(configure_device_thread_trace_service, contexts[THREAD_TRACE], gpu, &engine, 1,
            on_trace, (rocprofiler_user_data_t){0});
        return;
    }
    TRY(configure_callback_dispatch_counting_service, contexts[COUNTING], count_kernel, NULL,
        on_values, NULL);
    TRY(configure_dispatch_thread_trace_service, contexts[THREAD_TRACE], gpu, &engine, 1,
        trace_kernel, on_trace, NULL);
    TRY(configure_pc_sampling_service, contexts[SAMPLING], gpu,
        ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP, ROCPROFILER_PC_SAMPLING_UNIT_TIME,
        SAMPLING_INTERVAL_US, buffer, 0);
}

void services_start(const char *set)
{
    if (!strcmp(set, "none"))
        return;
    for (int i = 0; i < CONTEXTS; i++)
        TRY(create_context, &contexts[i]);
    TRY(create_buffer, contexts[TRACING], BUFFER_BYTES, BUFFER_BYTES,
        ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer);
    TRY(configure_buffer_tracing_service, contexts[TRACING],
        ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer);
    TRY(configure_buffer_tracing_service, contexts[TRACING], ROCPROFILER_BUFFER_TRACING_MEMORY_COPY,
        NULL, 0, buffer);
    counts_device = !strcmp(set, "device");
    if (strcmp(set, "tracing") != 0 && TRY(query_available_agents, ROCPROFILER_AGENT_INFO_VERSION_0,
                                           find_gpu, sizeof(rocprofiler_agent_t), NULL))
        configure_gpu();
    for (int i = 0; i < CONTEXTS; i++)
        TRY(start_context, contexts[i]);
}

void services_flush(void)
{
    if (buffer.handle)
        TRY(flush_buffer, buffer);
}

void services_stop(void)
{
    if (counts_device &&
        TRY(sample_device_counting_service, contexts[COUNTING], (rocprofiler_user_data_t){0},
            ROCPROFILER_COUNTER_FLAG_NONE, NULL, NULL))
        puts("values");
    for (int i = 0; i < CONTEXTS; i++)
        if (contexts[i].handle)
            TRY(stop_context, contexts[i]);
    services_flush();
}

static int print_incident(const rocprofiler_ext_incident_t *incident, void *unused)
{
    (void)unused;
    printf("incident %s %" PRIu64 "\n", incident->name, incident->count);
    return 0;
}

void services_print_incidents(void)
{
    rocprofiler_ext_iterate_incidents(print_incident, NULL);
}
