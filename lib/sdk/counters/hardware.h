// Each GPU's one set of counters: what it counts, and what it needs to see every queue. Any thread
// may call these functions.
#pragma once

#include <rocprofiler/agent.h>

#include <stdbool.h>

// Loads aqlprofile, and warns if it is missing. The other functions need a true result; false means
// that memory ran out.
bool hardware_prepare(void);

// Under the settling lock: the number of the dispatch that last started them.
uint64_t *hardware_last_count(const rocprofiler_agent_t *gpu);

// A queue's waves are counted only once it has been told so; this tells each of the program's.
bool hardware_enable_queues(void);

// Asks the driver, once, for the GPU's profiler lock, which extends that to other processes'
// queues. A refusal is a warning.
void hardware_lock(const rocprofiler_agent_t *gpu);

// For a runtime that is about to stop.
void hardware_detach(void);

void hardware_after_fork(void);
