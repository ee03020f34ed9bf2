// Waiting for copies and passing their completion on.
#include "sdk/hsa/forwarder.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/signal_times.h"

#include <errno.h>

#define POLL_NS (50 * NS_PER_US)
#define CROWDED_POLL_NS (2 * NS_PER_MS) // the runtime spins through a shorter wait

enum {
    // Copies mostly end in order, so only the oldest wake the thread, and the rest are polled.
    MOST_AWAITED = 63
};

static bool has_work(struct worker *worker);
static void forward_all(struct worker *worker);

#define INITIAL_STATE                                                                    \
    {                                                                                    \
        .worker = {.name = "rocprof-copies", .has_work = has_work, .work = forward_all}, \
        .setup_lock = PTHREAD_MUTEX_INITIALIZER, .lock = PTHREAD_MUTEX_INITIALIZER,      \
    }

static struct state {
    struct worker worker;
    struct stack submitted;
    pthread_mutex_t setup_lock;
    _Atomic uint64_t wake_signal; // a handle; not 0 in value when there is news
    atomic_bool is_paused, has_copies;

    pthread_mutex_t lock; // held while the thread uses the runtime
    struct fifo in_flight;
} state = INITIAL_STATE;

static hsa_signal_t wake_signal(void)
{
    return (hsa_signal_t){state.wake_signal};
}

bool forwarder_prepare(void)
{
    if (!state.wake_signal) {
        hsa_signal_t signal;
        pthread_mutex_lock(&state.setup_lock);
        if (!state.wake_signal && !HSA(hsa_amd_signal_create)(0, 0, NULL, 0, &signal))
            state.wake_signal = signal.handle;
        pthread_mutex_unlock(&state.setup_lock);
    }
    return state.wake_signal && worker_wake(&state.worker);
}

void forwarder_wake(void)
{
    worker_wake(&state.worker);
}

void forwarder_watch(struct pending *copy)
{
    int saved_errno = errno;
    stack_push(&state.submitted, &copy->link);
    HSA(hsa_signal_store_screlease)(wake_signal(), 1);
    worker_wake(&state.worker);
    errno = saved_errno;
}

static void forward(struct thread *thread, struct pending *copy)
{
    hsa_signal_t program_signal = copy->program_signal;
    hsa_amd_profiling_async_copy_time_t times = {0};
    HSA(hsa_amd_profiling_get_async_copy_time)(copy->signal, &times);
    // Settled first, so that a flush after the program has seen the end is sure to find it.
    completion_lock();
    if (thread)
        completion_finish(thread, copy, system_ticks_to_ns(times.start),
                          system_ticks_to_ns(times.end));
    else
        completion_abandon(copy);
    completion_unlock();
    signal_complete(program_signal);
}

// An engine ends its copies in order, and the program must see that order. A copy that is seen to
// have ended therefore sends the search back to the oldest, which may have ended meanwhile.
static void forward_finished(void)
{
    struct thread *thread = thread_current();
    fifo_push_list(&state.in_flight, list_reverse(stack_take_all(&state.submitted)));
    struct node *previous = NULL, *newest_done = NULL;
    for (struct node *node = state.in_flight.first; node; node = node->next)
        if (pending_is_done((struct pending *)node))
            newest_done = node;

    for (struct node *node;
         newest_done && (node = previous ? previous->next : state.in_flight.first);) {
        if (node == newest_done)
            newest_done = NULL;
        if (pending_is_done((struct pending *)node))
            forward(thread, (struct pending *)fifo_remove_after(&state.in_flight, previous));
        else
            previous = node;
    }
}

static void await_news(void)
{
    hsa_signal_t signals[MOST_AWAITED + 1] = {wake_signal()};
    hsa_signal_condition_t conditions[MOST_AWAITED + 1] = {HSA_SIGNAL_CONDITION_NE};
    hsa_signal_value_t values[MOST_AWAITED + 1] = {0}, found;
    uint32_t count = 1;
    bool can_sleep = signal_has_interrupt(signals[0]);
    struct node *node = state.in_flight.first;
    for (; node && count <= MOST_AWAITED; node = node->next, count++) {
        signals[count] = ((struct pending *)node)->signal;
        conditions[count] = HSA_SIGNAL_CONDITION_EQ;
        can_sleep &= signal_has_interrupt(signals[count]);
    }
    if (!can_sleep) {
        sleep_for(POLL_NS);
        return;
    }
    HSA(hsa_amd_signal_wait_any)
    (count, signals, conditions, values, node ? ns_to_system_ticks(CROWDED_POLL_NS) : UINT64_MAX,
     HSA_WAIT_STATE_BLOCKED, &found);
}

static bool has_work(struct worker *worker)
{
    (void)worker;
    return !state.is_paused && (state.submitted.top || state.has_copies);
}

static void forward_all(struct worker *worker)
{
    (void)worker;
    pthread_mutex_lock(&state.lock);
    while (state.wake_signal) {
        HSA(hsa_signal_exchange_scacq_screl)(wake_signal(), 0);
        forward_finished();
        if (!state.in_flight.first || state.is_paused)
            break;
        await_news();
    }
    state.has_copies = state.in_flight.first != NULL;
    pthread_mutex_unlock(&state.lock);
}

void forwarder_pause(void)
{
    state.is_paused = true;
    if (state.wake_signal)
        HSA(hsa_signal_store_screlease)(wake_signal(), 1);
    pthread_mutex_lock(&state.lock);
}

void forwarder_resume(void)
{
    state.is_paused = false;
    pthread_mutex_unlock(&state.lock);
    if (has_work(&state.worker))
        worker_wake(&state.worker);
}

void forwarder_detach(void)
{
    forwarder_pause();
    forward_finished();
    completion_lock();
    for (struct node *node; (node = fifo_pop(&state.in_flight));)
        completion_abandon((struct pending *)node);
    completion_unlock();
    if (state.wake_signal)
        HSA(hsa_signal_destroy)(wake_signal());
    state.wake_signal = 0;
    state.has_copies = false;
    forwarder_resume();
}

void forwarder_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
}
