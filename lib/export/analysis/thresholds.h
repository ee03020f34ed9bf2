// What counts as a finding. docs/report.md gives the same figures, with their reasons.
#pragma once

#include "base/clock.h"

enum {
    // A finding's time at stake is at least these two; the share is of the process's working time.
    STAKE_MIN_NS = NS_PER_MS,
    STAKE_MIN_PERCENT = 5,

    LOOP_MIN = 10,                  // repeats
    ALLOCATION_TURNS_MIN = 3,       // fewer are phases of a program, each with memory of its own
    ONE_OFFS = 3,                   // so many of the longest are left out, since they may be set-up
    STALL_MIN_NS = 100 * NS_PER_US, // waking from a wait takes less

    // A launch costs 3 to 10 us in HIP, and a few times that from Python.
    TINY_KERNEL_MAX_NS = 20 * NS_PER_US,
    LAUNCH_GAP_MAX_NS = 100 * NS_PER_US,
    RUN_MIN = 20, // kernels
    RUN_IDLE_MIN_PERCENT = 33,

    // At the 25 GB/s of PCIe 4 this takes under 3 us, which is less than it takes to start.
    SMALL_COPY_MAX_BYTES = 64 << 10,
    SMALL_COPIES_MIN = 100,

    SCRATCH_MIN_BYTES = 64, // for each work-item
    SLOW_RANK_MIN_PERCENT = 20,
};
