// Turning finished device work into records.
//
// It takes two steps, each with a lock. Settling reads the device's times and completes the storage
// entries; it runs no callback and never waits, so the program's threads may do it. Delivering
// writes the buffers and runs the callbacks, in order of settling, and may be held up by a tool.
// One thread does both about every millisecond while work is in flight, and sleeps otherwise.
#pragma once

#include "sdk/hsa/pending.h"

// Begins the storage entries of work that is about to be submitted, and counts it as in flight.
void completion_expect(struct thread *thread, struct pending *pending);

// The settling lock, which the next two need.
void completion_lock(void);
void completion_unlock(void);

// `times` are the runtime's, or zeros if it has none.
void completion_finish(struct thread *thread, struct pending *pending,
                       hsa_amd_profiling_dispatch_time_t times);

// For work that will never finish. Its storage entries stay as they are.
void completion_abandon(struct pending *pending);

// For work that the runtime refused. It takes no lock and runs the last callback.
void completion_cancel(struct thread *thread, struct pending *pending);

void completion_settle(void);
void completion_collect(void);
size_t completion_in_flight(void);

void completion_after_fork(void);
