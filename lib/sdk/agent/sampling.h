// The ways in which each kind of chip can sample, for the early PC-sampling interface.
#pragma once

#include <rocprofiler/agent.h>

void agent_list_sampling(rocprofiler_agent_t *agent);
