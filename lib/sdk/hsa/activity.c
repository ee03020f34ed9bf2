// Follows barrier packets, and looks at each queue's oldest kernel.
#include "sdk/hsa/activity.h"

#include "sdk/core/context.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/queue.h"

enum {
    AMD_PACKET_TYPE_BARRIER_VALUE = 2, // the byte after a vendor packet's header
    PERIODS_BETWEEN_LOOKS = 4,
};

struct watch {
    struct tool *tool;
    uint64_t timeout;
    rocprofiler_ext_long_kernel_cb_t callback;
    void *data;
};

static struct registry watches;

static bool waits_for_signal(const hsa_barrier_and_packet_t *packet)
{
    unsigned type = packet->header & HEADER_FIELD(TYPE);
    if (type == HSA_PACKET_TYPE_VENDOR_SPECIFIC)
        return (uint8_t)packet->reserved0 == AMD_PACKET_TYPE_BARRIER_VALUE;
    bool is_barrier = type == HSA_PACKET_TYPE_BARRIER_AND || type == HSA_PACKET_TYPE_BARRIER_OR;
    for (size_t i = 0; is_barrier && i < COUNT_OF(packet->dep_signal); i++)
        if (packet->dep_signal[i].handle)
            return true;
    return false;
}

static bool prepare_to_count(struct queue *queue)
{
    struct activity *activity = &queue->activity;
    if (!activity->places)
        activity->places = calloc(queue->reservation_mask + 1, sizeof *activity->places);
    return activity->places && (activity->passed.handle ||
                                !HSA(hsa_amd_signal_create)(0, 0, NULL, HSA_AMD_SIGNAL_AMD_GPU_ONLY,
                                                            &activity->passed));
}

void activity_follow_packet(struct queue *queue)
{
    struct activity *activity = &queue->activity;
    hsa_barrier_and_packet_t packet;
    memcpy(&packet, &queue->rewrite.items[queue->rewrite.count - 1], sizeof packet);
    if (!waits_for_signal(&packet))
        return;
    if (!watches.count || !prepare_to_count(queue)) {
        uint64_t place = queue->dispatch_count + 1;
        activity->unwatched[place % UNWATCHED_PLACES] = place;
        return;
    }
    activity->places[activity->barrier_count & queue->reservation_mask] = queue->dispatch_count + 1;
    activity->barrier_count++;
    packet = (hsa_barrier_and_packet_t){.header = HEADER_BARRIER_AND,
                                        .completion_signal = activity->passed};
    queue_append(queue, &packet, 1);
}

void activity_close(struct queue *queue)
{
    if (queue->activity.passed.handle && !runtime_is_gone)
        HSA(hsa_signal_destroy)(queue->activity.passed);
    free((void *)queue->activity.places);
    queue->activity = (struct activity){0};
}

// The caller holds the settling lock, for these two.
static rocprofiler_ext_queue_state_t state_of(const struct queue *queue,
                                              const struct pending *oldest)
{
    const struct activity *activity = &queue->activity;
    if (oldest->has_gate && oldest->turn.is_closed)
        return ROCPROFILER_EXT_QUEUE_BLOCKED;
    uint64_t count = activity->barrier_count;
    uint64_t passed = count ? -HSA(hsa_signal_load_scacquire)(activity->passed) : 0;
    if (passed < count && activity->places[passed & queue->reservation_mask] <= oldest->sequence)
        return ROCPROFILER_EXT_QUEUE_BLOCKED;
    return activity->unwatched[oldest->sequence % UNWATCHED_PLACES] >= oldest->sequence
               ? ROCPROFILER_EXT_QUEUE_RUNNING_OR_BLOCKED
               : ROCPROFILER_EXT_QUEUE_RUNNING;
}

static rocprofiler_ext_queue_activity_t look_at(struct queue *queue, uint64_t now)
{
    rocprofiler_ext_queue_activity_t seen = {.size = sizeof seen,
                                             .queue_id = queue->id,
                                             .agent_id = queue->gpu->id,
                                             .state = ROCPROFILER_EXT_QUEUE_IDLE};
    const struct pending *oldest = (const struct pending *)queue->in_flight.first;
    while (oldest && pending_is_done(oldest))
        oldest = (const struct pending *)oldest->link.next;
    const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record =
        oldest && !runtime_is_gone ? &oldest->record.dispatch : NULL;
    if (!record || !record->dispatch_info.dispatch_id) // which a kernel that no tool hears of lacks
        return seen;

    struct activity *activity = &queue->activity;
    seen.state = state_of(queue, oldest);
    seen.dispatch_id = record->dispatch_info.dispatch_id;
    if (seen.dispatch_id != activity->dispatch_id ||
        (seen.state == ROCPROFILER_EXT_QUEUE_BLOCKED) !=
            (activity->state == ROCPROFILER_EXT_QUEUE_BLOCKED)) {
        activity->dispatch_id = seen.dispatch_id;
        activity->since = now;
        activity->watched_for = 0;
    }
    activity->state = seen.state;
    seen.since = activity->since;
    seen.kernel_id = record->dispatch_info.kernel_id;
    seen.correlation_id = record->correlation_id.internal;
    seen.thread_id = record->thread_id;
    return seen;
}

static uint64_t count_unfinished(const struct queue *queue)
{
    uint64_t count = 0;
    for (const struct node *node = queue->in_flight.first; node; node = node->next)
        count += !pending_is_done((const struct pending *)node);
    return count;
}

static void count_kernels_behind(const struct queue *queue, rocprofiler_ext_queue_activity_t *seen)
{
    uint64_t count = seen->dispatch_id ? count_unfinished(queue) : 0;
    seen->kernels_behind = count - (count > 0);
}

static bool is_due(const struct watch *watch, uint64_t before, uint64_t after)
{
    return watch->callback && before < watch->timeout && watch->timeout <= after;
}

static void watch_queue(struct thread *thread, struct queue *queue)
{
    struct watch *watch;
    rocprofiler_ext_queue_activity_t seen = {0};
    uint64_t before = 0, after = 0;
    completion_lock();
    uint64_t now = clock_now();
    if (queue->handle && !completion_is_paused())
        seen = look_at(queue, now);
    if (seen.state == ROCPROFILER_EXT_QUEUE_RUNNING) {
        before = queue->activity.watched_for;
        after = queue->activity.watched_for = now - seen.since;
    }
    registry_each(&watches, watch)
        if (is_due(watch, before, after))
            count_kernels_behind(queue, &seen);
    completion_unlock();

    struct tool *outer;
    registry_each(&watches, watch) {
        if (is_due(watch, before, after) && tool_enter(thread, watch->tool, TOOL_MUTED, &outer)) {
            watch->callback(&seen, watch->data);
            tool_leave(thread, outer);
        }
    }
}

void activity_watch(struct thread *thread)
{
    static atomic_uint periods;
    if (++periods % PERIODS_BETWEEN_LOOKS)
        return;
    struct queue *queue;
    registry_each(&queues, queue)
        watch_queue(thread, queue);
}

rocprofiler_status_t
rocprofiler_ext_iterate_queue_activity(rocprofiler_ext_queue_activity_cb_t callback, void *data)
{
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    completion_settle();
    struct queue *queue;
    registry_each(&queues, queue) {
        rocprofiler_ext_queue_activity_t seen = {0};
        completion_lock();
        if (queue->handle && !completion_is_paused()) {
            seen = look_at(queue, clock_now());
            count_kernels_behind(queue, &seen);
        }
        completion_unlock();
        if (seen.size && callback(&seen, data))
            break;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_ext_watch_queues(rocprofiler_context_id_t context_id,
                                                  uint64_t timeout,
                                                  rocprofiler_ext_long_kernel_cb_t callback,
                                                  void *data)
{
    const struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (callback && !timeout)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct watch *watch = malloc(sizeof *watch);
    if (!watch)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *watch = (struct watch){context->tool, timeout, callback, data};
    return configuration_register(&watches, watch, NULL);
}
