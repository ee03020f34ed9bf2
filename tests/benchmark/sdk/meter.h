// The part of a benchmark's program that the driver talks to; workers.py is the other end.
//
// The program first prints its process id. Then each line of input, "WORK MODE THREADS COUNT", has
// so many threads do one of its works COUNT times each, while the tool listens in that mode. The
// answer is a line with the process's processor time, the elapsed time, and the events that the
// tool got. Under callgrind, each request also makes a dump of its own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A list of these ends with a zeroed one.
struct work {
    const char *name;
    void (*repeat)(uint64_t count);
};

// Answers requests until the input ends.
void meter_serve(const struct work *works);

// Ends the program unless the status is 0.
void meter_require(int status, const char *step);

// Defined by a preloaded tool or by the program, unless the only mode is "plain". The meter times
// the work and `deliver`. `stop` returns the number of events since `start`.
#define METER_HOOK __attribute__((weak, visibility("default")))
METER_HOOK bool listener_start(const char *mode);
METER_HOOK void listener_deliver(void);
METER_HOOK uint64_t listener_stop(void);
