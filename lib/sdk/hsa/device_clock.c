// Taking the line of a GPU's clock from the runtime.
#include "sdk/hsa/device_clock.h"

static uint64_t converted(hsa_agent_t gpu, uint64_t tick)
{
    uint64_t system_ticks;
    return HSA(hsa_amd_profiling_convert_tick_to_system_domain)(gpu, tick, &system_ticks)
               ? 0
               : system_ticks_to_ns(system_ticks);
}

uint64_t device_clock_ask_runtime(struct device_clock *clock, hsa_agent_t gpu, uint64_t tick)
{
    // The later point comes first, since it may make the runtime compare its clocks afresh.
    uint64_t ns = tick ? converted(gpu, tick) : 0;
    uint64_t earlier =
        ns && tick > DEVICE_CLOCK_REACH ? converted(gpu, tick - DEVICE_CLOCK_REACH) : 0;
    if (earlier && earlier < ns)
        *clock = (struct device_clock){tick, ns, (int64_t)(ns - earlier)};
    return ns;
}
