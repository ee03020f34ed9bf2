// Each GPU's performance monitor: the counters of its blocks, and their registers.
//
// A GPU counts, whatever the queue, from when CP_PERFMON_CNTL starts it until it stops it. Result
// registers hold what the counters had when that register last sampled them.
//
// Used under the processor's lock, but for the last two functions.
#pragma once

#include "softgpu/perf/events.h"

// `gfx_index` is the value of GRBM_GFX_INDEX. These return false if the register is not ours.
bool monitor_write(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t value);
bool monitor_read(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t *value);

// What one engine's SQ is counting, for a thread trace to sample.
struct sq_selection {
    uint32_t control, selects[MAX_BLOCK_SLOTS];
    const struct event *events[MAX_BLOCK_SLOTS]; // NULL where a slot counts nothing
};

// Returns false unless it is counting.
bool monitor_sq_selection(unsigned gpu, unsigned engine, struct sq_selection *selection);

// Bit n is set while GPU n counts.
unsigned monitor_counting_gpus(void);

// Tells which GPUs have a dispatch, once every queue has gone as far as it can. The others are
// idle, and their cycles follow the clock.
void monitor_set_busy_gpus(unsigned gpus);

void monitor_reset_after_fork(void);

// Any thread may add to a GPU's totals between these. While the GPU does not count, the first
// returns NULL and the second must not be called.
struct totals *monitor_lock_totals(unsigned gpu);
void monitor_unlock_totals(unsigned gpu);
