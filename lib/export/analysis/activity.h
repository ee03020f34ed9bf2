// What one process and its GPUs did, gathered from its events as they are exported.
#pragma once

#include "export/analysis/sweep.h"

struct activity {
    const struct trace *trace;
    uint32_t traced;   // the groups that were asked for, and that no cut has removed
    bool follows_hip;  // its calls stand for the copies and allocations that they make
    bool is_disturbed; // counters or thread trace made its kernels wait for the profiler
    uint64_t small_copy_bytes, scratch_allocations, scratch_allocation_time;
    struct sweep sweep;

    uint32_t followed; // groups
    struct window window;
    struct map subject_numbers, threads; // from 1; and only for their count
    uint64_t latest_thread;
    uint64_t graph_launch; // the latest one's correlation id, which its kernels share
    bool awaits_launch;    // there has been none since a wait for the whole device
};

// These three return false when memory runs out. Close it either way.
bool activity_open(struct activity *activity, const struct trace *trace, uint32_t kept_groups);
bool activity_add(struct activity *activity, const struct event *event);
bool activity_end(struct activity *activity);

// Takes one that is zeroed, too.
void activity_close(struct activity *activity);
