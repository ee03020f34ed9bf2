// Letting a queue go on past a kernel that has not ended.
//
// A kernel that has the program's signal, or runs alone, is followed by a barrier that waits for
// our signal to be 0. That also stops a later packet which lacks the barrier bit; so if the kernel
// needs that packet to run, the program would hang. After the bound the host "lets go", through the
// signal:
//
//     kernel runs    has ended
//          1             0        as it was submitted
//          2             1        held: the barrier cannot pass, so its effects can be headed off
//          0            -1        let go
//
// While it is held, 1 is added to the program's signal, which the barrier then takes away. The host
// completes that signal when it sees -1, and stores 0 for a barrier that has not looked yet.
//
// That costs a counted kernel its values, and a kernel may just be slow. So nothing is let go while
// the next packet would be waiting anyway, for its barrier bit or for a signal; nor for a barrier
// that completes no signal, such as HIP 5.2 puts before a kernel that follows a copy.
#include "sdk/hsa/overlap.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/bound.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/signal_times.h"
#include "sdk/hsa/turns.h"

enum {
    SUBMITTED = 1,
    HELD = 2,
};

static struct incident overlap_prevented =
    INCIDENT(OVERLAP_PREVENTED, REPAIRED, LOG_WARNING,
             "kernels kept a later packet without the barrier bit waiting for " BOUND_VARIABLE
             ", which profiling caused. That packet then ran beside them");

static _Atomic size_t let_go_count; // of all queues

static struct follower *follower_of(const struct queue *queue, uint64_t sequence)
{
    return &queue->followers[sequence % FOLLOWER_PLACES];
}

void overlap_note_packet(struct queue *queue, const void *packet)
{
    hsa_barrier_and_packet_t barrier;
    memcpy(&barrier, packet, sizeof barrier);
    uint64_t sequence = queue->dispatch_count;
    bool waits_for_earlier = barrier.header & HEADER_WAITS_FOR_EARLIER;
    bool is_barrier = (barrier.header & HEADER_FIELD(TYPE)) == HEADER_BARRIER_AND;
    bool only_waits = is_barrier && !waits_for_earlier && !barrier.completion_signal.handle;
    if (!waits_for_earlier && !only_waits)
        atomic_store_explicit(&queue->unordered_behind, sequence, memory_order_relaxed);
    struct follower *follower = follower_of(queue, sequence);
    bool is_first = follower->sequence != sequence;
    if (!is_first && !follower->only_waits)
        return;
    for (size_t i = 0; !waits_for_earlier && i < BARRIER_DEPENDENCIES; i++) {
        const amd_signal_t *awaited = is_barrier ? (void *)barrier.dep_signal[i].handle : NULL;
        if (is_first || awaited)
            atomic_store_explicit(&follower->awaited[i], awaited, memory_order_relaxed);
    }
    atomic_store_explicit(&follower->waits_for_earlier, waits_for_earlier, memory_order_release);
    atomic_store_explicit(&follower->only_waits, only_waits, memory_order_release);
    atomic_store_explicit(&follower->sequence, sequence, memory_order_release);
}

void overlap_catch_up(void)
{
    if (let_go_count)
        completion_settle();
}

bool overlap_let_go(struct queue *queue, struct pending *pending)
{
    if (HSA(hsa_signal_cas_scacq_screl)(pending->signal, SUBMITTED, HELD) != SUBMITTED)
        return false;
    if (pending->turn.is_soloist && !turn_abandon(queue, pending)) {
        HSA(hsa_signal_subtract_screlease)(pending->signal, HELD - SUBMITTED);
        return false;
    }
    if (pending->program_signal.handle)
        HSA(hsa_signal_add_screlease)(pending->program_signal, 1);
    pending->is_let_go = true;
    queue->overlap.let_go_count++;
    let_go_count++;
    HSA(hsa_signal_subtract_screlease)(pending->signal, HELD);
    return true;
}

void overlap_forget(struct queue *queue, struct pending *pending)
{
    if (atomic_exchange(&pending->is_let_go, false)) {
        queue->overlap.let_go_count--;
        let_go_count--;
    }
}

void overlap_see_ends(struct queue *queue)
{
    size_t left = queue->overlap.let_go_count;
    for (struct pending *each = first_in_flight(queue); left; each = next_in_flight(each)) {
        if (!each->is_let_go)
            continue;
        left--;
        turn_end_skipping(queue, each);
        if (HSA(hsa_signal_load_scacquire)(each->signal) >= 0)
            continue;
        HSA(hsa_signal_store_screlease)(each->signal, 0);
        if (each->program_signal.handle)
            signal_complete(each->program_signal);
        overlap_forget(queue, each); // last, or overlap_catch_up would not wait for that
    }
}

// The kernel at whose barrier the queue stands, or NULL.
static struct pending *blocker_of(const struct queue *queue)
{
    struct pending *first = first_in_flight(queue);
    for (struct pending *each = first; each; each = next_in_flight(each)) {
        if ((each != first && each->waits_for_earlier) || !turn_has_come(each))
            return NULL;
        if (!each->is_let_go && (each->program_signal.handle || each->turn.is_soloist))
            return each;
    }
    return NULL;
}

// Whether the packet after a kernel lacks the barrier bit. If its place has been taken, any later
// packet stands in for it.
static bool may_be_overtaken(const struct queue *queue, const struct pending *pending)
{
    const struct follower *follower = follower_of(queue, pending->sequence);
    uint64_t followed = follower->sequence;
    if (followed == pending->sequence && !follower->only_waits)
        return !follower->waits_for_earlier;
    const struct pending *next = next_in_flight(pending);
    return (next && !next->waits_for_earlier) ||
           (followed > pending->sequence && queue->unordered_behind >= pending->sequence);
}

// The device has yet to read these signals, so the program still has them.
static bool follower_awaits_signal(const struct queue *queue, const struct pending *pending)
{
    const struct follower *follower = follower_of(queue, pending->sequence);
    if (follower->sequence != pending->sequence || pending_is_done(pending))
        return false;
    for (size_t i = 0; i < BARRIER_DEPENDENCIES; i++) {
        const amd_signal_t *signal = follower->awaited[i];
        if (signal && __atomic_load_n(&signal->value, __ATOMIC_RELAXED))
            return true;
    }
    return false;
}

void overlap_watch(struct queue *queue)
{
    struct overlap *overlap = &queue->overlap;
    struct pending *blocker = blocker_of(queue);
    if (!blocker || !may_be_overtaken(queue, blocker))
        return;
    if (overlap->blocker != blocker->sequence) {
        overlap->blocker = blocker->sequence;
        overlap->deadline = 0;
    }
    if (!has_waited_for_bound(&overlap->deadline))
        return;
    if (follower_awaits_signal(queue, blocker))
        overlap->deadline = 0;
    else if (overlap_let_go(queue, blocker))
        incident_count(&overlap_prevented, 1);
}
