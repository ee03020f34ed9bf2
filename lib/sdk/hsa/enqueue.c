// Following a kernel from the reservation of its slot to the packet handler.
//
// The runtime shows us a packet on whichever thread next rings the doorbell, or on a thread of its
// own if the ring was full. So who launched it is noted earlier, when its slot is reserved.
//
// Tools number a graph's nodes by counting the kernels that they hear of on the launching thread.
// So while graphs are traced, each thread announces its own kernels to the tools just before it
// rings the doorbell, and the packet handler takes them over. A reservation's tag says whose turn
// it is. The handler may take it at any stage but PUBLISHING; an announcer that finds it gone
// gives up.
#include "sdk/hsa/enqueue.h"

#include "base/clock.h"
#include "base/unseen_order.h"
#include "base/wait.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/packet.h"

#include <errno.h>

#define ANNOUNCEMENT_PATIENCE_NS (10 * NS_PER_S)
#define ANNOUNCEMENT_POLL_NS (20 * NS_PER_US)

static struct incident announcement_missed =
    INCIDENT(ANNOUNCEMENT_MISSED, REPAIRED, LOG_WARNING,
             "kernels could not wait for the tools' callbacks on their launching thread, and were "
             "reported afresh; graph nodes may be misnumbered");

static _Atomic uint64_t last_dispatch_id;

// This thread's newest reservation.
static __thread struct queue *reserved_in;
static __thread uint64_t reserved_from;

// The part of it that the thread has still to announce.
static __thread struct unannounced {
    struct queue *queue;
    uint64_t queue_id, next, end;
    hsa_signal_t doorbell;
} unannounced;

static void announce_written_packets(void);

__attribute__((noinline)) static void follow_graph(struct queue *queue, const hsa_queue_t *handle,
                                                   uint64_t first, uint64_t count)
{
    announce_written_packets();
    unannounced = (struct unannounced){queue, queue->id.handle, first, first + count,
                                       handle->doorbell_signal};
}

// Returns `first`.
static uint64_t note_reservations(const hsa_queue_t *handle, uint64_t first, uint64_t count)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_KERNEL_DISPATCH);
    struct queue *queue = reserved_in;
    if (!listeners || (!(queue && queue->handle == handle) && !(queue = queue_find(handle))))
        return first;
    struct thread *thread = thread_current();
    if (!thread || count > queue->reservation_mask)
        return first;
    if (listeners->follows_graphs)
        follow_graph(queue, handle, first, count);
    reserved_in = queue;
    reserved_from = first;
    unseen_acquire(handle); // see dispatches_intercept
    for (uint64_t index = first; index != first + count; index++) {
        struct reservation *reservation = queue_reservation(queue, index);
        cache_line_claim((char *)(reservation + 2) - 1);
        origin_capture(&reservation->origin, thread, listeners, false);
        // Pairs with the load in enqueue_take_reservation.
        atomic_store_explicit(&reservation->tag, index + 1, memory_order_release);
    }
    return first;
}

__attribute__((noinline)) static uint64_t add_and_note(const hsa_queue_t *handle, uint64_t count,
                                                       uint64_t (*add)(const hsa_queue_t *handle,
                                                                       uint64_t count))
{
    return note_reservations(handle, add(handle, count), count);
}

__attribute__((noinline)) static void
announce_and_ring(hsa_signal_t signal, hsa_signal_value_t value,
                  void (*store)(hsa_signal_t signal, hsa_signal_value_t value))
{
    announce_written_packets();
    store(signal, value);
}

// The runtime has each of these three functions once for each memory order.
#define DEFINE_ADD_HOOK(order)                                                          \
    static uint64_t hook_add_##order(const hsa_queue_t *handle, uint64_t count)         \
    {                                                                                   \
        if (kernels_are_traced())                                                       \
            return add_and_note(handle, count, HSA(hsa_queue_add_write_index_##order)); \
        return HSA(hsa_queue_add_write_index_##order)(handle, count);                   \
    }
#define DEFINE_CAS_HOOK(order)                                                              \
    static uint64_t hook_cas_##order(const hsa_queue_t *handle, uint64_t old, uint64_t new) \
    {                                                                                       \
        uint64_t found = HSA(hsa_queue_cas_write_index_##order)(handle, old, new);          \
        if (found == old)                                                                   \
            note_reservations(handle, old, new - old);                                      \
        return found;                                                                       \
    }
#define DEFINE_STORE_HOOK(order)                                                          \
    static void hook_store_##order(const hsa_queue_t *handle, uint64_t new)               \
    {                                                                                     \
        uint64_t old =                                                                    \
            kernels_are_traced() ? HSA(hsa_queue_load_write_index_relaxed)(handle) : new; \
        note_reservations(handle, old, new - old);                                        \
        HSA(hsa_queue_store_write_index_##order)(handle, new);                            \
    }

#define DEFINE_DOORBELL_HOOK(order)                                              \
    static void hook_ring_##order(hsa_signal_t signal, hsa_signal_value_t value) \
    {                                                                            \
        if (__builtin_expect(signal.handle == unannounced.doorbell.handle, 0))   \
            announce_and_ring(signal, value, HSA(hsa_signal_store_##order));     \
        else                                                                     \
            HSA(hsa_signal_store_##order)(signal, value);                        \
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
DEFINE_DOORBELL_HOOK(relaxed)
DEFINE_DOORBELL_HOOK(screlease)

const struct hook enqueue_hooks[] = {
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
    HOOK(hsa_signal_store_relaxed, hook_ring_relaxed),
    HOOK(hsa_signal_store_screlease, hook_ring_screlease),
    {0},
};

static void hook_store_with_ring_room(hsa_signal_t signal, hsa_signal_value_t value)
{
    if (signal.handle == unannounced.doorbell.handle)
        announce_written_packets();
    if (!ring_room_ring(signal, value))
        HSA(hsa_signal_store_screlease)(signal, value);
}

const struct hook enqueue_hooks_with_ring_room[] = {
    HOOK(hsa_signal_store_relaxed, hook_store_with_ring_room),
    HOOK(hsa_signal_store_screlease, hook_store_with_ring_room),
    {0},
};

// The rest of the record stays as it was made: zero.
static inline void describe(struct pending *pending, const struct queue *queue,
                            struct kernel_cache *kernels,
                            const hsa_kernel_dispatch_packet_t *packet)
{
    rocprofiler_buffer_tracing_kernel_dispatch_record_t *record = &pending->record.dispatch;
    record->size = sizeof *record;
    record->kind = ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH;
    record->operation = ROCPROFILER_KERNEL_DISPATCH_COMPLETE;
    record->correlation_id.internal = pending->event.correlation.id;
    record->thread_id = pending->event.thread_id;
    record->end_timestamp = 0;

    rocprofiler_kernel_dispatch_info_t *info = &record->dispatch_info;
    info->size = offsetof(rocprofiler_kernel_dispatch_info_t, reserved_padding);
    info->agent_id = queue->gpu->id;
    info->queue_id = queue->id;
    info->private_segment_size = packet->private_segment_size;
    info->group_segment_size = packet->group_segment_size;
    info->workgroup_size = (rocprofiler_dim3_t){packet->workgroup_size_x, packet->workgroup_size_y,
                                                packet->workgroup_size_z};
    info->grid_size =
        (rocprofiler_dim3_t){packet->grid_size_x, packet->grid_size_y, packet->grid_size_z};
    info->kernel_id = kernel_id_of(kernels, packet->kernel_object);
    info->dispatch_id = atomic_fetch_add_explicit(&last_dispatch_id, 1, memory_order_relaxed) + 1;
}

void enqueue_withdraw(struct thread *thread, struct pending *pending)
{
    jobs_release(pending);
    correlation_release(thread, &pending->event.correlation);
    pending_release(pending);
}

static struct pending *offer_to_services(struct thread *thread, struct pending *pending,
                                         const struct queue *queue)
{
    if (pending->event.listeners->has_jobs)
        jobs_claim(thread, pending, queue);
    return pending;
}

static inline bool wants_enqueue_callbacks(const struct listeners *listeners)
{
    for (uint32_t i = 0; listeners->has_callback && i < listeners->count; i++)
        if (listeners->items[i].callback_operations >> ROCPROFILER_KERNEL_DISPATCH_ENQUEUE & 1)
            return true;
    return false;
}

// Contexts that an ENTER callback starts or stops do or do not get this very kernel.
__attribute__((noinline)) static struct pending *
run_callbacks(struct thread *thread, struct pending *pending, const struct queue *queue)
{
    const rocprofiler_tracing_operation_t enqueue = ROCPROFILER_KERNEL_DISPATCH_ENQUEUE;
    const struct listeners *first = pending->event.listeners;
    uint32_t changes = own_listener_changes;
    pending_notify(thread, pending, enqueue, ROCPROFILER_CALLBACK_PHASE_ENTER);
    const struct listeners *chosen =
        changes == own_listener_changes ? first : listeners_of(FIRST_OF_KERNEL_DISPATCH);
    pending_notify(thread, pending, enqueue, ROCPROFILER_CALLBACK_PHASE_EXIT);
    if (!chosen || !chosen->count) {
        enqueue_withdraw(thread, pending);
        return NULL;
    }
    if (chosen != first)
        pending_change_listeners(thread, pending, chosen, enqueue);
    return offer_to_services(thread, pending, queue);
}

// Tells the tools of a kernel, and uses up the origin. `pending` may be NULL. Returns it, or NULL
// if nobody is to hear of the kernel's end.
__attribute__((always_inline)) static inline struct pending *
announce(struct thread *thread, struct pending *pending, const struct origin *origin,
         const struct queue *queue, struct kernel_cache *kernels,
         const hsa_kernel_dispatch_packet_t *packet)
{
    if (!pending) {
        origin_discard(origin, thread);
        return NULL;
    }
    origin_begin_event(origin, thread, &pending->event, ROCPROFILER_KERNEL_DISPATCH_ENQUEUE);
    describe(pending, queue, kernels, packet);
    return wants_enqueue_callbacks(pending->event.listeners)
               ? run_callbacks(thread, pending, queue)
               : offer_to_services(thread, pending, queue);
}

static void announce_reserved(struct thread *thread, struct queue *queue, uint64_t index,
                              const hsa_kernel_dispatch_packet_t *packet)
{
    struct reservation *reservation = queue_reservation(queue, index);
    struct origin origin = reservation->origin;
    uint64_t tag = index + 1;
    if (!atomic_compare_exchange_strong(&reservation->tag, &tag, tag | ANNOUNCING))
        return;
    struct graph_launch *launch = graph_launch_of(thread);
    if (launch)
        launch->dispatch_count++;

    const struct listeners *listeners = origin.listeners;
    if (!origin.correlation.id) // it belongs to the call that rings its doorbell
        origin_capture(&origin, thread, listeners, true);
    struct pending *pending =
        listeners->count ? pending_take_shared(PENDING_DISPATCH, listeners) : NULL;
    pending = announce(thread, pending, &origin, queue, kernel_cache_of_thread(), packet);

    tag = (index + 1) | ANNOUNCING;
    if (atomic_compare_exchange_strong(&reservation->tag, &tag, (index + 1) | PUBLISHING)) {
        reservation->origin.begun = pending ? &pending->event : NULL;
        reservation->tag = (index + 1) | ANNOUNCED;
    } else if (pending) {
        enqueue_withdraw(thread, pending);
    }
}

// Returns false if the thread has not yet written the packet.
static bool announce_if_written(struct thread *thread, struct queue *queue,
                                const hsa_queue_t *handle, uint64_t index)
{
    struct graph_launch *launch = graph_launch_of(thread);
    if (launch && !launch->agent_id.handle)
        launch->agent_id = queue->gpu->id;
    if (index >= HSA(hsa_queue_load_read_index_scacquire)(handle) + handle->size)
        return false; // the slot still holds an earlier one
    const hsa_kernel_dispatch_packet_t *slot =
        (const hsa_kernel_dispatch_packet_t *)handle->base_address + (index & (handle->size - 1));
    uint16_t header = __atomic_load_n(&slot->header, __ATOMIC_ACQUIRE);
    hsa_kernel_dispatch_packet_t packet = *slot;
    // The copy is good if the handler has not yet taken the reservation.
    if (queue_reservation(queue, index)->tag != index + 1)
        return true;
    if ((header & HEADER_FIELD(TYPE)) == HSA_PACKET_TYPE_INVALID)
        return false;
    if (is_dispatch(&packet))
        announce_reserved(thread, queue, index, &packet);
    return true;
}

static void announce_written_packets(void)
{
    struct unannounced own = unannounced; // a tool's callback may launch a kernel too
    if (own.next == own.end)
        return;
    unannounced = (struct unannounced){0};
    const hsa_queue_t *handle = own.queue->handle;
    if (!this_thread || !handle || own.queue->id.handle != own.queue_id)
        return;
    int saved_errno = errno;
    while (own.next != own.end && announce_if_written(this_thread, own.queue, handle, own.next))
        own.next++;
    if (own.next != own.end)
        unannounced = own;
    errno = saved_errno;
}

// Whether the handler should let the packet's own thread go first. Otherwise a tool would miss a
// node of that thread's launch, or take a stranger for a node of this thread's.
static bool should_wait(const struct origin *origin, uint64_t stage,
                        const hsa_kernel_dispatch_packet_t *packet)
{
    const struct thread *thread = this_thread;
    if (stage == ANNOUNCED || (thread && thread->id == origin->thread_id))
        return false;
    return stage || (is_dispatch(packet) &&
                     (origin->is_graph_launch || (thread && graph_launch_of(thread))));
}

// Returns the stage at which it took the tag.
static uint64_t take_in_turn(struct reservation *reservation,
                             const hsa_kernel_dispatch_packet_t *packet)
{
    for (uint64_t deadline = 0;;) {
        uint64_t tag = reservation->tag, stage = tag & STAGE_MASK;
        bool waits = should_wait(&reservation->origin, stage, packet);
        if (waits && !deadline)
            deadline = deadline_in(ANNOUNCEMENT_PATIENCE_NS);
        if (stage == PUBLISHING || (waits && !deadline_has_passed(deadline))) {
            sleep_for(ANNOUNCEMENT_POLL_NS);
        } else if (atomic_compare_exchange_strong(&reservation->tag, &tag, 0)) {
            if (waits || stage == ANNOUNCING)
                incident_count(&announcement_missed, 1);
            return stage;
        }
    }
}

struct taken enqueue_take_staged(struct reservation *reservation,
                                 const hsa_kernel_dispatch_packet_t *packet)
{
    struct origin *origin = &reservation->origin;
    int saved_errno = errno;
    uint64_t stage = take_in_turn(reservation, packet);
    errno = saved_errno;
    if (stage != ANNOUNCED)
        return (struct taken){.origin = stage ? NULL : origin};
    return (struct taken){
        .was_announced = true,
        .announced = origin->begun ? CONTAINER_OF(origin->begun, struct pending, event) : NULL};
}

struct pending *enqueue_announce(struct thread *thread, struct queue *queue, uint64_t index,
                                 struct origin *origin, const hsa_kernel_dispatch_packet_t *packet)
{
    const struct listeners *listeners =
        origin ? origin->listeners : listeners_of(FIRST_OF_KERNEL_DISPATCH);
    if (!listeners || !listeners->count || !is_dispatch(packet)) {
        if (origin)
            origin_discard(origin, thread);
        return NULL;
    }
    // With no call above HSA, a launch belongs to the call that rings its doorbell.
    struct origin present;
    if (!origin || (!origin->correlation.id && origin->thread_id == thread->id &&
                    reserved_in == queue && index >= reserved_from))
        origin_capture(origin = &present, thread, listeners, true);
    return announce(thread, pending_take_dispatch(&queue->spare, listeners), origin, queue,
                    &queue->kernels, packet);
}
