// Tracing kernel dispatches.
//
// A traced packet gets a signal of ours. If it had one of the program's, a barrier packet follows
// it and completes that, so the device never waits for us.
//
// The runtime shows us a packet on whichever thread next rings the doorbell, or on a thread of its
// own if the ring was full. So who launched it is noted earlier, when its slot is reserved.
#include "sdk/hsa/dispatch.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/signal_times.h"

#include <errno.h>

#define HEADER_FIELD(name) \
    (((1u << HSA_PACKET_HEADER_WIDTH_##name) - 1) << HSA_PACKET_HEADER_##name)

static _Atomic uint64_t last_dispatch_id;

// This thread's newest reservation.
static __thread const struct queue *reserved_in;
static __thread uint64_t reserved_from;

static void note_reservations(const hsa_queue_t *handle, uint64_t first, uint64_t count)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_KERNEL_DISPATCH);
    struct queue *queue = listeners ? queue_find(handle) : NULL;
    struct thread *thread = queue ? thread_current() : NULL;
    if (!thread || count > queue->reservation_mask)
        return;
    reserved_in = queue;
    reserved_from = first;
    for (uint64_t index = first; index != first + count; index++) {
        struct reservation *reservation = &queue->reservations[index & queue->reservation_mask];
        origin_capture(&reservation->origin, thread, listeners, false);
        // Pairs with the load in take_reservation.
        atomic_store_explicit(&reservation->tag, index + 1, memory_order_release);
    }
}

static inline bool is_traced(void)
{
    return __builtin_expect(listeners_of(FIRST_OF_KERNEL_DISPATCH) != NULL, 0);
}

// The runtime has each of these three functions once for each memory order.
#define DEFINE_ADD_HOOK(order)                                                  \
    static uint64_t hook_add_##order(const hsa_queue_t *handle, uint64_t count) \
    {                                                                           \
        if (!is_traced())                                                       \
            return HSA(hsa_queue_add_write_index_##order)(handle, count);       \
        uint64_t first = HSA(hsa_queue_add_write_index_##order)(handle, count); \
        note_reservations(handle, first, count);                                \
        return first;                                                           \
    }
#define DEFINE_CAS_HOOK(order)                                                              \
    static uint64_t hook_cas_##order(const hsa_queue_t *handle, uint64_t old, uint64_t new) \
    {                                                                                       \
        uint64_t found = HSA(hsa_queue_cas_write_index_##order)(handle, old, new);          \
        if (found == old)                                                                   \
            note_reservations(handle, old, new - old);                                      \
        return found;                                                                       \
    }
#define DEFINE_STORE_HOOK(order)                                                            \
    static void hook_store_##order(const hsa_queue_t *handle, uint64_t new)                 \
    {                                                                                       \
        uint64_t old = is_traced() ? HSA(hsa_queue_load_write_index_relaxed)(handle) : new; \
        note_reservations(handle, old, new - old);                                          \
        HSA(hsa_queue_store_write_index_##order)(handle, new);                              \
    }

DEFINE_ADD_HOOK(relaxed)
DEFINE_ADD_HOOK(scacquire)
DEFINE_ADD_HOOK(screlease)
DEFINE_ADD_HOOK(scacq_screl)
DEFINE_CAS_HOOK(relaxed)
DEFINE_CAS_HOOK(scacquire)
DEFINE_CAS_HOOK(screlease)
DEFINE_CAS_HOOK(scacq_screl)
DEFINE_STORE_HOOK(relaxed)
DEFINE_STORE_HOOK(screlease)

const struct hook dispatch_hooks[] = {
    HOOK(hsa_queue_add_write_index_relaxed, hook_add_relaxed),
    HOOK(hsa_queue_add_write_index_scacquire, hook_add_scacquire),
    HOOK(hsa_queue_add_write_index_screlease, hook_add_screlease),
    HOOK(hsa_queue_add_write_index_scacq_screl, hook_add_scacq_screl),
    HOOK(hsa_queue_cas_write_index_relaxed, hook_cas_relaxed),
    HOOK(hsa_queue_cas_write_index_scacquire, hook_cas_scacquire),
    HOOK(hsa_queue_cas_write_index_screlease, hook_cas_screlease),
    HOOK(hsa_queue_cas_write_index_scacq_screl, hook_cas_scacq_screl),
    HOOK(hsa_queue_store_write_index_relaxed, hook_store_relaxed),
    HOOK(hsa_queue_store_write_index_screlease, hook_store_screlease),
    {0},
};

static struct origin *take_reservation(struct queue *queue, uint64_t index)
{
    struct reservation *reservation = &queue->reservations[index & queue->reservation_mask];
    if (atomic_load_explicit(&reservation->tag, memory_order_acquire) != index + 1)
        return NULL;
    atomic_store_explicit(&reservation->tag, 0, memory_order_relaxed);
    return &reservation->origin;
}

static bool is_dispatch(const hsa_kernel_dispatch_packet_t *packet)
{
    return (packet->header & HEADER_FIELD(TYPE)) == HSA_PACKET_TYPE_KERNEL_DISPATCH;
}

static void describe(struct pending *pending, struct queue *queue,
                     const hsa_kernel_dispatch_packet_t *packet)
{
    pending->record.dispatch = (rocprofiler_buffer_tracing_kernel_dispatch_record_t){
        .size = sizeof pending->record.dispatch,
        .kind = ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH,
        .operation = ROCPROFILER_KERNEL_DISPATCH_COMPLETE,
        .correlation_id.internal = pending->event.correlation.id,
        .thread_id = pending->event.thread_id,
        .dispatch_info = {
            .size = offsetof(rocprofiler_kernel_dispatch_info_t, reserved_padding),
            .agent_id = queue->agent_id,
            .queue_id = queue->id,
            .kernel_id = kernel_id_of(&queue->kernels, packet->kernel_object),
            .dispatch_id =
                atomic_fetch_add_explicit(&last_dispatch_id, 1, memory_order_relaxed) + 1,
            .private_segment_size = packet->private_segment_size,
            .group_segment_size = packet->group_segment_size,
            .workgroup_size = {packet->workgroup_size_x, packet->workgroup_size_y,
                               packet->workgroup_size_z},
            .grid_size = {packet->grid_size_x, packet->grid_size_y, packet->grid_size_z},
        }};
    pending->sequence = ++queue->dispatch_count;
    pending->waits_for_earlier = packet->header & HEADER_FIELD(BARRIER);
    pending->program_signal = packet->completion_signal;
}

// If the kernel waits for all earlier packets, a barrier that does so too ends just when it does.
// Otherwise that would wait for too much, so the barrier watches our signal.
static bool is_watched_by_barrier(const struct pending *pending)
{
    return pending->program_signal.handle && !pending->waits_for_earlier;
}

static void append_forwarding_barrier(struct queue *queue, struct pending *pending)
{
    hsa_barrier_and_packet_t barrier = {
        .header = HSA_PACKET_TYPE_BARRIER_AND << HSA_PACKET_HEADER_TYPE,
        .completion_signal = pending->program_signal,
    };
    if (is_watched_by_barrier(pending)) {
        barrier.dep_signal[0] = pending->signal;
        pending->users++;
    } else {
        barrier.header |= HEADER_FIELD(BARRIER);
    }
    memcpy(&queue->rewrite.items[queue->rewrite.count++], &barrier, sizeof barrier);
    signal_times_expect(pending);
}

// `packet` is the last one of the rewrite. Returns false, leaving it alone, if it cannot be traced.
static bool trace(struct thread *thread, struct queue *queue, const struct origin *origin,
                  hsa_kernel_dispatch_packet_t *packet)
{
    struct pending *pending = pending_take(PENDING_DISPATCH, &queue->spare, origin->listeners);
    if (!pending)
        return false;
    origin_begin_event(origin, thread, &pending->event, ROCPROFILER_KERNEL_DISPATCH_ENQUEUE);
    describe(pending, queue, packet);
    pending_notify(thread, pending, ROCPROFILER_KERNEL_DISPATCH_ENQUEUE,
                   ROCPROFILER_CALLBACK_PHASE_ENTER);
    packet->completion_signal = pending->signal;
    if (pending->program_signal.handle)
        append_forwarding_barrier(queue, pending);
    pending_notify(thread, pending, ROCPROFILER_KERNEL_DISPATCH_ENQUEUE,
                   ROCPROFILER_CALLBACK_PHASE_EXIT);

    // Listed before the device can have it, so that a flush after its end is sure to find it.
    completion_expect(thread, pending);
    stack_push(&queue->submitted, &pending->link);
    return true;
}

static void rewrite(struct thread *thread, struct queue *queue, uint64_t index,
                    struct origin *origin, const hsa_kernel_dispatch_packet_t *original)
{
    hsa_kernel_dispatch_packet_t *packet = &queue->rewrite.items[queue->rewrite.count++];
    *packet = *original;
    const struct listeners *listeners =
        origin ? origin->listeners : listeners_of(FIRST_OF_KERNEL_DISPATCH);

    struct origin present;
    if (thread && listeners && is_dispatch(packet)) {
        // With no call above HSA, a launch belongs to the call that rings its doorbell.
        if (!origin || (!origin->correlation.id && origin->thread_id == thread->id &&
                        reserved_in == queue && index >= reserved_from))
            origin_capture(origin = &present, thread, listeners, true);
        if (trace(thread, queue, origin, packet))
            return;
    }
    if (thread && origin)
        origin_discard(origin, thread);
    signal_times_forget(packet->completion_signal); // every type of packet has it in this place
}

void dispatches_intercept(const void *packets, uint64_t count, uint64_t index, void *data,
                          hsa_amd_queue_intercept_packet_writer write)
{
    struct queue *queue = data;
    const hsa_kernel_dispatch_packet_t *originals = packets;
    struct origin *origin = take_reservation(queue, index);
    if (!origin && !is_traced() && !queue->room && count == 1) {
        signal_times_forget(originals->completion_signal);
        write(packets, count);
        return;
    }

    // There are several packets only if another tool's handler has come before this one.
    int saved_errno = errno;
    if (!array_reserve(&queue->rewrite, rewrite_size_for(count))) {
        incident_count(&out_of_memory, 1);
        write(packets, count);
        return;
    }
    struct thread *thread = thread_current();
    queue->rewrite.count = 0;
    for (uint64_t i = 0; i < count; i++) {
        bool is_owner = origin && (is_dispatch(&originals[i]) || i + 1 == count);
        rewrite(thread, queue, index, is_owner ? origin : NULL, &originals[i]);
        if (is_owner)
            origin = NULL;
    }
    size_t total = queue->rewrite.count;
    if (queue->room)
        total = ring_room_admit(queue->room, queue->rewrite.items, total);
    errno = saved_errno;
    write(queue->rewrite.items, total); // once only: ROCm 5 crashes on a second call
}

// A barrier is known to have stopped watching a signal only when a later dispatch has run. Until
// then, the signal must not be set to 1 again.
static void release_watched_before(struct queue *queue, uint64_t sequence)
{
    while (queue->watched.first) {
        struct pending *oldest = CONTAINER_OF(queue->watched.first, struct pending, watched_link);
        if (oldest->sequence >= sequence)
            return;
        fifo_pop(&queue->watched);
        pending_release(oldest);
    }
}

static void take_submitted(struct queue *queue)
{
    for (struct node *node = list_reverse(stack_take_all(&queue->submitted)), *next; node;
         node = next) {
        next = node->next;
        struct pending *pending = (struct pending *)node;
        fifo_push(&queue->in_flight, node);
        if (is_watched_by_barrier(pending))
            fifo_push(&queue->watched, &pending->watched_link);
    }
}

// Dispatches may finish in any order. The read index says nothing: it advances as they start.
static void settle_queue(struct thread *thread, struct queue *queue)
{
    take_submitted(queue);
    struct node *unfinished = NULL; // the last one passed over
    for (struct node *node; (node = unfinished ? unfinished->next : queue->in_flight.first);) {
        struct pending *pending = (struct pending *)node;
        if (unfinished && pending->waits_for_earlier)
            return; // neither it nor any after it has started
        if (!pending_is_done(pending)) {
            unfinished = node;
            continue;
        }
        fifo_remove_after(&queue->in_flight, unfinished);
        release_watched_before(queue, pending->sequence);
        hsa_amd_profiling_dispatch_time_t times = {0};
        HSA(hsa_amd_profiling_get_dispatch_time)(queue->agent, pending->signal, &times);
        completion_finish(thread, pending, times);
    }
}

void dispatches_settle(struct thread *thread)
{
    struct queue *queue;
    registry_each(&queues, queue)
        settle_queue(thread, queue);
}

void dispatches_close(struct queue *queue)
{
    struct thread *thread = thread_current();
    completion_lock();
    if (thread)
        settle_queue(thread, queue);
    take_submitted(queue);
    release_watched_before(queue, UINT64_MAX);
    for (struct node *node; (node = fifo_pop(&queue->in_flight));)
        completion_abandon((struct pending *)node);
    completion_unlock();
}
