// What the probe does on a GPU. Each function gives up, having told why, if anything fails.
#pragma once

#include "../protocol.h"
#include "rocm.h"

// Comes before HSA is started, as in a HIP program.
void start_hip(void);

// These take a GPU of a runtime that has started.
void launch_through_hsa(const struct gpu *gpu, const struct launches *launches);
void launch_through_hip(const struct gpu *gpu);
void copy_both_ways(const struct gpu *gpu);

// The kernel's code object for that GPU.
const void *workload_code(const struct gpu *gpu, const struct launches *launches, size_t *size);
