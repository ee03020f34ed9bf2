// The HSA runtime as the SDK sees it: its functions as they were before we touched its tables, and
// its agents.
//
// A program's call passes through up to three layers: the tracing wrapper, a hook of ours, and the
// original. The SDK's own calls go straight to the original, so no tool sees them.
#pragma once

#include "model/domains.h"
#include "model/function_types.h"

#include <rocprofiler/agent.h>

// NULL for a function that this release lacks. Indexed like `operations`.
extern void *hsa_originals[OPERATION_COUNT] __attribute__((visibility("hidden")));

#define HSA(function) ((pointer_to_##function)hsa_originals[INDEX_OF_##function])

// Lists of these end with a zeroed one.
struct hook {
    unsigned index;
    void *function;
};

// The conditional makes the compiler check the hook's type.
// clang-format off
#define HOOK(function, hook) {INDEX_OF_##function, 1 ? (hook) : (pointer_to_##function)0}
// clang-format on

// Learns the runtime's agents and clock. Called before any hook can run.
void runtime_survey(void);

// For a runtime that has shut down without warning: from now on its signals are not touched, and
// seem never to complete. Its other functions refuse by themselves.
void runtime_has_gone(void);

// Returns NULL for an agent that the driver's topology does not have.
const rocprofiler_agent_t *agent_of(hsa_agent_t agent);

// The agent that has a memory pool or region, or a handle of 0.
rocprofiler_agent_id_t owner_of_pool(uint64_t pool);

// The first CPU, or a handle of 0.
hsa_agent_t host_agent(void);

// Converts a time that the runtime's profiling functions gave.
uint64_t system_ticks_to_ns(uint64_t ticks);
