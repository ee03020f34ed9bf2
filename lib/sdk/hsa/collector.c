// The line of settled work, and the thread that works through it.
#include "sdk/hsa/collector.h"

#include "base/clock.h"
#include "base/log.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/activity.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/jobs.h"

#define PERIOD_NS NS_PER_MS
#define IDLE_PERIODS 20 // so that a program that launches in bursts does not pay to wake the thread
#define CALLBACK_PATIENCE_NS (200 * NS_PER_MS)
// The lock's holder may be waiting for a lossless buffer, and so for the very callback that asks.
#define LOCK_PATIENCE_NS (30 * NS_PER_S)
#define DELIVERER_LOCK_PATIENCE_NS (10 * NS_PER_MS)

static bool has_work(struct worker *worker);
static void collect_until_idle(struct worker *worker);

#define INITIAL_STATE                                                                            \
    {                                                                                            \
        .worker = {.name = "rocprof-collect", .has_work = has_work, .work = collect_until_idle}, \
        .lock = PTHREAD_MUTEX_INITIALIZER, .progress = PTHREAD_COND_INITIALIZER,                 \
    }

static struct state {
    struct worker worker;
    pthread_mutex_t lock; // not held during a callback
    pthread_cond_t progress;
    struct fifo line;
    uint64_t joined, left; // how many have joined the line, and left it
    size_t waiting;        // for progress
} state = INITIAL_STATE;

static void extend_line(void)
{
    state.joined += completion_take_settled(&state.line);
}

static inline void write_records(struct thread *thread, struct pending *pending)
{
    if (!pending->is_written && *pending_end(pending)) {
        if (pending->event.listeners->has_batches)
            event_write(thread, &pending->event, LANE_DEVICE, &pending->record,
                        pending_record_size(pending));
        if (pending->jobs.first)
            jobs_write(thread, pending);
    }
    pending->is_written = true;
}

// Stops at the first that has a callback, unless this is the collector.
static void advance_line(struct thread *thread, bool is_collector)
{
    for (struct pending *first; (first = (struct pending *)state.line.first);) {
        bool has_callback = first->event.listeners->has_callback ||
                            (first->jobs.first && jobs_have_callback(first));
        if (has_callback && *pending_end(first)) {
            if (!is_collector)
                return;
            pthread_mutex_unlock(&state.lock);
            pending_notify_end(thread, first);
            jobs_notify(thread, first);
            pthread_mutex_lock(&state.lock);
        }
        write_records(thread, first);
        fifo_pop(&state.line);
        completion_let_go(thread, first);
        state.left++;
        if (state.waiting)
            pthread_cond_broadcast(&state.progress);
    }
}

static bool has_work(struct worker *worker)
{
    (void)worker;
    return completion_in_flight();
}

static void collect_until_idle(struct worker *worker)
{
    for (int idle = 0; idle < IDLE_PERIODS; idle++) {
        sleep_for(PERIOD_NS);
        struct thread *thread = has_work(worker) ? thread_current() : NULL;
        if (!thread)
            continue;
        idle = 0;
        completion_settle();
        activity_watch(thread);
        pthread_mutex_lock(&state.lock);
        extend_line();
        advance_line(thread, true);
        pthread_mutex_unlock(&state.lock);
    }
}

void collector_wake(void)
{
    worker_wake(&state.worker); // without it, a flush still writes the records
}

static bool collector_catches_up(uint64_t target)
{
    state.waiting++;
    for (bool is_moving = this_worker != &state.worker; is_moving && state.left < target;) {
        uint64_t left = state.left, deadline = deadline_in(CALLBACK_PATIENCE_NS);
        while (is_moving && state.left == left)
            is_moving = wait_until(&state.progress, &state.lock, deadline);
    }
    state.waiting--;
    return state.left >= target;
}

void collector_flush(void)
{
    struct thread *thread = completion_in_flight() ? thread_current() : NULL;
    if (!thread)
        return;
    completion_settle();
    uint64_t patience = thread->deliverer ? DELIVERER_LOCK_PATIENCE_NS : LOCK_PATIENCE_NS;
    if (!lock_until(&state.lock, deadline_in(patience))) {
        if (!thread->deliverer)
            log_warning_once("a full lossless buffer is holding up finished dispatches and copies; "
                             "they will be delivered when its callback returns");
        return;
    }
    extend_line();
    advance_line(thread, false);
    // A buffer's callback does not wait: taking the lock back after that would have no bound.
    if (thread->deliverer || !collector_catches_up(state.joined))
        for (struct node *node = state.line.first; node; node = node->next)
            write_records(thread, (struct pending *)node);
    pthread_mutex_unlock(&state.lock);
}

void collector_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
}
