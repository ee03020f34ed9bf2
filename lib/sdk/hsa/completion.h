// Settling finished device work: reading the device's times and completing the storage entries. It
// runs no callback and never waits, so the program's threads may do it. collector.h does the rest.
#pragma once

#include "base/clock.h"
#include "sdk/hsa/collector.h"
#include "sdk/hsa/pending.h"

// How much has been expected and not let go, on a cache line of its own.
extern struct work_count {
    _Alignas(CACHE_LINE_BYTES) _Atomic size_t in_flight;
} completion_count __attribute__((visibility("hidden")));

static inline size_t completion_in_flight(void)
{
    return completion_count.in_flight;
}

// Begins the storage entries of work that is about to be submitted, and counts it as in flight.
static inline void completion_expect(struct thread *thread, struct pending *pending,
                                     size_t record_size)
{
    *pending_start(pending) = clock_now();
    if (pending->event.listeners->has_storage)
        event_note(thread, &pending->event, &pending->record, record_size, NULL);
    completion_count.in_flight++;
    collector_wake();
}

// The settling lock, which the next two need.
void completion_lock(void);
void completion_unlock(void);

// The times are the device's, in nanoseconds; or zeros if it has none.
void completion_finish(struct thread *thread, struct pending *pending, uint64_t start,
                       uint64_t end);

// For work that will never finish. Its storage entries stay as they are, and it has no end time.
void completion_abandon(struct pending *pending);

// Settles the dispatches that have finished, unless that is paused.
void completion_settle(void);
void completion_pause(bool is_paused);

// Needs the lock. While it is, the runtime may be freeing its signals.
bool completion_is_paused(void);

// Moves the work that has been settled to the end of `line`, and returns how much that is.
size_t completion_take_settled(struct fifo *line);

// The last step for all work that was expected.
void completion_let_go(struct thread *thread, struct pending *pending);

void completion_after_fork(void);
