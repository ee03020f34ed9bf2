// A GPU's clock ticks as nanoseconds of CLOCK_BOOTTIME.
//
// The runtime converts a tick under a lock, in some 160 instructions. Its answers lie on a line, so
// it is asked for two points, and ticks within about a millisecond of the later one follow that.
// The line jumps by some microseconds whenever the runtime compares its clocks afresh, which a
// late tick makes it do. That must not happen between a kernel's two times.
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

struct device_times {
    uint64_t start, end;
};

static inline bool device_clock_reaches(const struct device_clock *clock, uint64_t tick)
{
    int64_t distance = (int64_t)(tick - clock->tick);
    return distance >= -DEVICE_CLOCK_REACH && distance <= DEVICE_CLOCK_REACH && clock->ns_per_reach;
}

static inline uint64_t device_clock_follow(const struct device_clock *clock, uint64_t tick)
{
    return clock->ns + (int64_t)(tick - clock->tick) * clock->ns_per_reach / DEVICE_CLOCK_REACH;
}

struct device_times device_clock_ask_runtime(struct device_clock *clock, hsa_agent_t gpu,
                                             struct device_times ticks);

// Both times come from one line. Gives 0 for 0, which is what a signal holds that the device has
// not stamped.
static inline struct device_times device_clock_ns(struct device_clock *clock, hsa_agent_t gpu,
                                                  struct device_times ticks)
{
    if (__builtin_expect(!device_clock_reaches(clock, ticks.end) ||
                             !device_clock_reaches(clock, ticks.start),
                         0))
        return device_clock_ask_runtime(clock, gpu, ticks);
    return (struct device_times){device_clock_follow(clock, ticks.start),
                                 device_clock_follow(clock, ticks.end)};
}
