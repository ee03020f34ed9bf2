// The host's trap, which samples program counters: a timer that counts what waves execute, and
// sends one of them through the runtime's trap handler whenever it expires.
#pragma once

#include <stdint.h>

struct wave;
struct workgroup;

enum {
    TRAP_ID_HOST = 4,
};

// Time is counted in instructions. Each period has one trap, at a random point, so every
// instruction has the same chance and no loop can keep step. Used by one thread at a time.
struct trap_timer {
    uint64_t handler, memory; // TBA and TMA, as the runtime gave them to the driver
    uint64_t period;          // 0 while stopped
    uint64_t point;           // of the next trap, in its period
    uint64_t until_trap;
    unsigned short random[3];
};

// `period` is below 2^48. 0 stops the timer.
void trap_timer_set(struct trap_timer *timer, uint64_t period, uint64_t seed);

// The timer that the workgroup's waves advance from now on. It has none when it starts.
void workgroup_set_timer(struct workgroup *group, struct trap_timer *timer);

// As wave_run, with traps. The handler's instructions take no time and are not counted.
unsigned wave_run_with_traps(struct wave *wave, uint64_t code_generation, unsigned limit);
