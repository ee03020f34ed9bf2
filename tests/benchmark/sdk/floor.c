// What no tracer can do without: clocks, and a counter that all threads share.
#include "meter.h"

#include "base/clock.h"

static struct {
    _Alignas(64) _Atomic uint64_t value;
} counter;

static inline void read_ticks(void)
{
#ifdef __x86_64__
    __builtin_ia32_rdtsc();
#else
    clock_read(CLOCK_BOOTTIME);
#endif
}

static void read_clock(uint64_t count)
{
    while (count--)
        clock_read(CLOCK_BOOTTIME);
}

static void read_ticks_twice(uint64_t count)
{
    while (count--) {
        read_ticks();
        read_ticks();
    }
}

static void add(uint64_t count)
{
    while (count--)
        atomic_fetch_add_explicit(&counter.value, 1, memory_order_relaxed);
}

// In a tight loop a core keeps the counter's line for many adds. Between timed calls it does not.
static void add_between_ticks(uint64_t count)
{
    while (count--) {
        atomic_fetch_add_explicit(&counter.value, 1, memory_order_relaxed);
        read_ticks();
        read_ticks();
    }
}

int main(void)
{
    meter_serve((const struct work[]){{"clock", read_clock},
                                      {"ticks", read_ticks_twice},
                                      {"add", add},
                                      {"add+ticks", add_between_ticks},
                                      {0}});
    return 0;
}
