// Interrupts waves and runs the runtime's trap handler on them.
//
// The handler runs to its end at once. So no wave is inside it between turns, and a runtime that
// waits for the samples in progress never waits for a wave that is parked.
#include "softgpu/shader/host_trap.h"

#include "softgpu/shader/wave.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    // In the pair at TTMP_PC, above the address.
    PC_TRAP_ID = 48,
    PC_HOST_TRAP = 56,
    HANDLER_MAX_INSTRUCTIONS = 100000, // ROCr's takes about a hundred
    INSTRUCTIONS_PER_SLEEP_UNIT = 16,  // s_sleep counts 64 cycles, and an instruction takes four
    NRAND48_BITS = 31,
};

static uint64_t choose_point(struct trap_timer *timer)
{
    uint64_t high = nrand48(timer->random), low = nrand48(timer->random);
    return (high << NRAND48_BITS | low) % timer->period;
}

void trap_timer_set(struct trap_timer *timer, uint64_t period, uint64_t seed)
{
    timer->period = period;
    memcpy(timer->random, &seed, sizeof timer->random);
    if (period)
        timer->until_trap = timer->point = choose_point(timer);
}

static void begin_next_period(struct trap_timer *timer)
{
    uint64_t rest = timer->period - timer->point;
    timer->point = choose_point(timer);
    timer->until_trap = rest + timer->point;
}

void workgroup_set_timer(struct workgroup *group, struct trap_timer *timer)
{
    group->timer = timer->period && timer->handler ? timer : NULL;
}

// What the hardware and then the driver's first-level handler do before the runtime's begins.
static void enter_handler(struct wave *wave, const struct trap_timer *timer)
{
    wave->is_in_handler = true;
    wave_set_pair(wave, TTMP_PC,
                  wave->pc | (uint64_t)TRAP_ID_HOST << PC_TRAP_ID | UINT64_C(1) << PC_HOST_TRAP);
    wave->sgpr[TTMP_STATUS] = wave_status(wave);
    wave_set_pair(wave, TTMP_HANDLER, timer->handler);
    wave_set_pair(wave, TTMP_MEMORY, timer->memory);
    wave->scc = true; // from testing that there is a handler
    wave->pc = timer->handler & -sizeof(uint32_t);
    wave->state = WAVE_READY;
}

static void run_handler(struct wave *wave, uint64_t code_generation)
{
    unsigned left = HANDLER_MAX_INSTRUCTIONS;
    while (left && (wave->state == WAVE_READY || wave->state == WAVE_SLEEPING)) {
        wave->state = WAVE_READY;
        left -= wave_run(wave, code_generation, left);
    }
}

// The user knows the kernel's code, not the handler's, so the fault is placed in the kernel.
static void blame_handler(struct wave *wave, uint64_t interrupted_pc)
{
    struct shader_fault *fault = &wave->group->fault;
    char text[sizeof fault->instruction] = "the trap handler did not return";
    if (wave->state == WAVE_FAULTED)
        snprintf(text, sizeof text, "the trap handler's %.70s", fault->instruction);
    else
        wave_fault(wave, SHADER_FAULT_TRAP, 0);
    memcpy(fault->instruction, text, sizeof text);
    fault->pc = interrupted_pc;
    fault->trap_id = TRAP_ID_HOST;
}

static void take_trap(struct wave *wave, uint64_t code_generation)
{
    struct workgroup *group = wave->group;
    struct shader_observer *observer = group->observer;
    enum wave_state state = wave->state;
    uint64_t pc = wave->pc;

    group->observer = NULL;
    enter_handler(wave, group->timer);
    run_handler(wave, code_generation);
    group->observer = observer;
    if (wave->state == WAVE_LEFT_HANDLER)
        wave->state = state;
    else if (wave->state != WAVE_ENDED)
        blame_handler(wave, pc);
    begin_next_period(group->timer);
}

// The wave's next turn may come at once, but the timer is told of the whole sleep.
static void pass_sleep(struct wave *wave, uint64_t code_generation)
{
    struct trap_timer *timer = wave->group->timer;
    uint64_t left = (uint64_t)wave->sleep_units * INSTRUCTIONS_PER_SLEEP_UNIT;
    while (left > timer->until_trap && wave->state == WAVE_SLEEPING) {
        left -= timer->until_trap;
        take_trap(wave, code_generation);
    }
    timer->until_trap -= MIN(left, timer->until_trap);
}

unsigned wave_run_with_traps(struct wave *wave, uint64_t code_generation, unsigned limit)
{
    struct trap_timer *timer = wave->group->timer;
    unsigned executed = 0;
    while (executed < limit && wave->state == WAVE_READY) {
        if (timer->until_trap == 0)
            take_trap(wave, code_generation);
        unsigned count = wave_run(wave, code_generation, MIN(limit - executed, timer->until_trap));
        timer->until_trap -= count;
        executed += count;
    }
    if (wave->state == WAVE_SLEEPING)
        pass_sleep(wave, code_generation);
    return executed;
}
