// Settling finished dispatches and copies.
#include "sdk/hsa/completion.h"

#include "sdk/core/incidents.h"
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
    struct fifo settled; // under the lock, like the rest
    size_t settled_count;
    uint64_t last_clock_reading;
    bool is_paused;
} state = {.settling_lock = PTHREAD_MUTEX_INITIALIZER};

struct work_count completion_count;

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
__attribute__((noinline)) static void set_checked_times(struct pending *pending, uint64_t start,
                                                        uint64_t end)
{
    uint64_t earliest = *pending_start(pending) + 1;
    uint64_t latest = state.last_clock_reading = clock_now_ordered();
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

static void add_to_settled(struct pending *pending)
{
    pending->is_written = false;
    fifo_push(&state.settled, &pending->link);
    state.settled_count++;
}

static inline bool take_plausible_times(struct pending *pending, uint64_t start, uint64_t end)
{
    if (start <= *pending_start(pending) || end <= start || end > state.last_clock_reading)
        return false;
    *pending_start(pending) = start;
    *pending_end(pending) = end;
    return true;
}

// Apart, so that the usual case saves no registers.
__attribute__((noinline)) static void
finish_with_extras(struct thread *thread, struct pending *pending, uint64_t start, uint64_t end)
{
    if (pending->program_signal.handle)
        signal_times_resolve(pending, start, end);
    if (!take_plausible_times(pending, start, end))
        set_checked_times(pending, start, end);
    if (pending->event.listeners->has_storage)
        event_finish_notes(thread, &pending->event, &pending->record, pending_record_size(pending),
                           ROCPROFILER_EXT_ENTRY_FINISHED);
    if (pending->jobs.first)
        jobs_finish(thread, pending);
}

void completion_finish(struct thread *thread, struct pending *pending, uint64_t start, uint64_t end)
{
    add_to_settled(pending);
    if (pending->event.listeners->has_storage || pending->jobs.first ||
        !take_plausible_times(pending, start, end))
        finish_with_extras(thread, pending, start, end);
    else if (pending->program_signal.handle)
        signal_times_resolve(pending, start, end);
}

void completion_abandon(struct pending *pending)
{
    if (pending->program_signal.handle)
        signal_times_resolve(pending, 0, 0);
    incident_count(&work_unfinished, 1);
    add_to_settled(pending);
}

void completion_settle(void)
{
    if (!completion_in_flight())
        return;
    int saved_errno = errno;
    struct thread makeshift; // kernels wait at their gates for this, even if memory has run out
    struct thread *thread = thread_borrow(&makeshift);
    completion_lock();
    if (!state.is_paused)
        dispatches_settle(thread);
    completion_unlock();
    thread_give_back(&makeshift);
    errno = saved_errno;
}

void completion_pause(bool is_paused)
{
    completion_lock();
    state.is_paused = is_paused;
    completion_unlock();
}

bool completion_is_paused(void)
{
    return state.is_paused;
}

size_t completion_take_settled(struct fifo *line)
{
    completion_lock();
    size_t count = state.settled_count;
    fifo_take_over(line, &state.settled);
    state.settled_count = 0;
    completion_unlock();
    return count;
}

void completion_let_go(struct thread *thread, struct pending *pending)
{
    if (pending->jobs.first)
        jobs_release(pending);
    if (pending->has_gate)
        turn_reported(pending);
    correlation_release(thread, &pending->event.correlation);
    pending_release(pending);
    completion_count.in_flight--;
}

void completion_after_fork(void)
{
    state = (struct state){.settling_lock = PTHREAD_MUTEX_INITIALIZER};
    completion_count.in_flight = 0;
}
