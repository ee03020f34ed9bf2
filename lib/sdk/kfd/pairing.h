// Matches the ends of one GPU's migrations, faults and evictions with their starts, in fixed
// memory.
#pragma once

#include "sdk/kfd/line.h"

enum {
    MOST_OPEN_STARTS = 256
};

// A zeroed one is empty.
struct pairing {
    size_t count;
    struct driver_event starts[MOST_OPEN_STARTS]; // the oldest first
};

enum pairing_outcome {
    PAIRING_NOTHING,
    PAIRING_PAIRED,   // `*other` is this end's start
    PAIRING_UNPAIRED, // `*other` will have no partner: it is this end, or an earlier start
};

// Takes any event, in the driver's order.
enum pairing_outcome pairing_add(struct pairing *pairing, const struct driver_event *event,
                                 struct driver_event *other);
