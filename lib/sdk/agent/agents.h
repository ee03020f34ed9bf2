// The machine's agents, read from the driver once, when they are first asked for.
#pragma once

#include "base/array.h"

#include <rocprofiler/agent.h>

struct agent {
    rocprofiler_agent_t public;
    // The runtime leaves out GPUs that it cannot open, and numbers the other nodes from 0.
    bool is_accessible;
};

struct agents {
    ARRAY_OF(struct agent) list;
    bool is_complete; // false if memory ran out
};

// In the order of their logical node ids.
const struct agents *all_agents(void);

// Returns NULL if there is none.
const rocprofiler_agent_t *agent_with_id(rocprofiler_agent_id_t id);

// The agent that the HSA runtime numbers `node`, or NULL.
const rocprofiler_agent_t *agent_at_runtime_node(uint32_t node);
