// The HSA runtime as the SDK sees it: its functions as they were before we touched its tables, and
// its agents.
#pragma once

#include "sdk/core/table.h"

#include <rocprofiler/agent.h>

#include <hsa/amd_hsa_signal.h>
#include <stdatomic.h>

#define HSA(function) ORIGINAL(function)

// A process has only so many events. The runtime's waits spin on a signal that got none.
static inline bool signal_has_interrupt(hsa_signal_t signal)
{
    return ((const amd_signal_t *)signal.handle)->event_mailbox_ptr;
}

// Learns the runtime's agents and clock. Called before any hook can run.
void runtime_survey(void);

// For a runtime that has shut down without warning: from now on its signals are not touched, and
// seem never to complete. Its other functions refuse by themselves.
void runtime_has_gone(void);

// Whether that has happened since the last survey.
extern atomic_bool runtime_is_gone __attribute__((visibility("hidden")));

// Returns NULL for an agent that the driver's topology does not have.
const rocprofiler_agent_t *agent_of(hsa_agent_t agent);

// The other way: a handle of 0 for an agent that the runtime hides.
hsa_agent_t runtime_agent_of(const rocprofiler_agent_t *agent);

// The agent that has a memory pool or region, or a handle of 0.
rocprofiler_agent_id_t owner_of_pool(uint64_t pool);

// The first CPU, or a handle of 0.
hsa_agent_t host_agent(void);

// Converts a time that the runtime's profiling functions gave.
uint64_t system_ticks_to_ns(uint64_t ticks);

// The other way.
uint64_t ns_to_system_ticks(uint64_t ns);
