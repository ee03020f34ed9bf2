// The job that puts a trace's packets around a kernel, and the trace's way to the tool.
//
// A traced kernel runs alone. When it has ended, its trace is "unread": it is still in the buffer,
// and the GPU's next traced kernel is not ready. Reading waits for a copy, so it cannot be
// done under the settling lock. A thread that runs no tool's code does it, so a slow callback loses
// nothing; the collector then delivers the copy.
//
// The turns wait only up to their bound. So each trace that begins gets its GPU's next number, and
// is good only if that is still the last when it has been read.
#include "sdk/thread_trace/dispatch_trace.h"

#include "base/clock.h"
#include "sdk/agent/agents.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/jobs.h"
#include "sdk/programming/tenure.h"
#include "sdk/thread_trace/markers.h"
#include "sdk/thread_trace/tracer.h"

#include <rocprofiler/experimental/thread-trace/dispatch.h>

#define MOST_UNDELIVERED_BYTES (UINT64_C(256) << 20)
#define READER_PATIENCE_NS (30 * NS_PER_S)
#define DELIVERY_PATIENCE_NS (5 * NS_PER_S)
#define DELIVERY_POLL_NS NS_PER_MS

static struct incident gpu_busy =
    INCIDENT(THREAD_TRACE_BUSY, DROPPED, LOG_WARNING,
             "kernels have no thread trace, because a service for the whole device had their GPU's "
             "trace or counters");

static struct incident overwritten =
    INCIDENT(THREAD_TRACE_OVERWRITTEN, DROPPED, LOG_WARNING,
             "thread traces were lost, because one began before another had ended and been read. "
             "If a kernel was only slow, raise ROCPROFILER_ALONE_TIMEOUT_MS");

struct dispatch_tracer {
    struct tracer tracer;
    rocprofiler_thread_trace_dispatch_callback_t choose;
    void *choose_data;
};

struct traced_kernel {
    struct job job;
    const struct tracer *tracer;
    struct trace_buffer *buffer; // NULL for a kernel that only runs alone
    struct markers *markers;
    aqlprofile_packet_t before[2];
    rocprofiler_user_data_t user_data;
    uint64_t number; // 0 if it began inside another
    bool is_running, was_never_stopped, holds_trace, holds_counters, is_read;
    struct trace trace;
};

struct gpu_traces {
    _Atomic uint64_t last_number;
    _Atomic size_t running;
    struct traced_kernel *_Atomic unread;
};

static bool has_unread(struct worker *worker);
static void read_all(struct worker *worker);

#define INITIAL_STATE                                                                   \
    {                                                                                   \
        .reader = {.name = "rocprof-traces", .has_work = has_unread, .work = read_all}, \
        .reading_lock = PTHREAD_MUTEX_INITIALIZER,                                      \
    }

static struct state {
    struct worker reader;
    pthread_mutex_t reading_lock; // a kernel is not released while it is unread, or being read
    _Atomic uint64_t undelivered_bytes;
    _Atomic uint64_t ended, delivered; // kernels, which are delivered in the order that they end
    _Atomic uint64_t given_up_on;      // the one whose callback has outlasted a wait
} state = INITIAL_STATE;

static struct gpu_traces *_Atomic gpus; // by logical node id

static struct traced_kernel *kernel_of(const struct job *job)
{
    return (struct traced_kernel *)job;
}

static struct gpu_traces *traces_of(const struct traced_kernel *kernel)
{
    return &gpus[kernel->tracer->gpu->logical_node_id];
}

static void end_running(struct traced_kernel *kernel)
{
    if (kernel->is_running)
        traces_of(kernel)->running--;
    if (kernel->holds_counters)
        tenure_return_from_dispatch(kernel->tracer->gpu, GPU_COUNTERS);
    kernel->is_running = kernel->holds_counters = false;
}

static void return_trace_hardware(struct traced_kernel *kernel)
{
    if (kernel->holds_trace)
        tenure_return_from_dispatch(kernel->tracer->gpu, GPU_THREAD_TRACE);
    kernel->holds_trace = false;
}

static void cancel(struct job *job)
{
    struct traced_kernel *kernel = kernel_of(job);
    kernel->was_never_stopped |= kernel->is_running;
    end_running(kernel);
}

static void release(struct job *job)
{
    struct traced_kernel *kernel = kernel_of(job);
    cancel(job);
    if (kernel->was_never_stopped) // the GPU may still write there
        trace_buffer_retain(kernel->buffer);
    return_trace_hardware(kernel);
    markers_release(kernel->markers);
    if (kernel->buffer)
        trace_buffer_release(kernel->buffer);
    state.undelivered_bytes -= kernel->trace.size;
    trace_free(&kernel->trace);
    free(kernel);
}

static bool take_hardware(struct traced_kernel *kernel)
{
    const struct tracer *tracer = kernel->tracer;
    bool needs_counters = tracer->settings.samples_counters;
    kernel->holds_trace = tenure_take_for_dispatch(tracer->gpu, GPU_THREAD_TRACE);
    kernel->holds_counters = needs_counters && tenure_take_for_dispatch(tracer->gpu, GPU_COUNTERS);
    bool is_taken = kernel->holds_trace && kernel->holds_counters == needs_counters;
    incident_count(&gpu_busy, !is_taken);
    return is_taken;
}

void dispatch_trace_start_reader(void)
{
    if (gpus)
        worker_wake(&state.reader); // without it, `notify` reads
}

static bool add_packets(struct traced_kernel *kernel, struct tracer *tracer)
{
    if (!take_hardware(kernel) || !(kernel->buffer = tracer_obtain_buffer(tracer)))
        return false;
    dispatch_trace_start_reader();
    struct job *job = &kernel->job;
    kernel->markers = markers_of_loaded(tracer->gpu);
    kernel->before[job->before_count++] = kernel->buffer->start;
    if (kernel->markers && kernel->markers->count)
        kernel->before[job->before_count++] = kernel->markers->packet;
    job->before = kernel->before;
    job->after = &kernel->buffer->stop;
    job->after_count = 1;
    job->has_callback = true;
    job->uses_counters = kernel->holds_counters;
    return true;
}

static struct job *claim(struct thread *thread, struct device_service *service,
                         const struct launch *launch)
{
    struct tracer *tracer = tracer_find(service, launch->gpu);
    struct tool *outer;
    if (!tracer || !tool_enter(thread, service->context->tool, TOOL_MUTED, &outer))
        return NULL;
    const struct dispatch_tracer *client = (struct dispatch_tracer *)tracer;
    const rocprofiler_kernel_dispatch_info_t *info = launch->info;
    rocprofiler_user_data_t user_data = {0};
    bool is_chosen = client->choose(info->agent_id, info->queue_id, launch->correlation_id,
                                    info->kernel_id, info->dispatch_id, client->choose_data,
                                    &user_data) != ROCPROFILER_THREAD_TRACE_CONTROL_NONE;
    tool_leave(thread, outer);
    if (!is_chosen && !tracer->settings.serializes_all)
        return NULL;

    struct traced_kernel *kernel = malloc(sizeof *kernel);
    if (!kernel) {
        incident_count(&out_of_memory, 1);
        return NULL;
    }
    *kernel =
        (struct traced_kernel){.job.runs_alone = true, .tracer = tracer, .user_data = user_data};
    if (!is_chosen || add_packets(kernel, tracer))
        return &kernel->job;
    release(&kernel->job);
    return NULL;
}

static bool is_ready(const struct job *job)
{
    return !traces_of(kernel_of(job))->unread && state.undelivered_bytes < MOST_UNDELIVERED_BYTES;
}

static void begin(struct job *job)
{
    struct traced_kernel *kernel = kernel_of(job);
    if (!kernel->buffer)
        return;
    uint64_t number = ++traces_of(kernel)->last_number;
    kernel->number = traces_of(kernel)->running++ ? 0 : number;
    kernel->is_running = true;
}

static void finish(struct thread *thread, struct job *job,
                   const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record)
{
    (void)thread, (void)record;
    struct traced_kernel *kernel = kernel_of(job);
    if (!kernel->buffer)
        return;
    end_running(kernel);
    state.ended++;
    traces_of(kernel)->unread = kernel;
    bell_ring(&state.reader.bell); // starting a thread here could run a tool's callback
}

static bool is_in_buffer(const struct traced_kernel *kernel)
{
    return kernel->number == traces_of(kernel)->last_number;
}

// Call under the reading lock.
static void read_trace(struct traced_kernel *kernel)
{
    if (kernel->is_read)
        return;
    kernel->is_read = true;
    if (is_in_buffer(kernel))
        trace_buffer_read(kernel->buffer, &kernel->trace);
    if (!is_in_buffer(kernel)) {
        trace_free(&kernel->trace);
        incident_count(&overwritten, 1);
    }
    state.undelivered_bytes += kernel->trace.size;
    return_trace_hardware(kernel);
    struct traced_kernel *expected = kernel;
    atomic_compare_exchange_strong(&traces_of(kernel)->unread, &expected, NULL);
}

static bool has_unread(struct worker *worker)
{
    (void)worker;
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        if (gpus[i].unread)
            return true;
    return false;
}

static void read_all(struct worker *worker)
{
    (void)worker;
    if (!lock_until(&state.reading_lock, deadline_in(READER_PATIENCE_NS)))
        return;
    for (size_t i = 0; i < all_agents()->list.count; i++) {
        struct traced_kernel *kernel = gpus[i].unread;
        if (kernel)
            read_trace(kernel);
    }
    pthread_mutex_unlock(&state.reading_lock);
}

static void notify(struct thread *thread, struct job *job)
{
    (void)thread;
    struct traced_kernel *kernel = kernel_of(job);
    pthread_mutex_lock(&state.reading_lock);
    read_trace(kernel);
    pthread_mutex_unlock(&state.reading_lock);
    tracer_deliver(kernel->tracer, &kernel->trace, kernel->user_data);
    state.delivered++;
}

void dispatch_trace_await_delivery(void)
{
    if (this_thread && this_thread->inside_tool)
        return;
    for (uint64_t last = state.ended, next;
         (next = state.delivered + 1) <= last && next != state.given_up_on;) {
        uint64_t deadline = deadline_in(DELIVERY_PATIENCE_NS);
        while (state.delivered < next && !deadline_has_passed(deadline))
            sleep_for(DELIVERY_POLL_NS);
        if (state.delivered < next)
            state.given_up_on = next;
    }
}

static void write_nothing(struct thread *thread, struct job *job)
{
    (void)thread, (void)job;
}

void dispatch_trace_suspend(void)
{
    if (!gpus)
        return;
    completion_settle();
    read_all(NULL);
}

void dispatch_trace_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        gpus[i] = (struct gpu_traces){0};
}

static bool prepare_gpus(void)
{
    struct gpu_traces *none = NULL;
    struct gpu_traces *made = gpus ? NULL : calloc(all_agents()->list.count, sizeof *made);
    if (made && !atomic_compare_exchange_strong(&gpus, &none, made))
        free(made);
    return gpus;
}

rocprofiler_status_t rocprofiler_configure_dispatch_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_dispatch_callback_t dispatch_callback,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback, void *callback_userdata)
{
    static const struct job_hooks hooks = {.claim = claim,
                                           .is_ready = is_ready,
                                           .begin = begin,
                                           .finish = finish,
                                           .cancel = cancel,
                                           .notify = notify,
                                           .write = write_nothing,
                                           .release = release};
    static const struct device_service_type type = {.kind = DEVICE_SERVICE_DISPATCH_TRACE,
                                                    .start = tracers_activate,
                                                    .stop = tracers_deactivate,
                                                    .job_hooks = &hooks,
                                                    .runs_kernels_alone = true};
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (!dispatch_callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct dispatch_tracer client = {.choose = dispatch_callback, .choose_data = callback_userdata};
    rocprofiler_status_t status =
        tracer_describe(&client.tracer, agent_id, parameters, num_parameters, shader_callback);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    return prepare_gpus() ? tracer_add(context, &type, &client.tracer, sizeof client)
                          : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}
