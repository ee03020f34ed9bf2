// Binding a counter to its GPU: finding what its names mean, its shape and the events that it
// needs. The caller holds the catalogs' lock.
#pragma once

#include "sdk/counter_model/catalog.h"

// Does nothing for a counter that is bound. Reports a failure with counter_error.
rocprofiler_status_t counter_bind(struct counter *counter);

// Frees what binding made.
void counter_unbind(struct counter *counter);

// The event that a bound hardware counter, or an accumulation of it, reads.
struct block_event counter_event(const struct counter *hardware,
                                 enum aqlprofile_accumulation accumulation);

// Returns the number of events in the set if it lacks this one.
size_t event_set_find(const struct event_set *set, struct block_event event);

// Adds those that `set` lacks. Returns false when memory runs out.
bool event_set_merge(struct event_set *set, const struct event_set *more);
