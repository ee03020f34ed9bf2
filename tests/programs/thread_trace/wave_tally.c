// The tool inside the programs that trace themselves.
#include "wave_tally.h"

#include <rocprofiler-sdk/ext/counters.h>

#include <stdatomic.h>

enum {
    MOST_PARAMETERS = 16
};

struct traced traces[MOST_TRACES];
void (*before_each_stream)(void);

static atomic_size_t stream_count;

static rocprofiler_thread_trace_control_flags_t
choose(rocprofiler_agent_id_t agent, rocprofiler_queue_id_t queue,
       rocprofiler_async_correlation_id_t correlation_id, rocprofiler_kernel_id_t kernel,
       rocprofiler_dispatch_id_t dispatch, void *data, rocprofiler_user_data_t *user_data)
{
    CHECK(agent.handle && queue.handle && correlation_id.internal && kernel && data == traces);
    user_data->value = correlation_id.external.value ? correlation_id.external.value : dispatch;
    return user_data->value < MOST_TRACES ? ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP
                                          : ROCPROFILER_THREAD_TRACE_CONTROL_NONE;
}

static void count_waves(rocprofiler_thread_trace_decoder_record_type_t type, void *records,
                        uint64_t count, void *trace)
{
    for (uint64_t i = 0; type == ROCPROFILER_THREAD_TRACE_DECODER_RECORD_OCCUPANCY && i < count;
         i++)
        ((struct traced *)trace)->waves +=
            ((rocprofiler_thread_trace_decoder_occupancy_t *)records)[i].start;
}

static void receive(rocprofiler_agent_id_t agent, int64_t engine, void *data, size_t size,
                    rocprofiler_user_data_t user_data)
{
    if (before_each_stream)
        before_each_stream();
    struct traced *trace = &traces[user_data.value];
    CHECK_EQUAL(engine, trace->streams++ % ENGINES);
    trace->gpu = agent;
    rocprofiler_thread_trace_decoder_id_t decoder;
    SDK(rocprofiler_thread_trace_decoder_create(&decoder, ""));
    SDK(rocprofiler_trace_decode(decoder, count_waves, data, size, trace));
    rocprofiler_thread_trace_decoder_destroy(decoder);
    stream_count++;
}

// No GPU has the target, so there are no instructions that would need their code.
static size_t fill(rocprofiler_thread_trace_parameter_t *parameters,
                   const rocprofiler_thread_trace_parameter_t *extra, size_t extra_count)
{
    size_t count = 0;
    parameters[count++] = (rocprofiler_thread_trace_parameter_t){PARAMETER(TARGET_CU), {15}};
    parameters[count++] =
        (rocprofiler_thread_trace_parameter_t){PARAMETER(SHADER_ENGINE_MASK), {UINT64_MAX}};
    for (size_t i = 0; i < extra_count; i++)
        parameters[count++] = extra[i];
    return count;
}

rocprofiler_status_t trace_dispatches(rocprofiler_context_id_t context, size_t gpu,
                                      const rocprofiler_thread_trace_parameter_t *extra,
                                      size_t extra_count)
{
    rocprofiler_thread_trace_parameter_t parameters[MOST_PARAMETERS];
    return rocprofiler_configure_dispatch_thread_trace_service(context, tally.gpus[gpu], parameters,
                                                               fill(parameters, extra, extra_count),
                                                               choose, receive, traces);
}

rocprofiler_status_t trace_device(rocprofiler_context_id_t context, size_t gpu, uint64_t user_data,
                                  const rocprofiler_thread_trace_parameter_t *extra,
                                  size_t extra_count)
{
    rocprofiler_thread_trace_parameter_t parameters[MOST_PARAMETERS];
    return rocprofiler_configure_device_thread_trace_service(
        context, tally.gpus[gpu], parameters, fill(parameters, extra, extra_count), receive,
        (rocprofiler_user_data_t){user_data});
}

void start_tracing(void)
{
    prepare_tally("SQ_WAVES");
    for (size_t gpu = 0; gpu < tally.gpu_count; gpu++)
        SDK(trace_dispatches(tally.context, gpu, NULL, 0));
    SDK(rocprofiler_start_context(tally.context));
}

const rocprofiler_thread_trace_parameter_t *sampled_counter(void)
{
    static rocprofiler_thread_trace_parameter_t parameters[] = {
        {.type = PARAMETER(PERFCOUNTER), .simd_mask = 0xf},
        {.type = PARAMETER(PERFCOUNTERS_CTRL), .value = 1}};
    SDK(rocprofiler_ext_find_counter(tally.gpus[0], "SQ_WAVES", &parameters[0].counter_id));
    return parameters;
}

rocprofiler_context_id_t new_context(void)
{
    rocprofiler_context_id_t context = {0};
    SDK(rocprofiler_create_context(&context));
    return context;
}

void await_traces(size_t count)
{
    AWAIT(stream_count >= count * ENGINES);
    flush();
    CHECK_EQUAL(stream_count, count * ENGINES);
}

void check_trace(uint64_t user_data, size_t gpu, uint64_t waves)
{
    CHECK_EQUAL(traces[user_data].waves, waves);
    CHECK_EQUAL(traces[user_data].gpu.handle, tally.gpus[gpu].handle);
}
