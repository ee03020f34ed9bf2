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
#include "sdk/hsa/overlap.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/bound.h"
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
    HSA(hsa_signal_subtract_screlease)(pending->signal, HELD);
    return true;
}

void overlap_forget(struct queue *queue, struct pending *pending)
{
    queue->overlap.let_go_count -= atomic_exchange(&pending->is_let_go, false);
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
        overlap_forget(queue, each);
        if (each->program_signal.handle)
            signal_complete(each->program_signal);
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

static bool may_be_overtaken(const struct queue *queue, const struct pending *pending)
{
    const struct pending *next = next_in_flight(pending);
    return (next && !next->waits_for_earlier) ||
           atomic_load_explicit(&queue->unordered_behind, memory_order_relaxed) >=
               pending->sequence;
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
    if (has_waited_for_bound(&overlap->deadline) && overlap_let_go(queue, blocker))
        incident_count(&overlap_prevented, 1);
}
