// The list of tracers.
#include "sdk/thread_trace/tracer.h"

#include "sdk/agent/agents.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/programming/tenure.h"
#include "sdk/thread_trace/markers.h"

#include <string.h>

struct registry tracers; // added to under the lock

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

rocprofiler_status_t tracer_describe(struct tracer *tracer, rocprofiler_agent_id_t agent,
                                     const rocprofiler_thread_trace_parameter_t *parameters,
                                     size_t parameter_count,
                                     rocprofiler_thread_trace_shader_data_callback_t receive)
{
    *tracer = (struct tracer){.gpu = agent_with_id(agent), .receive = receive};
    if (!tracer->gpu || tracer->gpu->type != ROCPROFILER_AGENT_TYPE_GPU)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    if (!receive)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    rocprofiler_status_t status =
        trace_settings_read(tracer->gpu, parameters, parameter_count, &tracer->settings);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    if (!aqlprofile_require_tracing())
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    return tenure_prepare() && markers_follow_code() ? ROCPROFILER_STATUS_SUCCESS
                                                     : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

struct tracer *tracer_find(const struct device_service *service, const rocprofiler_agent_t *gpu)
{
    struct tracer *tracer;
    registry_each(&tracers, tracer)
        if (tracer->service == service && tracer->gpu == gpu)
            break;
    return tracer;
}

// Call under the lock.
static bool has_rival(const struct tracer *tracer)
{
    const struct tracer *other;
    registry_each(&tracers, other)
        if (other->is_active && other->gpu == tracer->gpu && other->service != tracer->service)
            break;
    return other;
}

static rocprofiler_status_t start_nothing(struct device_service *service)
{
    (void)service;
    return ROCPROFILER_STATUS_SUCCESS;
}

static void stop_nothing(struct device_service *service)
{
    (void)service;
}

// Tells the core that the context uses the counters, so that it keeps the counting services out.
static rocprofiler_status_t reserve_counters(struct context *context)
{
    static const struct device_service_type type = {
        .kind = DEVICE_SERVICE_TRACED_COUNTERS, .start = start_nothing, .stop = stop_nothing};
    struct device_service *service;
    return device_service_obtain(context, &type, sizeof *service, &service);
}

// Uses up the tracer.
static rocprofiler_status_t enlist(struct tracer *tracer)
{
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    pthread_mutex_lock(&lock);
    if (tracer_find(tracer->service, tracer->gpu))
        status = ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED;
    else if (tracer->service->context->is_active && has_rival(tracer))
        status = ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT;
    else if (!registry_add(&tracers, tracer))
        status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    pthread_mutex_unlock(&lock);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        free(tracer);
    return status;
}

rocprofiler_status_t tracer_add(struct context *context, const struct device_service_type *type,
                                const struct tracer *tracer, size_t size)
{
    struct device_service *service = NULL;
    rocprofiler_status_t status =
        tracer->settings.samples_counters ? reserve_counters(context) : ROCPROFILER_STATUS_SUCCESS;
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = device_service_obtain(context, type, sizeof *service, &service);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct tracer *copy = malloc(size);
    if (!copy)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    memcpy(copy, tracer, size);
    copy->service = service;
    status = enlist(copy);
    return status == ROCPROFILER_STATUS_SUCCESS && context->is_active ? type->start(service)
                                                                      : status;
}

// Call under the lock.
static void set_active(const struct device_service *service, bool is_active)
{
    struct tracer *tracer;
    registry_each(&tracers, tracer)
        if (tracer->service == service)
            tracer->is_active = is_active;
}

rocprofiler_status_t tracers_activate(struct device_service *service)
{
    pthread_mutex_lock(&lock);
    const struct tracer *contested;
    registry_each(&tracers, contested)
        if (contested->service == service && has_rival(contested))
            break;
    if (!contested)
        set_active(service, true);
    pthread_mutex_unlock(&lock);
    return contested ? ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT : ROCPROFILER_STATUS_SUCCESS;
}

void tracers_deactivate(struct device_service *service)
{
    pthread_mutex_lock(&lock);
    set_active(service, false);
    pthread_mutex_unlock(&lock);
}

bool tracer_is_active(const struct tracer *tracer)
{
    pthread_mutex_lock(&lock);
    bool is_active = tracer->is_active;
    pthread_mutex_unlock(&lock);
    return is_active;
}

struct trace_buffer *tracer_obtain_buffer(struct tracer *tracer)
{
    pthread_mutex_lock(&lock);
    if (!runtime_is_running())
        trace_count_lost();
    else if (!tracer->buffer)
        tracer->buffer = trace_buffer_create(tracer->gpu, &tracer->settings);
    struct trace_buffer *buffer = runtime_is_running() ? tracer->buffer : NULL;
    if (buffer)
        trace_buffer_retain(buffer);
    pthread_mutex_unlock(&lock);
    return buffer;
}

void tracer_deliver(const struct tracer *tracer, const struct trace *trace,
                    rocprofiler_user_data_t user_data)
{
    struct thread *thread = thread_current();
    for (size_t i = 0; thread && i < trace->streams.count; i++) {
        const struct trace_stream *stream = &trace->streams.items[i];
        struct tool *outer;
        if (!tool_enter(thread, tracer->service->context->tool, TOOL_MUTED, &outer))
            return;
        tracer->receive(tracer->gpu->id, stream->shader_engine, stream->data, stream->size,
                        user_data);
        tool_leave(thread, outer);
    }
}

// One that is in use stays with its tracer, so that the runtime's end can find it.
void tracers_tool_finishing(struct tool *tool)
{
    pthread_mutex_lock(&lock);
    struct tracer *tracer;
    registry_each(&tracers, tracer) {
        if (tracer->service->context->tool == tool && tracer->buffer &&
            tracer->buffer->users == 1) {
            trace_buffer_release(tracer->buffer);
            tracer->buffer = NULL;
        }
    }
    pthread_mutex_unlock(&lock);
}

// A GPU may still write to those that are in use.
void tracers_detach(void)
{
    pthread_mutex_lock(&lock);
    struct tracer *tracer;
    registry_each(&tracers, tracer) {
        if (!tracer->buffer)
            continue;
        tracer->buffer->is_stale |= tracer->buffer->users > 1;
        trace_buffer_release(tracer->buffer);
        tracer->buffer = NULL;
    }
    pthread_mutex_unlock(&lock);
}

// The buffers are the parent's.
void tracers_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    struct tracer *tracer;
    registry_each(&tracers, tracer)
        tracer->buffer = NULL;
}
