// What rocprofv3-avail prints about GPUs, to stdout. Each function exits if memory runs out.
#pragma once

#include "recorder/counter_plan/gpus.h"

void print_agent(const rocprofiler_agent_v0_t *gpu);
void print_heading(const rocprofiler_agent_v0_t *gpu);
void print_counter_names(const rocprofiler_agent_v0_t *gpu);

// Describes the counters that `names` lists, which ends with NULL; or all, if it lists none.
// Returns false, having said so, if the GPU lacks one.
bool print_counter_details(const rocprofiler_agent_v0_t *gpu, char *const *names);

void print_pc_sampling(const gpu_array *gpus, bool in_detail);
