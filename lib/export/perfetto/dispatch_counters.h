// Gives each traced dispatch its counters, which the journal has in another place.
#pragma once

#include "export/sorter/sorter.h"
#include "export/trace.h"

// It is shown a process's traced and counted dispatches, and then asked about the traced ones in
// the same order.
struct dispatch_counters {
    struct sorter by_id, by_position;
    uint64_t position; // among the traced dispatches
    struct sorted_item next;
    bool has_next;
    value_array sums;
};

void dispatch_counters_init(struct dispatch_counters *counters, struct output_set *outputs);
void dispatch_counters_survey(struct dispatch_counters *counters, const struct event *event);

// Between the two readings.
void dispatch_counters_join(struct dispatch_counters *counters);

// Those of the next traced dispatch, or NULL if it was not counted.
const value_array *dispatch_counters_next(struct dispatch_counters *counters);

// Leaves it ready for another process. Returns the first errno that it met, or 0.
int dispatch_counters_clear(struct dispatch_counters *counters);
