// The events that a counter can select, and the quantity behind each.
#pragma once

#include "softgpu/perf/totals.h"

enum event_source {
    ABSENT,         // not modelled
    NEVER,          // nothing that this GPU does causes it
    UNITS,          // a unit_quantity, over the compute units that the block's instance serves
    UNITS_IN_QUADS, // the same, in fours
    LEVEL,          // how many are under way; the unit_quantity is its sum over all cycles
    PREVIOUS_SLOT,  // that sum, for the level in the slot before
    ENGINE,
    CHANNEL, // a channel_quantity
    GPU,     // a gpu_quantity
};

struct event {
    enum counter_block_id block;
    unsigned id;
    const char *name;
    enum event_source source;
    unsigned quantity;
};

// Returns NULL for an event that is not modelled, and warns the first time that it is selected.
// Called by one thread at a time.
const struct event *event_select(enum counter_block_id block, unsigned id);
