// Settling finished dispatches and copies.
#include "sdk/hsa/completion.h"

#include "base/clock.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/collector.h"
#include "sdk/hsa/dispatch.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/signal_times.h"
#include "sdk/hsa/turns.h"

#include <errno.h>

static struct incident device_time_missing =
    INCIDENT(DEVICE_TIME_MISSING, REPAIRED, LOG_WARNING,
             "dispatches or copies had no device times, and were given the host's");

static struct incident device_time_moved =
    INCIDENT(DEVICE_TIME_MOVED, REPAIRED, LOG_INFO,
             "device times were moved to lie between the submission and the sight of completion");

static struct state {
    pthread_mutex_t settling_lock;
    struct fifo settled; // under the lock, like the next
    bool is_paused;
    _Atomic size_t in_flight;
} state = {.settling_lock = PTHREAD_MUTEX_INITIALIZER};

void completion_expect(struct thread *thread, struct pending *pending)
{
    *pending_start(pending) = pending->submitted_at = clock_now();
    event_note(thread, &pending->event, &pending->record, pending_record_size(pending), NULL);
    state.in_flight++;
    collector_wake();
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
        incident_count(&device_time_missing, 1);
        start = earliest;
        end = latest;
    }
    uint64_t length = end > start ? end - start : 1;
    if (start < earliest || start + length > latest) {
        incident_count(&device_time_moved, 1);
        if (length > latest - earliest)
            length = latest - earliest;
        start = start < earliest ? earliest : latest - length;
    }
    *pending_start(pending) = start;
    *pending_end(pending) = start + length;
}

void completion_finish(struct thread *thread, struct pending *pending,
                       hsa_amd_profiling_dispatch_time_t times)
{
    signal_times_resolve(pending, times);
    set_times(pending, system_ticks_to_ns(times.start), system_ticks_to_ns(times.end));
    event_finish_notes(thread, &pending->event, &pending->record, pending_record_size(pending),
                       ROCPROFILER_EXT_ENTRY_FINISHED);
    jobs_finish(thread, pending);
    fifo_push(&state.settled, &pending->link);
}

void completion_abandon(struct pending *pending)
{
    signal_times_resolve(pending, (hsa_amd_profiling_dispatch_time_t){0});
    incident_count(&work_unfinished, 1);
    fifo_push(&state.settled, &pending->link);
}

void completion_settle(void)
{
    struct thread *thread = state.in_flight ? thread_current() : NULL;
    if (!thread)
        return;
    int saved_errno = errno;
    completion_lock();
    if (!state.is_paused)
        dispatches_settle(thread);
    completion_unlock();
    errno = saved_errno;
}

void completion_pause(bool is_paused)
{
    completion_lock();
    state.is_paused = is_paused;
    completion_unlock();
}

struct node *completion_take_settled(void)
{
    completion_lock();
    struct node *settled = state.settled.first;
    state.settled = (struct fifo){0};
    completion_unlock();
    return settled;
}

void completion_let_go(struct thread *thread, struct pending *pending)
{
    jobs_release(pending);
    turn_reported(pending);
    correlation_release(thread, &pending->event.correlation);
    pending_release(pending);
    state.in_flight--;
}

size_t completion_in_flight(void)
{
    return state.in_flight;
}

void completion_after_fork(void)
{
    state = (struct state){.settling_lock = PTHREAD_MUTEX_INITIALIZER};
}
