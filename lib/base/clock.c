// Keeps the TSC reading of clock.h tied to the real clock.
#include "base/clock.h"

#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#define CALIBRATION_NS (10 * NS_PER_MS)
#define VALIDITY_NS (100 * NS_PER_US)
#define SAMPLE_SPREAD_NS 400 // a slower pair of readings was interrupted
#define SLOW_BY_PPM 600      // adjtimex corrects frequency by 500 at most
#define MOST_AHEAD_NS 300

struct clock_line clock_line = {.offset = INT64_MIN};

#ifdef __x86_64__

static atomic_bool tsc_in_use;
static uint64_t first_ticks, first_raw_ns; // written before tsc_in_use is set
static _Atomic uint64_t earliest_answer;   // set when the TSC is given up

static uint64_t ticks_after_earlier_reads(void)
{
    __builtin_ia32_lfence();
    return __builtin_ia32_rdtsc();
}

// The raw clock is neither slewed nor advanced by a suspend, so it gives the TSC's true rate.
static bool sample_raw_clock(uint64_t *ticks, uint64_t *ns)
{
    *ns = clock_read(CLOCK_MONOTONIC_RAW);
    *ticks = ticks_after_earlier_reads();
    return clock_read(CLOCK_MONOTONIC_RAW) - *ns < SAMPLE_SPREAD_NS;
}

void clock_enable_tsc(void)
{
    char source[8] = "";
    int file = open("/sys/devices/system/clocksource/clocksource0/current_clocksource",
                    O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    bool trusted = read(file, source, sizeof source - 1) > 0 && !strcmp(source, "tsc\n");
    close(file);
    for (int tries = 0; trusted && !first_ticks && tries < 8; tries++) {
        uint64_t ticks;
        if (sample_raw_clock(&ticks, &first_raw_ns)) {
            first_ticks = ticks;
            atomic_store(&tsc_in_use, true);
        }
    }
}

static void calibrate(void)
{
    uint64_t ticks, ns, none = 0;
    if (!sample_raw_clock(&ticks, &ns) || ns - first_raw_ns < CALIBRATION_NS ||
        ticks <= first_ticks)
        return;
    unsigned __int128 scale =
        ((unsigned __int128)(ns - first_raw_ns) << 64) / (ticks - first_ticks);
    scale -= scale / 1000000 * SLOW_BY_PPM;
    if (scale <= UINT64_MAX)
        atomic_compare_exchange_strong(&clock_line.scale, &none, (uint64_t)scale);
    else
        atomic_store(&tsc_in_use, false);
}

uint64_t clock_resynchronise(void)
{
    uint64_t now = clock_read(CLOCK_BOOTTIME);
    if (!atomic_load(&tsc_in_use)) {
        uint64_t earliest = atomic_load(&earliest_answer);
        return now > earliest ? now : earliest;
    }
    uint64_t scale = atomic_load(&clock_line.scale);
    if (!scale) {
        calibrate();
        return now;
    }

    // The ticks are read after the clock, so any delay between the two errs towards being behind.
    uint64_t ticks = ticks_after_earlier_reads();
    uint64_t scaled = clock_scale_ticks(ticks, scale);
    int64_t wanted = (int64_t)(now - scaled), offset = atomic_load(&clock_line.offset);
    while (offset < wanted && !atomic_compare_exchange_weak(&clock_line.offset, &offset, wanted)) {
    }
    uint64_t answer = scaled + (offset < wanted ? wanted : offset);

    if (answer > now + MOST_AHEAD_NS) {
        uint64_t later = clock_read(CLOCK_BOOTTIME);
        if (answer > later + MOST_AHEAD_NS) { // the real clock is being slewed hard: follow it
            atomic_store(&earliest_answer, answer);
            atomic_store(&tsc_in_use, false);
        }
        return answer;
    }
    // An interrupted comparison leaves the offset stale, so the line is renewed only after a quick
    // one.
    if (clock_read(CLOCK_BOOTTIME) - now < SAMPLE_SPREAD_NS)
        atomic_store_explicit(&clock_line.valid_until, ticks + (VALIDITY_NS << 32) / (scale >> 32),
                              memory_order_release);
    return answer;
}

#else

void clock_enable_tsc(void)
{
}

uint64_t clock_resynchronise(void)
{
    return clock_read(CLOCK_BOOTTIME);
}

#endif
