// Counting for a whole GPU: starting, reading and stopping its counters from a queue of our own.
//
// A service's lock is held while it waits for a GPU, which has a bound, and while the tool chooses
// a config. It is never held while waiting for a buffer, whose callback may use the service.
#include "sdk/counters/device_counting.h"

#include "base/clock.h"
#include "base/log.h"
#include "sdk/agent/agents.h"
#include "sdk/core/batching.h"
#include "sdk/core/device_service.h"
#include "sdk/core/incidents.h"
#include "sdk/core/storage.h"
#include "sdk/core/tools.h"
#include "sdk/core/worker.h"
#include "sdk/counters/hardware.h"
#include "sdk/counters/packets.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/programming/own_queue.h"
#include "sdk/programming/tenure.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>

#define LOCK_PATIENCE_NS (30 * NS_PER_S)

static struct incident sample_lost =
    INCIDENT(SAMPLE_LOST, DROPPED, LOG_WARNING,
             "samples of device counters were lost because the GPU did not answer");

// One GPU in one service.
struct meter {
    const rocprofiler_agent_t *gpu;
    struct buffer *buffer; // or NULL
    rocprofiler_device_counting_service_cb_t choose;
    void *choose_data;

    // Under the service's lock.
    struct meter_state {
        bool was_asked;                      // since the context started
        const struct counter_config *chosen; // only while the tool is choosing
        struct counter_packets *packets;     // NULL unless it is counting
        struct own_queue queue;
        bool is_being_read;
        rocprofiler_user_data_t user_data; // of that read
    } state;
    ARRAY_OF(rocprofiler_counter_record_t) records;
};

struct device_counting {
    struct device_service service;
    struct registry meters;
    pthread_mutex_t lock;           // zeroes are an unlocked one
    _Atomic(struct thread *) owner; // of the lock
    atomic_bool has_reads;          // that nobody is waiting for
    bool is_wanted;                 // under the lock, like the next
    struct counter_workspace workspace;
};

static rocprofiler_status_t start(struct device_service *service);
static void stop(struct device_service *service);
static bool has_reads(struct worker *worker);
static void collect_reads(struct worker *worker);

static const struct device_service_type type = {
    .kind = DEVICE_SERVICE_DEVICE_COUNTING, .start = start, .stop = stop};

#define INITIAL_WORKER                                                          \
    {                                                                           \
        .name = "rocprof-samples", .has_work = has_reads, .work = collect_reads \
    }

static struct worker reader = INITIAL_WORKER;

static struct device_counting *counting_of(const struct context *context)
{
    return context ? (struct device_counting *)device_service_find(context, &type) : NULL;
}

static bool is_locked_here(const struct device_counting *counting)
{
    return this_thread && counting->owner == this_thread;
}

// Returns false inside the service's own callback, or if another thread stays in there.
static bool lock(struct device_counting *counting)
{
    if (!thread_current() || is_locked_here(counting) ||
        !lock_until(&counting->lock, deadline_in(LOCK_PATIENCE_NS)))
        return false;
    counting->owner = this_thread;
    return true;
}

static void unlock(struct device_counting *counting)
{
    counting->owner = NULL;
    pthread_mutex_unlock(&counting->lock);
}

static bool uses_hardware(const struct meter *meter)
{
    return meter->state.packets->config->event_count;
}

static size_t record_count_of(const struct meter *meter)
{
    return meter->state.packets ? meter->state.packets->config->record_count : 0;
}

static bool run(struct meter *meter, const aqlprofile_packet_t *packet)
{
    return own_queue_submit(&meter->state.queue, packet) && own_queue_wait(&meter->state.queue);
}

static bool begin_read(struct meter *meter, rocprofiler_user_data_t user_data)
{
    struct meter_state *state = &meter->state;
    state->user_data = user_data;
    state->is_being_read =
        !uses_hardware(meter) || own_queue_submit(&state->queue, &state->packets->read_and_stop[0]);
    incident_count(&sample_lost, !state->is_being_read);
    return state->is_being_read;
}

// Leaves the values in the meter's records, and writes them to its buffer.
static bool end_read(struct device_counting *counting, struct meter *meter)
{
    struct meter_state *state = &meter->state;
    state->is_being_read = false;
    if (uses_hardware(meter) && !own_queue_wait(&state->queue)) {
        incident_count(&sample_lost, 1);
        return false;
    }
    if (!packets_evaluate(state->packets, &counting->workspace, 0, state->user_data,
                          meter->records.items))
        return false;
    struct record_group group = {.category = ROCPROFILER_BUFFER_CATEGORY_COUNTERS,
                                 .kind = ROCPROFILER_COUNTER_RECORD_VALUE,
                                 .records = meter->records.items,
                                 .size = sizeof *meter->records.items,
                                 .count = record_count_of(meter)};
    if (meter->buffer && meter->buffer->is_storage)
        storage_write_group(this_thread, this_thread, meter->buffer, &group);
    else if (meter->buffer)
        batching_write_group(this_thread, meter->buffer, LANE_ORDINARY, &group, false);
    return true;
}

static bool end_reads(struct device_counting *counting)
{
    bool all_ended = true;
    struct meter *meter;
    registry_each(&counting->meters, meter)
        if (meter->state.is_being_read)
            all_ended &= end_read(counting, meter);
    counting->has_reads = false;
    return all_ended;
}

static void stop_meter(struct meter *meter)
{
    struct meter_state *state = &meter->state;
    state->was_asked = false;
    if (!state->packets)
        return;
    if (uses_hardware(meter)) {
        // A queue that is stuck must not run the packets after they have been freed.
        if (!run(meter, &state->packets->read_and_stop[1]))
            own_queue_close(&state->queue);
        tenure_return_from_device(meter->gpu, GPU_COUNTERS);
    }
    packets_release(state->packets);
    state->packets = NULL;
}

static void stop_meters(struct device_counting *counting)
{
    end_reads(counting);
    struct meter *meter;
    registry_each(&counting->meters, meter)
        stop_meter(meter);
}

static rocprofiler_status_t set_config(rocprofiler_context_id_t context_id,
                                       rocprofiler_counter_config_id_t config_id)
{
    struct device_counting *counting = counting_of(context_find(context_id));
    if (!counting)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID;
    const struct counter_config *config = counter_config_acquire(config_id);
    if (!config)
        return ROCPROFILER_STATUS_ERROR_PROFILE_NOT_FOUND;
    struct meter *meter;
    registry_each(&counting->meters, meter)
        if (meter->gpu == config->agent)
            break;

    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    if (!is_locked_here(counting) || (meter && meter->state.packets)) {
        status = ROCPROFILER_STATUS_ERROR_CONFIGURATION_LOCKED;
    } else if (!meter) {
        status = ROCPROFILER_STATUS_ERROR_AGENT_MISMATCH;
    } else {
        const struct counter_config *former = meter->state.chosen;
        meter->state.chosen = config;
        config = former;
    }
    if (config)
        counter_config_release(config);
    return status;
}

static void ask_tool(struct context *context, struct meter *meter)
{
    struct tool *outer;
    if (meter->state.was_asked || !tool_enter(this_thread, context->tool, TOOL_MUTED, &outer))
        return;
    meter->state.was_asked = true;
    meter->choose(context->id, meter->gpu->id, set_config, meter->choose_data);
    tool_leave(this_thread, outer);
}

static rocprofiler_status_t start_hardware(struct meter *meter,
                                           const struct counter_packets *packets)
{
    if (!own_queue_open(&meter->state.queue, meter->gpu))
        return ROCPROFILER_STATUS_ERROR_NO_PROFILE_QUEUE;
    if (!tenure_take_for_device(meter->gpu, GPU_COUNTERS))
        return ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT;
    hardware_lock(meter->gpu);
    if (run(meter, &packets->start))
        return ROCPROFILER_STATUS_SUCCESS;
    own_queue_close(&meter->state.queue);
    tenure_return_from_device(meter->gpu, GPU_COUNTERS);
    return ROCPROFILER_STATUS_ERROR;
}

static rocprofiler_status_t start_meter(struct meter *meter, const struct counter_config *config)
{
    if (!runtime_agent_of(meter->gpu).handle)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    if (!array_reserve(&meter->records, config->record_count))
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    struct counter_packets *packets = packets_acquire(config);
    if (!packets)
        return ROCPROFILER_STATUS_ERROR;
    rocprofiler_status_t status =
        config->event_count ? start_hardware(meter, packets) : ROCPROFILER_STATUS_SUCCESS;
    if (status == ROCPROFILER_STATUS_SUCCESS)
        meter->state.packets = packets;
    else
        packets_release(packets);
    return status;
}

// Starts those that have not been asked yet. Returns the first failure.
static rocprofiler_status_t start_meters(struct device_counting *counting)
{
    rocprofiler_status_t first_failure = ROCPROFILER_STATUS_SUCCESS;
    if (!counting->is_wanted || !runtime_is_running())
        return first_failure;
    struct meter *meter;
    registry_each(&counting->meters, meter)
        ask_tool(counting->service.context, meter);
    registry_each(&counting->meters, meter) {
        const struct counter_config *config = meter->state.chosen;
        if (!config)
            continue;
        meter->state.chosen = NULL;
        rocprofiler_status_t status = start_meter(meter, config);
        if (first_failure == ROCPROFILER_STATUS_SUCCESS)
            first_failure = status;
        counter_config_release(config);
    }
    return first_failure;
}

static rocprofiler_status_t start(struct device_service *service)
{
    struct device_counting *counting = (struct device_counting *)service;
    if (!lock(counting))
        return ROCPROFILER_STATUS_ERROR_CONTEXT_ERROR;
    counting->is_wanted = true;
    rocprofiler_status_t status = start_meters(counting);
    unlock(counting);
    return status;
}

static void stop(struct device_service *service)
{
    struct device_counting *counting = (struct device_counting *)service;
    if (!lock(counting))
        return;
    counting->is_wanted = false;
    stop_meters(counting);
    unlock(counting);
}

static void for_each_service(void (*visit)(struct device_counting *counting))
{
    struct context *context;
    registry_each(&contexts, context) {
        struct device_counting *counting = counting_of(context);
        if (counting)
            visit(counting);
    }
}

static void collect(struct device_counting *counting)
{
    if (counting->has_reads && lock(counting)) {
        end_reads(counting);
        unlock(counting);
    }
}

void device_counting_collect(void)
{
    for_each_service(collect);
}

static bool has_reads(struct worker *worker)
{
    (void)worker;
    struct context *context;
    registry_each(&contexts, context)
        if (counting_of(context) && counting_of(context)->has_reads)
            return true;
    return false;
}

static void collect_reads(struct worker *worker)
{
    (void)worker;
    device_counting_collect();
}

static void suspend(struct device_counting *counting)
{
    if (!lock(counting))
        return;
    stop_meters(counting);
    struct meter *meter;
    registry_each(&counting->meters, meter)
        own_queue_close(&meter->state.queue);
    unlock(counting);
}

void device_counting_suspend(void)
{
    for_each_service(suspend);
}

static void resume(struct device_counting *counting)
{
    if (!lock(counting))
        return;
    rocprofiler_status_t status = start_meters(counting);
    unlock(counting);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        log_warning("a context that was started before the HSA runtime cannot count on one of its "
                    "GPUs: %s",
                    rocprofiler_get_status_string(status));
}

void device_counting_resume(void)
{
    for_each_service(resume);
}

// The counters and queues are the parent's.
static void forget(struct device_counting *counting)
{
    pthread_mutex_init(&counting->lock, NULL);
    counting->owner = NULL;
    counting->has_reads = false;
    counting->workspace = (struct counter_workspace){0};
    struct meter *meter;
    registry_each(&counting->meters, meter) {
        meter->state = (struct meter_state){0};
        memset(&meter->records, 0, sizeof meter->records);
    }
}

void device_counting_after_fork(void)
{
    reader = (struct worker)INITIAL_WORKER;
    for_each_service(forget);
}

static rocprofiler_status_t add_meter(struct device_counting *counting, struct meter wanted)
{
    struct meter *meter;
    registry_each(&counting->meters, meter)
        if (meter->gpu == wanted.gpu)
            return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (!(meter = malloc(sizeof *meter)))
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *meter = wanted;
    rocprofiler_status_t status = configuration_register(&counting->meters, meter, NULL);
    return status == ROCPROFILER_STATUS_SUCCESS ? start_meters(counting) : status;
}

rocprofiler_status_t rocprofiler_configure_device_counting_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
    rocprofiler_agent_id_t agent_id, rocprofiler_device_counting_service_cb_t cb, void *user_data)
{
    struct context *context = context_find(context_id);
    struct meter meter = {.gpu = agent_with_id(agent_id),
                          .buffer = buffer_find(buffer_id),
                          .choose = cb,
                          .choose_data = user_data};
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID;
    if (buffer_id.handle && !meter.buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (!meter.gpu || meter.gpu->type != ROCPROFILER_AGENT_TYPE_GPU)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    if (!cb)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (!hardware_prepare() || !hardware_enable_queues())
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;

    struct device_service *service;
    rocprofiler_status_t status =
        device_service_obtain(context, &type, sizeof(struct device_counting), &service);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct device_counting *counting = (struct device_counting *)service;
    if (!lock(counting))
        return ROCPROFILER_STATUS_ERROR_CONTEXT_ERROR;
    status = add_meter(counting, meter);
    unlock(counting);
    return status;
}

// Call under the lock. `records` may be NULL.
static rocprofiler_status_t sample(struct device_counting *counting,
                                   rocprofiler_user_data_t user_data, bool is_async,
                                   rocprofiler_counter_record_t *records, size_t *record_count)
{
    if (!counting->is_wanted)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_STARTED;
    if (!runtime_is_running())
        return ROCPROFILER_STATUS_ERROR_HSA_NOT_LOADED;
    start_meters(counting); // if this thread is ahead of the one that starts the runtime
    end_reads(counting);

    size_t needed = 0;
    struct meter *meter;
    registry_each(&counting->meters, meter)
        needed += record_count_of(meter);
    if (records) {
        size_t room = *record_count;
        *record_count = needed;
        if (room < needed)
            return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }

    bool is_read = true;
    registry_each(&counting->meters, meter)
        if (meter->state.packets)
            is_read &= begin_read(meter, user_data);
    if (is_async)
        counting->has_reads = true;
    else
        is_read &= end_reads(counting);
    if (!is_read)
        return ROCPROFILER_STATUS_ERROR;
    registry_each(&counting->meters, meter)
        for (size_t i = 0; records && i < record_count_of(meter); i++)
            *records++ = meter->records.items[i];
    return ROCPROFILER_STATUS_SUCCESS;
}

static void await_buffers(struct device_counting *counting)
{
    struct thread *thread = thread_current();
    struct meter *meter;
    registry_each(&counting->meters, meter)
        if (thread && meter->buffer && !meter->buffer->is_storage && !is_locked_here(counting))
            batching_await_room(thread, meter->buffer);
}

rocprofiler_status_t rocprofiler_sample_device_counting_service(
    rocprofiler_context_id_t context_id, rocprofiler_user_data_t user_data,
    rocprofiler_counter_flag_t flags, rocprofiler_counter_record_t *output_records,
    size_t *rec_count)
{
    struct context *context = context_find(context_id);
    struct device_counting *counting = counting_of(context);
    bool is_async = flags & ROCPROFILER_COUNTER_FLAG_ASYNC;
    if (!counting)
        return context_id.handle ? ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID
                                 : ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (context->tool->stage >= TOOL_FINISHING)
        return ROCPROFILER_STATUS_ERROR_FINALIZED;
    if (output_records && (is_async || !rec_count))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;

    int saved_errno = errno;
    rocprofiler_status_t status = ROCPROFILER_STATUS_ERROR_CONTEXT_ERROR;
    await_buffers(counting);
    if (lock(counting)) {
        status = sample(counting, user_data, is_async, output_records, rec_count);
        unlock(counting);
    }
    if (counting->has_reads)
        worker_wake(&reader); // without it, a flush still writes the records
    errno = saved_errno;
    return status;
}
