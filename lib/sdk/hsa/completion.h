// Settling finished device work: reading the device's times and completing the storage entries. It
// runs no callback and never waits, so the program's threads may do it. collector.h does the rest.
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

// For work that will never finish. Its storage entries stay as they are, and it has no end time.
void completion_abandon(struct pending *pending);

// Settles the dispatches that have finished, unless that is paused.
void completion_settle(void);
void completion_pause(bool is_paused);

// The work that has been settled since the last call, oldest first.
struct node *completion_take_settled(void);

// The last step for all work that was expected.
void completion_let_go(struct thread *thread, struct pending *pending);

// How much has been expected and not let go.
size_t completion_in_flight(void);

void completion_after_fork(void);
