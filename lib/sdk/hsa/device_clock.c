// Taking the line of a GPU's clock from the runtime.
#include "sdk/hsa/device_clock.h"

static uint64_t converted(hsa_agent_t gpu, uint64_t tick)
{
    uint64_t system_ticks;
    return !tick || HSA(hsa_amd_profiling_convert_tick_to_system_domain)(gpu, tick, &system_ticks)
               ? 0
               : system_ticks_to_ns(system_ticks);
}

struct device_times device_clock_ask_runtime(struct device_clock *clock, hsa_agent_t gpu,
                                             struct device_times ticks)
{
    uint64_t end = converted(gpu, ticks.end); // the latest tick comes first
    uint64_t earlier =
        end && ticks.end > DEVICE_CLOCK_REACH ? converted(gpu, ticks.end - DEVICE_CLOCK_REACH) : 0;
    *clock = earlier && earlier < end
                 ? (struct device_clock){ticks.end, end, (int64_t)(end - earlier)}
                 : (struct device_clock){0};
    uint64_t start = device_clock_reaches(clock, ticks.start)
                         ? device_clock_follow(clock, ticks.start)
                         : converted(gpu, ticks.start);
    return (struct device_times){start, end};
}
