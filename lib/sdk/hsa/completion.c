// Settling and delivering finished dispatches and copies.
#include "sdk/hsa/completion.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"
#include "sdk/core/incidents.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/dispatch.h"
#include "sdk/hsa/signal_times.h"

#include <errno.h>

#define COLLECTION_PERIOD_NS NS_PER_MS
#define IDLE_PERIODS 20 // so that a program that launches in bursts does not pay to wake the thread
#define DELIVERY_PATIENCE_NS (30 * NS_PER_S)
// The delivering thread may be waiting for the very callback that asks.
#define CALLBACK_PATIENCE_NS (10 * NS_PER_MS)

static void *collect_for_ever(void *unused);

#define INITIAL_STATE                                                                             \
    {                                                                                             \
        .settling_lock = PTHREAD_MUTEX_INITIALIZER, .delivering_lock = PTHREAD_MUTEX_INITIALIZER, \
        .collector = {.name = "rocprof-collect", .run = collect_for_ever},                        \
    }

static struct state {
    pthread_mutex_t settling_lock, delivering_lock;
    struct fifo settled; // under the settling lock
    struct thread *_Atomic delivering;
    _Atomic size_t in_flight;
    struct worker collector;
    struct bell bell;
} state = INITIAL_STATE;

// The two records keep their times in the same place.
static uint64_t *start_of(struct pending *pending)
{
    return &pending->record.dispatch.start_timestamp;
}

static uint64_t *end_of(struct pending *pending)
{
    _Static_assert(offsetof(struct pending, record.dispatch.end_timestamp) ==
                       offsetof(struct pending, record.copy.end_timestamp),
                   "the records of dispatches and copies begin alike");
    return &pending->record.dispatch.end_timestamp;
}

void completion_expect(struct thread *thread, struct pending *pending)
{
    *start_of(pending) = pending->submitted_at = clock_now();
    event_note(thread, &pending->event, &pending->record, pending_record_size(pending), NULL);
    state.in_flight++;
    worker_ensure(&state.collector); // without it, only a flush collects
    bell_ring(&state.bell);
}

void completion_lock(void)
{
    pthread_mutex_lock(&state.settling_lock);
}

void completion_unlock(void)
{
    pthread_mutex_unlock(&state.settling_lock);
}

// The runtime estimates the device's clock, and may be some microseconds out. The work is known to
// lie between its submission and now, so it is moved there, keeping its length if that fits.
static void set_times(struct pending *pending, uint64_t start, uint64_t end)
{
    uint64_t earliest = pending->submitted_at + 1, latest = clock_now_ordered();
    if (latest <= earliest)
        latest = earliest + 1;
    if (!start || end < start) {
        incident_count(INCIDENT_DEVICE_TIME_MISSING, 1);
        start = earliest;
        end = latest;
    }
    uint64_t length = end > start ? end - start : 1;
    if (start < earliest || start + length > latest) {
        incident_count(INCIDENT_DEVICE_TIME_MOVED, 1);
        if (length > latest - earliest)
            length = latest - earliest;
        start = start < earliest ? earliest : latest - length;
    }
    *start_of(pending) = start;
    *end_of(pending) = start + length;
}

void completion_finish(struct thread *thread, struct pending *pending,
                       hsa_amd_profiling_dispatch_time_t times)
{
    signal_times_resolve(pending, times);
    set_times(pending, system_ticks_to_ns(times.start), system_ticks_to_ns(times.end));
    event_finish_notes(thread, &pending->event, &pending->record, pending_record_size(pending),
                       ROCPROFILER_EXT_ENTRY_FINISHED);
    fifo_push(&state.settled, &pending->link);
}

void completion_abandon(struct pending *pending)
{
    signal_times_resolve(pending, (hsa_amd_profiling_dispatch_time_t){0});
    incident_count(INCIDENT_WORK_UNFINISHED, 1);
    fifo_push(&state.settled, &pending->link); // with no end time
}

static void notify_end(struct thread *thread, struct pending *pending)
{
    pending_notify(thread, pending, pending->record.dispatch.operation,
                   pending->kind == PENDING_DISPATCH ? ROCPROFILER_CALLBACK_PHASE_NONE
                                                     : ROCPROFILER_CALLBACK_PHASE_EXIT);
}

static void let_go(struct thread *thread, struct pending *pending)
{
    correlation_release(thread, &pending->event.correlation);
    pending_release(pending);
    state.in_flight--;
}

void completion_cancel(struct thread *thread, struct pending *pending)
{
    event_finish_notes(thread, &pending->event, &pending->record, pending_record_size(pending),
                       ROCPROFILER_EXT_ENTRY_CANCELLED);
    notify_end(thread, pending);
    let_go(thread, pending);
}

void completion_settle(void)
{
    struct thread *thread = state.in_flight ? thread_current() : NULL;
    if (!thread)
        return;
    int saved_errno = errno;
    completion_lock();
    dispatches_settle(thread);
    completion_unlock();
    errno = saved_errno;
}

static void deliver_settled(struct thread *thread)
{
    completion_lock();
    struct fifo settled = state.settled;
    state.settled = (struct fifo){0};
    completion_unlock();

    for (struct pending *pending; (pending = (struct pending *)fifo_pop(&settled));) {
        if (*end_of(pending)) {
            event_write(thread, &pending->event, LANE_DEVICE, &pending->record,
                        pending_record_size(pending));
            notify_end(thread, pending);
        }
        let_go(thread, pending);
    }
}

void completion_collect(void)
{
    struct thread *thread = state.in_flight ? thread_current() : NULL;
    if (!thread)
        return;
    completion_settle();
    if (state.delivering == thread) // a callback below has asked for a flush
        return;
    if (!lock_until(&state.delivering_lock,
                    deadline_in(thread->deliverer ? CALLBACK_PATIENCE_NS : DELIVERY_PATIENCE_NS))) {
        if (!thread->deliverer)
            log_warning_once("a tool's callback is holding up finished dispatches and copies; "
                             "they will be delivered when it returns");
        return;
    }
    state.delivering = thread;
    deliver_settled(thread);
    state.delivering = NULL;
    pthread_mutex_unlock(&state.delivering_lock);
}

size_t completion_in_flight(void)
{
    return state.in_flight;
}

static bool has_work(void)
{
    return state.in_flight;
}

static void *collect_for_ever(void *unused)
{
    for (;;) {
        for (int idle = 0; idle < IDLE_PERIODS; idle++) {
            sleep_for(COLLECTION_PERIOD_NS);
            if (has_work())
                idle = 0;
            completion_collect();
        }
        bell_wait(&state.bell, has_work);
    }
    return unused;
}

void completion_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
}
