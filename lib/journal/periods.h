// Collection periods: when recording is on, as a function of the time since a run began.
#pragma once

#include "base/array.h"

#include <stdint.h>

// Times are in nanoseconds. A period waits and then records, `repeat` times or, if that is 0, for
// ever. Then the next one begins.
struct period {
    uint64_t delay, duration, repeat;
};
typedef ARRAY_OF(struct period) period_array;

// Reads "DELAY:DURATION:REPEAT;...". Returns false if it is malformed, or memory runs out.
bool periods_parse(const char *text, period_array *periods);

#define PHASE_ENDLESS UINT64_MAX

struct phase {
    bool is_on;
    uint64_t end; // later than the time that was asked about; the next phase may be alike
};

struct phase periods_phase_at(const period_array *periods, uint64_t elapsed);
