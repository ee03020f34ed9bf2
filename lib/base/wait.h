// Waiting with a bound. Deadlines are in nanoseconds of CLOCK_MONOTONIC.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_DEADLINE UINT64_MAX

uint64_t deadline_in(uint64_t ns);
bool deadline_has_passed(uint64_t deadline);

// These two return false at the deadline. No wait here is a cancellation point: a thread cancelled
// inside one would end with locks held, in a call that the program does not expect to cancel.
bool lock_until(pthread_mutex_t *mutex, uint64_t deadline);
bool wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t deadline);

void sleep_for(uint64_t ns);

// Between these two the thread is not cancelled, whatever it calls.
static inline int cancellation_defer(void)
{
    int before;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before);
    return before;
}

static inline void cancellation_restore(int before)
{
    pthread_setcancelstate(before, NULL);
}

// A condition variable that a waiter need never come back from. glibc's makes a later broadcast
// wait for one whose signal handler has called exit. A zeroed one is ready.
struct beacon {
    _Atomic uint32_t flashes;
    bool is_watched;
};

// Call these two under the lock that guards the condition.
uint32_t beacon_watch(struct beacon *beacon);
void beacon_flash(struct beacon *beacon);

// Sleeps, without that lock, until a flash after the watch. It may end early. False at the
// deadline.
bool beacon_wait(struct beacon *beacon, uint32_t watch, uint64_t deadline);

// Where one thread sleeps while it has no work. Ringing for a thread that is awake costs one load.
struct bell {
    _Atomic uint32_t asleep;
};

// Sleeps until the bell is rung, unless `has_work` says otherwise after the sleep is announced.
void bell_wait(struct bell *bell, bool (*has_work)(void *), void *argument);

void bell_wake(struct bell *bell);

// Call after making the work visible with a sequentially consistent operation.
static inline void bell_ring(struct bell *bell)
{
    if (atomic_load(&bell->asleep))
        bell_wake(bell);
}
