// Starting, marking and stopping a GPU's trace from a queue of our own.
//
// The lock is held while waiting for a GPU, which has a bound, and never during a tool's callback.
// It may be taken under the lock on the code objects.
#include "sdk/thread_trace/device_trace.h"

#include "base/log.h"
#include "sdk/counters/hardware.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/programming/own_queue.h"
#include "sdk/programming/tenure.h"
#include "sdk/thread_trace/tracer.h"

#include <rocprofiler/experimental/thread-trace/agent.h>
#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <pthread.h>

struct device_tracer {
    struct tracer tracer;
    rocprofiler_user_data_t user_data;

    // Under the lock.
    struct own_queue queue;
    struct trace_buffer *buffer; // NULL unless it is tracing
};

static rocprofiler_status_t start(struct device_service *service);
static void stop(struct device_service *service);

static const struct device_service_type type = {
    .kind = DEVICE_SERVICE_DEVICE_TRACE, .start = start, .stop = stop};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// Gives the tracers of one service, or of all if that is NULL. `*cursor` starts at 0.
static struct device_tracer *next_tracer(const struct device_service *service, size_t *cursor)
{
    for (struct tracer *tracer; (tracer = registry_get(&tracers, (*cursor)++));)
        if (service ? tracer->service == service : tracer->service->type == &type)
            return (struct device_tracer *)tracer;
    return NULL;
}

static bool run(struct device_tracer *self, const aqlprofile_packet_t *packet)
{
    return own_queue_submit(&self->queue, packet) && own_queue_wait(&self->queue);
}

// Uses up the markers, unless a queue that is stuck may yet run them.
static void mark(struct device_tracer *self, struct markers *markers)
{
    if (!markers || !markers->count || run(self, &markers->packet))
        markers_release(markers);
}

void device_trace_mark(const struct loaded_code *code, bool is_unload)
{
    pthread_mutex_lock(&lock);
    size_t cursor = 0;
    for (struct device_tracer *each; (each = next_tracer(NULL, &cursor));)
        if (each->buffer && each->tracer.gpu->id.handle == code->gpu.handle)
            mark(each, markers_of_change(each->tracer.gpu, code, is_unload));
    pthread_mutex_unlock(&lock);
}

static bool take_hardware(const struct tracer *tracer)
{
    if (!tenure_take_for_device(tracer->gpu, GPU_THREAD_TRACE))
        return false;
    if (!tracer->settings.samples_counters || tenure_take_for_device(tracer->gpu, GPU_COUNTERS))
        return true;
    tenure_return_from_device(tracer->gpu, GPU_THREAD_TRACE);
    return false;
}

// If the GPU has not answered, it may yet write to the buffer, which therefore keeps its user.
static void return_hardware(struct device_tracer *self, bool has_answered)
{
    if (!has_answered)
        own_queue_close(&self->queue);
    else if (self->buffer)
        trace_buffer_release(self->buffer);
    self->buffer = NULL;
    if (self->tracer.settings.samples_counters)
        tenure_return_from_device(self->tracer.gpu, GPU_COUNTERS);
    tenure_return_from_device(self->tracer.gpu, GPU_THREAD_TRACE);
}

// Call under the lock. A GPU that the runtime hides from the program has nothing to trace.
static rocprofiler_status_t begin_trace(struct device_tracer *self)
{
    const rocprofiler_agent_t *gpu = self->tracer.gpu;
    if (self->buffer || !runtime_is_running() || !tracer_is_active(&self->tracer) ||
        !runtime_agent_of(gpu).handle)
        return ROCPROFILER_STATUS_SUCCESS;
    if (!own_queue_open(&self->queue, gpu))
        return ROCPROFILER_STATUS_ERROR_NO_PROFILE_QUEUE;
    if (!take_hardware(&self->tracer))
        return ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT;
    if (!(self->buffer = tracer_obtain_buffer(&self->tracer))) {
        return_hardware(self, true);
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    if (!run(self, &self->buffer->start)) {
        return_hardware(self, false);
        return ROCPROFILER_STATUS_ERROR;
    }
    mark(self, markers_of_loaded(gpu));
    return ROCPROFILER_STATUS_SUCCESS;
}

// Returns the first failure.
static rocprofiler_status_t begin_traces(const struct device_service *service)
{
    rocprofiler_status_t first_failure = ROCPROFILER_STATUS_SUCCESS;
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    size_t cursor = 0;
    for (struct device_tracer *each; (each = next_tracer(service, &cursor));) {
        rocprofiler_status_t status = begin_trace(each);
        if (first_failure == ROCPROFILER_STATUS_SUCCESS)
            first_failure = status;
    }
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
    return first_failure;
}

// Call under the lock.
static void end_trace(struct device_tracer *self, struct trace *trace)
{
    bool has_answered = run(self, &self->buffer->stop);
    if (has_answered)
        trace_buffer_read(self->buffer, trace);
    else
        trace_count_lost();
    return_hardware(self, has_answered);
}

// With no service, it is the runtime that stops.
static void end_traces(const struct device_service *service)
{
    int saved_errno = errno;
    size_t cursor = 0;
    for (struct device_tracer *each; (each = next_tracer(service, &cursor));) {
        struct trace trace = {0};
        pthread_mutex_lock(&lock);
        // An earlier GPU's callback may have started the context again.
        if (each->buffer && !(service && tracer_is_active(&each->tracer)))
            end_trace(each, &trace);
        if (!service)
            own_queue_close(&each->queue);
        pthread_mutex_unlock(&lock);
        tracer_deliver(&each->tracer, &trace, each->user_data);
        trace_free(&trace);
    }
    errno = saved_errno;
}

static rocprofiler_status_t start(struct device_service *service)
{
    rocprofiler_status_t status = tracers_activate(service);
    return status == ROCPROFILER_STATUS_SUCCESS ? begin_traces(service) : status;
}

static void stop(struct device_service *service)
{
    tracers_deactivate(service);
    end_traces(service);
}

void device_trace_resume(void)
{
    rocprofiler_status_t status = begin_traces(NULL);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        log_warning("a context that was started before the HSA runtime cannot trace one of its "
                    "GPUs: %s",
                    rocprofiler_get_status_string(status));
}

void device_trace_suspend(void)
{
    end_traces(NULL);
}

// The traces and queues are the parent's.
void device_trace_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    size_t cursor = 0;
    for (struct device_tracer *each; (each = next_tracer(NULL, &cursor));) {
        each->queue = (struct own_queue){0};
        each->buffer = NULL;
    }
}

rocprofiler_status_t rocprofiler_configure_device_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback,
    rocprofiler_user_data_t callback_userdata)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    struct device_tracer client = {.user_data = callback_userdata};
    rocprofiler_status_t status =
        tracer_describe(&client.tracer, agent_id, parameters, num_parameters, shader_callback);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    if (client.tracer.settings.serializes_all) {
        log_warning("thread trace: only the dispatch service can make kernels run one at a time");
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    }
    // The start packet has only our own queue's waves counted.
    if (client.tracer.settings.samples_counters &&
        (!hardware_prepare() || !hardware_enable_queues()))
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    return tracer_add(context, &type, &client.tracer, sizeof client);
}
