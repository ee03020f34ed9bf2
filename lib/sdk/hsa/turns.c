// Giving a kernel its GPU to itself.
//
// Once a service that may ask for that has been configured, every kernel gets a gate: a signal, a
// barrier that decrements it, and a barrier that waits for it to be 0. The first barrier waits for
// all that the kernel would have waited for, so a kernel that has come to its gate needs nothing
// more from any queue. The host closes a gate by adding 1, and opens it by taking that away:
//
//     value    open gate       closed gate
//       2                      not reached
//       1      not reached     reached; the kernel is held
//       0      passed
//
// An ordinary kernel's gate is open, and the device passes it with no help from the host. That of a
// "soloist", which is to run alone, is closed, and its queue rings a bell on reaching it:
//
//     reach | ring | wait | jobs' packets | kernel | wait for it | jobs' packets | end (-1) | ring
//
// Nothing is done for a soloist until it has reached its gate. So one that sits behind a barrier
// holds nobody up, not even a later kernel that the barrier waits for. Then it gets a turn:
//
//  1. Each queue's first gate that has not been reached is closed. A compare-and-swap decides the
//     race with the device. That holds the rest of the queue too.
//  2. The kernels that have passed their gates end.
//  3. The soloist's gate is opened, and it ends. Its jobs read their results.
//  4. The gates of step 1 are opened, so each queue gets a kernel in before the next turn.
//
// Soloists take turns in the order in which they were seen at their gates. Only a kernel's own code
// can make step 2 or 3 last for ever, by waiting for the host or for a held kernel. So when
// somebody has waited for the bound, the running kernels are "overstayers": nobody waits for them
// any more, and each soloist that shares the GPU with them, or is one, is counted.
//
// The jobs' packets wait for their queue to be idle. So if a soloist has to overlap with a kernel
// of its own queue, its turn is "abandoned": those packets are skipped, and its jobs have no
// results.
//
// A turn is also put off, for the same bound, while the tools are far behind with the results, or a
// job is not ready.
//
// All this is under the settling lock, and whoever settles moves it on. A thread that runs no
// tool's code does so when the bell rings, so neither a launch nor a callback is waited for.
#include "sdk/hsa/turns.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/agent/agents.h"
#include "sdk/core/incidents.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/bound.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/overlap.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/skipping.h"

#define BELL_PATIENCE_NS (10 * NS_PER_MS)
// What rings no bell is polled for: an ordinary kernel's end, and the tools' progress.
#define POLL_NS (100 * NS_PER_US)

enum {
    GATE_ENDED = -1,
    GATE_PASSED = 0,
    GATE_OPEN = 1,
    GATE_REACHED = 1, // if it is closed
    GATE_CLOSED = 2,

    MOST_UNREPORTED = 512,
};

static struct incident not_alone =
    INCIDENT(KERNEL_NOT_ALONE, REPAIRED, LOG_WARNING,
             "kernels that were to run alone shared their GPU, so their counts or traces are not "
             "theirs alone: a "
             "kernel kept others waiting too long. If it was only slow, raise " BOUND_VARIABLE);

static struct incident turn_abandoned =
    INCIDENT(TURN_ABANDONED, DROPPED, LOG_WARNING,
             "kernels have no counter values or thread trace, because a queue had to run two "
             "kernels at once: "
             "one that lacks the barrier bit waited too long. If the other was only slow, "
             "raise " BOUND_VARIABLE);

// One GPU's turns.
struct stage {
    size_t soloist_count;    // that have entered and not left
    struct pending *soloist; // whose turn it is, from step 3 on
    size_t skipping_count;   // abandoned ones whose packets the device has yet to pass
    bool is_closed;
    uint64_t deadline;           // of the present step; 0 while nobody waits for it
    uint64_t readiness_deadline; // the same, for the next soloist's jobs
};

static bool has_work(struct worker *worker);
static void answer_bell(struct worker *worker);

#define INITIAL_STATE                                                                   \
    {                                                                                   \
        .worker = {.name = "rocprof-turns", .has_work = has_work, .work = answer_bell}, \
        .runtime_lock = PTHREAD_MUTEX_INITIALIZER,                                      \
    }

static struct state {
    struct worker worker;
    pthread_mutex_t runtime_lock; // held while the thread uses the runtime
    atomic_bool is_paused, is_polling, is_ready;
    _Atomic size_t soloist_count, unreported;

    // Under the settling lock. The first two are set before `is_ready`.
    struct stage *stages; // by logical node id
    hsa_signal_t bell;
    uint64_t last_ticket, backlog_deadline;
} state = INITIAL_STATE;

static bool get_ready(void)
{
    if (state.is_ready)
        return true;
    completion_lock();
    if (!state.stages)
        state.stages = calloc(all_agents()->list.count, sizeof *state.stages);
    if (state.stages && !state.is_ready)
        state.is_ready = !HSA(hsa_amd_signal_create)(0, 0, NULL, 0, &state.bell);
    completion_unlock();
    return state.is_ready;
}

bool turn_prepare(struct pending *pending, bool runs_alone)
{
    // With no thread to give it a turn, a soloist would wait for ever.
    if (!get_ready() || (runs_alone && !worker_wake(&state.worker)) ||
        (!pending->gate.handle &&
         HSA(hsa_amd_signal_create)(0, 0, NULL, HSA_AMD_SIGNAL_AMD_GPU_ONLY, &pending->gate)))
        return false;
    HSA(hsa_signal_silent_store_relaxed)(pending->gate, runs_alone ? GATE_CLOSED : GATE_OPEN);
    pending->has_gate = true;
    pending->turn = (struct turn){.is_soloist = runs_alone, .is_closed = runs_alone};
    return true;
}

static void append_barrier(struct queue *queue, uint16_t flags, hsa_signal_t awaited,
                           hsa_signal_t decremented)
{
    hsa_barrier_and_packet_t barrier = {.header = HEADER_BARRIER_AND | flags,
                                        .dep_signal = {awaited},
                                        .completion_signal = decremented};
    queue_append(queue, &barrier, 1);
}

void turn_append_gate(const struct pending *pending, struct queue *queue)
{
    const hsa_signal_t none = {0};
    append_barrier(queue, pending->waits_for_earlier ? HEADER_WAITS_FOR_EARLIER : 0, none,
                   pending->gate);
    if (pending->turn.is_soloist)
        append_barrier(queue, 0, none, state.bell);
    append_barrier(queue, 0, pending->gate, none);
}

// No packet here has the barrier bit, from which overlap.c could not free the queue.
void turn_append_end(const struct pending *pending, struct queue *queue)
{
    const hsa_signal_t none = {0};
    append_barrier(queue, 0, pending->signal, none);
    jobs_append_after(pending, queue);
    // The fence takes the jobs' results out of the GPU's caches.
    append_barrier(queue, HEADER_SYSTEM_FENCES, none, pending->gate);
    append_barrier(queue, 0, none, state.bell);
}

static hsa_signal_value_t gate_value(const struct pending *pending)
{
    return HSA(hsa_signal_load_scacquire)(pending->gate);
}

bool turn_has_ended(const struct pending *pending)
{
    return !pending->turn.is_soloist || gate_value(pending) <= GATE_ENDED;
}

static void open_gate(struct pending *pending)
{
    pending->turn.is_closed = false;
    HSA(hsa_signal_subtract_screlease)(pending->gate, 1);
}

// A kernel that was launched before there were gates may be running, for all we know.
bool turn_has_come(const struct pending *pending)
{
    return !pending->has_gate || (!pending->turn.is_closed && gate_value(pending) <= GATE_PASSED);
}

// The kernel that the queue holds at a closed gate, or NULL.
static struct pending *waiting_in(const struct queue *queue)
{
    struct pending *pending = first_in_flight(queue);
    while (pending && turn_has_come(pending))
        pending = next_in_flight(pending);
    return pending && pending->turn.is_closed && gate_value(pending) == GATE_REACHED ? pending
                                                                                     : NULL;
}

static void close_queue(struct queue *queue)
{
    for (struct pending *each = first_in_flight(queue); each && !each->turn.is_closed;
         each = next_in_flight(each)) {
        if (each->has_gate &&
            HSA(hsa_signal_cas_scacq_screl)(each->gate, GATE_OPEN, GATE_CLOSED) == GATE_OPEN) {
            each->turn.is_closed = true;
            queue->held = each;
            return;
        }
    }
}

static struct stage *stage_of(const struct queue *queue)
{
    return &state.stages[queue->gpu->logical_node_id];
}

// A queue that is being set up has no kernels, and its other members are not yet to be read.
static bool has_kernels_on(const struct queue *queue, const struct stage *stage)
{
    return queue->in_flight.first && stage_of(queue) == stage;
}

static void set_closed(struct stage *stage, bool is_closed)
{
    if (stage->is_closed == is_closed)
        return;
    stage->is_closed = is_closed;
    stage->deadline = 0;
    struct queue *queue;
    registry_each(&queues, queue) {
        if (!has_kernels_on(queue, stage))
            continue;
        if (is_closed) {
            close_queue(queue);
        } else if (queue->held) {
            open_gate(queue->held);
            queue->held = NULL;
        }
    }
}

void turn_enter(struct queue *queue, struct pending *pending)
{
    struct stage *stage = stage_of(queue);
    stage->soloist_count += pending->turn.is_soloist;
    state.soloist_count += pending->turn.is_soloist;
    if (stage->is_closed)
        close_queue(queue);
}

static void stop_skipping(struct queue *queue, struct pending *pending)
{
    skipping_end(pending);
    pending->turn.is_skipping = false;
    stage_of(queue)->skipping_count--;
}

void turn_end_skipping(struct queue *queue, struct pending *pending)
{
    if (pending->turn.is_skipping && turn_has_ended(pending))
        stop_skipping(queue, pending);
}

void turn_leave(struct queue *queue, struct pending *pending)
{
    if (pending->turn.is_skipping)
        stop_skipping(queue, pending);
    if (queue->held == pending)
        queue->held = NULL;
    if (!pending->turn.is_soloist)
        return;
    struct stage *stage = stage_of(queue);
    if (stage->soloist == pending)
        stage->soloist = NULL;
    stage->soloist_count--;
    state.soloist_count--;
    state.unreported++;
    if (!stage->soloist && !state.is_paused)
        set_closed(stage, false);
}

void turn_reported(const struct pending *pending)
{
    if (pending->turn.is_soloist)
        state.unreported--;
}

static void note_company(struct pending *soloist)
{
    incident_count(&not_alone, !soloist->turn.had_company);
    soloist->turn.had_company = true;
}

static bool anybody_waits(const struct stage *stage)
{
    struct queue *queue;
    registry_each(&queues, queue)
        if (has_kernels_on(queue, stage) && waiting_in(queue))
            return true;
    return false;
}

// The queue whose soloist has waited longest at its gate, or NULL.
static struct queue *next_in_line(const struct stage *stage)
{
    struct queue *queue, *next = NULL;
    uint64_t lowest = UINT64_MAX;
    registry_each(&queues, queue) {
        struct pending *waiting = has_kernels_on(queue, stage) ? waiting_in(queue) : NULL;
        if (!waiting || !waiting->turn.is_soloist)
            continue;
        if (!waiting->turn.ticket)
            waiting->turn.ticket = ++state.last_ticket;
        if (waiting->turn.ticket < lowest) {
            lowest = waiting->turn.ticket;
            next = queue;
        }
    }
    return next;
}

static bool has_running_kernel(const struct queue *queue)
{
    for (struct pending *each = first_in_flight(queue); each && turn_has_come(each);
         each = next_in_flight(each))
        if (!turn_is_over(each))
            return true;
    return false;
}

static void spoil(struct pending *soloist)
{
    incident_count(&turn_abandoned, jobs_void(soloist));
}

bool turn_abandon(struct queue *queue, struct pending *soloist)
{
    if (!skipping_begin(soloist))
        return false;
    struct stage *stage = stage_of(queue);
    soloist->turn.is_skipping = soloist->overstays = true;
    stage->skipping_count++;
    spoil(soloist);
    struct queue *other;
    registry_each(&queues, other) {
        struct pending *each = has_kernels_on(other, stage) ? first_in_flight(other) : NULL;
        for (; each && turn_has_come(each); each = next_in_flight(each))
            spoil(each);
    }
    if (stage->soloist == soloist) {
        stage->soloist = NULL;
        set_closed(stage, false);
    }
    return true;
}

struct running {
    bool has_overstayer, has_other;
};

static struct running survey_running(const struct stage *stage, bool gives_up)
{
    struct running running = {0};
    struct queue *queue;
    registry_each(&queues, queue) {
        struct pending *each = has_kernels_on(queue, stage) ? first_in_flight(queue) : NULL;
        for (; each && turn_has_come(each); each = next_in_flight(each)) {
            if (turn_is_over(each))
                continue;
            each->overstays |= gives_up;
            *(each->overstays ? &running.has_overstayer : &running.has_other) = true;
        }
    }
    return running;
}

static bool tools_are_behind(void)
{
    if (state.unreported >= MOST_UNREPORTED)
        return !has_waited_for_bound(&state.backlog_deadline);
    state.backlog_deadline = 0;
    return false;
}

static bool jobs_are_behind(struct stage *stage, const struct pending *next)
{
    if (!jobs_are_ready(next))
        return !has_waited_for_bound(&stage->readiness_deadline);
    stage->readiness_deadline = 0;
    return false;
}

// Returns true if it waits for something that rings no bell.
static bool advance(struct stage *stage)
{
    if (stage->soloist) {
        if (!anybody_waits(stage) || !has_waited_for_bound(&stage->deadline))
            return false;
        note_company(stage->soloist);
        stage->soloist->overstays = true;
        stage->soloist = NULL;
        set_closed(stage, false);
    }
    struct queue *queue = next_in_line(stage);
    struct pending *next = queue ? waiting_in(queue) : NULL;
    if (!next || tools_are_behind() || jobs_are_behind(stage, next)) {
        set_closed(stage, false);
        return next;
    }
    set_closed(stage, true);
    struct running running = survey_running(stage, has_waited_for_bound(&stage->deadline));
    if (running.has_other)
        return true;
    stage->deadline = stage->readiness_deadline = 0;
    if (has_running_kernel(queue)) {
        if (overlap_let_go(queue, next))
            open_gate(next);
        set_closed(stage, false);
        return true;
    }
    if (stage->skipping_count)
        spoil(next);
    else if (running.has_overstayer)
        note_company(next);
    stage->soloist = next;
    jobs_begin(next);
    open_gate(next);
    return false;
}

void turns_advance(void)
{
    if (!state.soloist_count || state.is_paused)
        return;
    bool is_polling = false;
    for (size_t i = 0; i < all_agents()->list.count; i++)
        if (state.stages[i].soloist_count)
            is_polling |= advance(&state.stages[i]);
    state.is_polling = is_polling;
}

static bool has_work(struct worker *worker)
{
    (void)worker;
    return state.soloist_count && !state.is_paused;
}

static void answer_bell(struct worker *worker)
{
    pthread_mutex_lock(&state.runtime_lock);
    while (has_work(worker)) {
        hsa_signal_value_t heard = HSA(hsa_signal_load_scacquire)(state.bell);
        completion_settle();
        if (state.is_polling || !signal_has_interrupt(state.bell)) {
            sleep_for(POLL_NS);
        } else if (has_work(worker)) {
            HSA(hsa_signal_wait_scacquire)
            (state.bell, HSA_SIGNAL_CONDITION_NE, heard, ns_to_system_ticks(BELL_PATIENCE_NS),
             HSA_WAIT_STATE_BLOCKED);
        }
    }
    pthread_mutex_unlock(&state.runtime_lock);
}

void turns_wake(void)
{
    worker_wake(&state.worker);
}

void turns_pause(void)
{
    completion_lock();
    state.is_paused = true;
    completion_unlock();
    pthread_mutex_lock(&state.runtime_lock);
    pthread_mutex_unlock(&state.runtime_lock);
}

void turns_resume(void)
{
    completion_lock();
    state.is_paused = false;
    for (size_t i = 0; state.stages && i < all_agents()->list.count; i++)
        if (!state.stages[i].soloist)
            set_closed(&state.stages[i], false);
    completion_unlock();
    if (has_work(&state.worker))
        turns_wake();
}

void turns_detach(void)
{
    if (atomic_exchange(&state.is_ready, false))
        HSA(hsa_signal_destroy)(state.bell);
}

void turns_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
    skipping_after_fork();
}
