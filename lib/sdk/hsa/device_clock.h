// A GPU's clock ticks as nanoseconds of CLOCK_BOOTTIME.
//
// The runtime converts a tick under a lock, in some 160 instructions. Its answers lie on a line, so
// it is asked for two points, and ticks within about a millisecond of the later one follow that.
#pragma once

#include "sdk/hsa/runtime.h"

enum {
    DEVICE_CLOCK_REACH = 1 << 16, // in ticks, of which there are 25 to 100 million a second
};

// For one thread at a time. A zeroed one has no line yet.
struct device_clock {
    uint64_t tick, ns;
    int64_t ns_per_reach;
};

uint64_t device_clock_ask_runtime(struct device_clock *clock, hsa_agent_t gpu, uint64_t tick);

// Gives 0 for 0, which is what a signal holds that the device has not stamped.
static inline uint64_t device_clock_ns(struct device_clock *clock, hsa_agent_t gpu, uint64_t tick)
{
    int64_t distance = (int64_t)(tick - clock->tick);
    if (__builtin_expect(distance < -DEVICE_CLOCK_REACH || distance > DEVICE_CLOCK_REACH ||
                             !clock->ns_per_reach,
                         0))
        return device_clock_ask_runtime(clock, gpu, tick);
    return clock->ns + distance * clock->ns_per_reach / DEVICE_CLOCK_REACH;
}
