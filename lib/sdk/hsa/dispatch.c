// Rewriting kernels' packets, and seeing them finish.
//
// A traced packet gets a signal of ours. If it had one of the program's, a barrier packet follows
// it and completes that, so the device never waits for us.
#include "sdk/hsa/dispatch.h"

#include "base/unseen_order.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/enqueue.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/later_runtimes.h"
#include "sdk/hsa/overlap.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/signal_times.h"
#include "sdk/hsa/turns.h"
#include "sdk/hsa/unfinished.h"

#include <errno.h>

// It watches our signal. The barrier bit would wait for too much, and overlap.c could not undo it.
static void append_forwarding_barrier(struct queue *queue, struct pending *pending)
{
    hsa_barrier_and_packet_t barrier = {
        .header = HEADER_BARRIER_AND,
        .dep_signal = {pending->signal},
        .completion_signal = pending->program_signal,
    };
    queue_append(queue, &barrier, 1);
    signal_times_expect(pending);
}

static bool kernels_have_gates(void)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_KERNEL_DISPATCH);
    return listeners && listeners->has_gates;
}

// Makes ready for the kernel's jobs and gate, or has it do without. `room` is what the rewrite
// needs besides.
static void prepare_extras(struct queue *queue, struct pending *pending, size_t room)
{
    bool runs_alone = jobs_run_alone(pending);
    if (!array_reserve(&queue->rewrite,
                       queue->rewrite.count + room + TURN_PACKETS + jobs_packet_count(pending))) {
        incident_count(&out_of_memory, 1);
        jobs_release(pending);
    } else if ((runs_alone || kernels_have_gates()) && !turn_prepare(pending, runs_alone)) {
        incident_count(&runtime_refused, 1);
        jobs_release(pending);
    }
}

static void take_submitted(struct queue *queue)
{
    struct node *newest = stack_take_all(&queue->submitted);
    fifo_take_over(&queue->in_flight,
                   &(struct fifo){.first = list_reverse(newest), .last = newest});
}

// Appends the kernel's packet, with our signal.
static inline void append_kernel(struct queue *queue, struct pending *pending,
                                 const hsa_kernel_dispatch_packet_t *original)
{
    hsa_kernel_dispatch_packet_t *packet = &queue->rewrite.items[queue->rewrite.count++];
    *packet = *original;
    packet->completion_signal = pending->signal;
}

__attribute__((noinline)) static void append_with_extras(struct queue *queue,
                                                         struct pending *pending,
                                                         const hsa_kernel_dispatch_packet_t *packet,
                                                         size_t room)
{
    prepare_extras(queue, pending, room);
    if (pending->has_gate)
        turn_append_gate(pending, queue);
    if (pending->jobs.first)
        jobs_append_before(pending, queue);
    append_kernel(queue, pending, packet);
    if (pending->turn.is_soloist)
        turn_append_end(pending, queue);
}

__attribute__((noinline)) static void enter_with_gate(struct queue *queue, struct pending *pending)
{
    bool is_soloist = pending->turn.is_soloist;
    completion_lock();
    stack_push(&queue->submitted, &pending->link);
    take_submitted(queue);
    turn_enter(queue, pending);
    completion_unlock();
    if (is_soloist)
        turns_wake();
}

__attribute__((always_inline)) static inline void submit(struct thread *thread, struct queue *queue,
                                                         struct pending *pending,
                                                         const hsa_kernel_dispatch_packet_t *packet,
                                                         size_t room)
{
    pending->sequence = ++queue->dispatch_count;
    pending->waits_for_earlier = packet->header & HEADER_WAITS_FOR_EARLIER;
    pending->overstays = false;
    pending->program_signal = packet->completion_signal;
    if (pending->jobs.first || kernels_have_gates())
        append_with_extras(queue, pending, packet, room);
    else
        append_kernel(queue, pending, packet);
    if (pending->program_signal.handle)
        append_forwarding_barrier(queue, pending);

    // Listed before the device can have it, so that a flush after its end is sure to find it.
    completion_expect(thread, pending, sizeof pending->record.dispatch);
    if (pending->has_gate)
        enter_with_gate(queue, pending);
    else
        stack_push(&queue->submitted, &pending->link);
    pending_prefetch(queue->spare);
}

// For a kernel that no tool hears of, but that must keep out of others' turns. It uses up no id.
static struct pending *watch_in_silence(struct queue *queue)
{
    static const struct listeners nobody = {.domain = &domains[DOMAIN_KERNEL_DISPATCH]};
    struct pending *pending = pending_take(PENDING_DISPATCH, &queue->spare, &nobody);
    if (pending) {
        pending->event = (struct event){.listeners = &nobody};
        pending->record.dispatch = (rocprofiler_buffer_tracing_kernel_dispatch_record_t){0};
    }
    return pending;
}

__attribute__((always_inline)) static inline void
rewrite(struct thread *thread, struct queue *queue, uint64_t index, struct taken taken,
        const hsa_kernel_dispatch_packet_t *packet, size_t room)
{
    struct pending *pending = !thread ? NULL
                              : taken.was_announced
                                  ? taken.announced
                                  : enqueue_announce(thread, queue, index, taken.origin, packet);
    if (!pending && thread && is_dispatch(packet) && kernels_have_gates())
        pending = watch_in_silence(queue);
    if (pending && is_dispatch(packet)) {
        submit(thread, queue, pending, packet, room);
        return;
    }
    queue_append(queue, packet, 1);
    activity_follow_packet(queue);
    later_note_packet(packet);
    overlap_note_packet(queue, packet);
    if (pending) // another tool's handler has replaced the kernel
        enqueue_withdraw(thread, pending);
    signal_times_forget(packet->completion_signal); // every type of packet has it in this place
}

// Returns false when memory runs out.
static bool begin_with_preambles(struct queue *queue, size_t room)
{
    queue->has_chores = queue->room; // first, so that a preamble that is added now is not missed
    size_t count = queue_preambles.count;
    if (!array_reserve(&queue->rewrite, count + room)) {
        queue->has_chores = true;
        return false;
    }
    for (; queue->preamble_count < count; queue->preamble_count++) {
        queue_preamble_t *preamble = registry_get(&queue_preambles, queue->preamble_count);
        const void *packet = preamble(queue->gpu);
        queue_append(queue, packet, packet != NULL);
    }
    return true;
}

// Several packets are either a batch of the program's, or what another tool has made of one.
__attribute__((noinline)) static void
intercept_with_chores(const hsa_kernel_dispatch_packet_t *packets, uint64_t count, uint64_t index,
                      struct queue *queue, hsa_amd_queue_intercept_packet_writer write)
{
    int saved_errno = errno;
    struct taken taken = enqueue_take_reservation(queue, index, packets);
    struct thread *thread = thread_current();
    queue->rewrite.count = 0;
    if (!begin_with_preambles(queue, rewrite_size_for(count))) {
        incident_count(&out_of_memory, 1);
        if (thread && taken.announced)
            enqueue_withdraw(thread, taken.announced);
        else if (thread && taken.origin)
            origin_discard(taken.origin, thread);
        errno = saved_errno;
        write(packets, count);
        return;
    }
    bool is_batch = later_is_batch(queue->handle, packets, count, index);
    for (uint64_t i = 0; i < count; i++) {
        if (is_batch && i)
            taken = enqueue_take_reservation(queue, ++index, &packets[i]);
        bool is_owner = is_batch || is_dispatch(&packets[i]) || i + 1 == count;
        rewrite(thread, queue, index, is_owner ? taken : (struct taken){0}, &packets[i],
                rewrite_size_for(count - i));
        if (is_owner)
            taken = (struct taken){0};
    }
    size_t total = queue->rewrite.count;
    if (queue->room)
        total = ring_room_admit(queue->room, queue->rewrite.items, total);
    errno = saved_errno;
    write(queue->rewrite.items, total); // once only: ROCm 5 crashes on a second call
}

// The same for the usual case. The rewrite has had room for one packet since the queue was made.
__attribute__((noinline)) static void intercept(const hsa_kernel_dispatch_packet_t *packet,
                                                uint64_t count, uint64_t index, struct queue *queue,
                                                hsa_amd_queue_intercept_packet_writer write)
{
    struct thread *thread = this_thread;
    if (count != 1 || queue->has_chores || !thread) {
        intercept_with_chores(packet, count, index, queue, write);
        return;
    }
    int saved_errno = *thread->errno_address;
    queue->rewrite.count = 0;
    rewrite(thread, queue, index, enqueue_take_reservation(queue, index, packet), packet,
            rewrite_size_for(1));
    *thread->errno_address = saved_errno;
    write(queue->rewrite.items, queue->rewrite.count);
}

void dispatches_intercept(const void *packets, uint64_t count, uint64_t index, void *data,
                          hsa_amd_queue_intercept_packet_writer write)
{
    struct queue *queue = data;
    const hsa_kernel_dispatch_packet_t *first = packets;
    unseen_acquire(first); // the runtime has read its header
    // One test for three rare things.
    if (((uintptr_t)listeners_of(FIRST_OF_KERNEL_DISPATCH) | queue->has_chores |
         queue_reservation(queue, index)->tag) ||
        (signal_times_are_kept() && (count != 1 || first->completion_signal.handle ||
                                     !(first->header & HEADER_WAITS_FOR_EARLIER))))
        intercept(first, count, index, queue, write);
    else
        write(packets, count);
    unseen_release(queue->handle); // the read index then frees these slots and their reservations
}

// A barrier is known to have stopped watching a signal only when a later dispatch has run. Until
// then, the signal must not be set to 1 again.
static void keep_for_barrier(struct queue *queue, struct pending *pending)
{
    pending->users++;
    fifo_push(&queue->watched, &pending->watched_link);
}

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

// Dispatches may finish in any order. The read index says nothing: it advances as they start.
static void settle_queue(struct thread *thread, struct queue *queue)
{
    take_submitted(queue);
    if (queue->overlap.let_go_count)
        overlap_see_ends(queue);
    struct node *unfinished = NULL; // the last one passed over
    for (struct node *node; (node = unfinished ? unfinished->next : queue->in_flight.first);) {
        struct pending *pending = (struct pending *)node;
        if (unfinished && pending->waits_for_earlier)
            return; // neither it nor any after it has started
        if (!turn_is_over(pending)) {
            unfinished = node;
            continue;
        }
        const struct pending *next = next_in_flight(pending);
        fifo_remove_after(&queue->in_flight, unfinished);
        release_watched_before(queue, pending->sequence);
        if (pending->program_signal.handle && !(next && pending_is_done(next)))
            keep_for_barrier(queue, pending);
        const amd_signal_t *stamped = pending_device_signal(pending);
        struct device_times times = device_clock_ns(
            &queue->clock, queue->agent, (struct device_times){stamped->start_ts, stamped->end_ts});
        if (pending->has_gate)
            turn_leave(queue, pending);
        completion_finish(thread, pending, times.start, times.end);
    }
}

// The signals stay out of use until the queue is closed, in case the device still has them.
static void abandon_in_flight(struct queue *queue)
{
    for (struct pending *pending; (pending = (struct pending *)fifo_pop(&queue->in_flight));) {
        keep_for_barrier(queue, pending);
        overlap_forget(queue, pending);
        turn_leave(queue, pending);
        completion_abandon(pending);
    }
}

void dispatches_settle(struct thread *thread)
{
    struct queue *queue;
    registry_each(&queues, queue) {
        settle_queue(thread, queue);
        if (queue->has_failed)
            abandon_in_flight(queue);
        else if (queue->in_flight.first)
            overlap_watch(queue);
    }
    turns_advance();
}

static void give_up(struct thread *thread, struct queue *queue, const char *occasion)
{
    if (thread)
        settle_queue(thread, queue);
    take_submitted(queue);
    if (!queue->has_failed)
        unfinished_name(queue, occasion);
    abandon_in_flight(queue);
}

void dispatches_fail(struct queue *queue, const char *occasion)
{
    struct thread *thread = thread_current();
    completion_lock();
    if (queue->handle) { // or else it is being destroyed
        give_up(thread, queue, occasion);
        queue->has_failed = true;
    }
    completion_unlock();
}

void dispatches_close(struct queue *queue)
{
    struct thread *thread = thread_current();
    completion_lock();
    give_up(thread, queue, "its queue was destroyed");
    release_watched_before(queue, UINT64_MAX);
    queue->has_failed = false;
    activity_close(queue);
    completion_unlock();
}
