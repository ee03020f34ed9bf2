// The driver's table of sampling methods. The driver itself is not asked: that would make every
// process that lists the agents one of its clients, and wake each sleeping GPU.
#include "sdk/agent/sampling.h"

#include <rocprofiler/pc_sampling.h>

static const struct rocprofiler_pc_sampling_configuration_s ways[] = {
    {ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP, ROCPROFILER_PC_SAMPLING_UNIT_TIME, 1, SIZE_MAX,
     ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_NONE},
    {ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC, ROCPROFILER_PC_SAMPLING_UNIT_CYCLES, 256, 1u << 31,
     ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_INTERVAL_POW2},
};

static size_t count_of_ways(uint32_t gfx_target_version)
{
    switch (gfx_target_version) {
    case 90010: // gfx90a
        return 1;
    case 90400:
    case 90401:
    case 90402:
    case 90500:
        return 2;
    default:
        return 0;
    }
}

void agent_list_sampling(rocprofiler_agent_t *agent)
{
    agent->num_pc_sampling_configs = count_of_ways(agent->gfx_target_version);
    agent->pc_sampling_configs = agent->num_pc_sampling_configs ? ways : NULL;
}
