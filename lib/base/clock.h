// CLOCK_BOOTTIME in nanoseconds, read from the TSC where the kernel trusts it.
//
// The TSC reading is (tsc * scale) + offset. The scale is set a little slow, by more than NTP may
// slow the real clock, so the reading only ever falls behind. Whoever finds it older than a tenth
// of a millisecond compares it with the real clock and raises the offset. An offset that only rises
// keeps time from going backwards, between threads too, with no lock.
#pragma once

#include "base/cache_line.h"

#include <stdatomic.h>
#include <stdint.h>
#include <time.h>

#define NS_PER_US UINT64_C(1000)
#define NS_PER_MS UINT64_C(1000000)
#define NS_PER_S UINT64_C(1000000000)

struct clock_line {
    _Alignas(CACHE_LINE_BYTES) _Atomic uint64_t
        valid_until;        // a TSC value; 0 while the TSC is not in use
    _Atomic uint64_t scale; // nanoseconds per tick, times 2^64: a TSC below 1 GHz is not used
    _Atomic int64_t offset;
};
extern struct clock_line clock_line __attribute__((visibility("hidden")));

static inline uint64_t clock_read(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * NS_PER_S + (uint64_t)now.tv_nsec;
}

static inline struct timespec clock_timespec(uint64_t ns)
{
    return (struct timespec){.tv_sec = (time_t)(ns / NS_PER_S), .tv_nsec = (long)(ns % NS_PER_S)};
}

static inline uint64_t clock_scale_ticks(uint64_t ticks, uint64_t scale)
{
    return (uint64_t)(((unsigned __int128)ticks * scale) >> 64);
}

// Lets clock_now use the TSC from now on, if the kernel does. Reads a file.
void clock_enable_tsc(void);

uint64_t clock_resynchronise(void);

static inline uint64_t clock_now(void)
{
#ifdef __x86_64__
    // Pairs with the release in clock_resynchronise, which follows its stores to scale and offset.
    uint64_t valid_until = atomic_load_explicit(&clock_line.valid_until, memory_order_acquire);
    uint64_t ticks = __builtin_ia32_rdtsc();
    if (__builtin_expect(ticks < valid_until, 1))
        return clock_scale_ticks(ticks,
                                 atomic_load_explicit(&clock_line.scale, memory_order_relaxed)) +
               atomic_load_explicit(&clock_line.offset, memory_order_relaxed);
#endif
    return clock_resynchronise();
}

// The processor may read the TSC a little ahead of the loads before it. This waits for them, so the
// result is no earlier than any time that another thread took and this one has since heard from.
static inline uint64_t clock_now_ordered(void)
{
#ifdef __x86_64__
    __builtin_ia32_lfence();
#endif
    return clock_now();
}
