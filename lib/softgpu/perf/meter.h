// Runs the workgroups of a dispatch while its GPU counts, and adds what they do to the GPU's
// totals.
#pragma once

#include "softgpu/shader/workgroup.h"

// `capacity` is the number of its waves that one compute unit can hold. The GPU must be counting.
// Returns NULL, with a warning, when memory runs out.
struct meter *meter_create(unsigned gpu, unsigned capacity);

// When none of its workgroups is running. Does nothing with NULL.
void meter_destroy(struct meter *meter);

struct metered_workgroup {
    unsigned compute_unit, work_items;
    bool is_new;                   // this is its first turn
    uint64_t *cycles;              // for the meter to keep from turn to turn; 0 at first
    struct shader_observer *outer; // NULL, or one that is to watch too, and has no inner one
};

// workgroup_run, from any thread.
enum workgroup_state meter_run(struct meter *meter, struct metered_workgroup metered,
                               struct workgroup *group, struct shader_core *core, int64_t *budget);
