// Waiting with a bound.
#include "base/wait.h"

#include "base/clock.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

uint64_t deadline_in(uint64_t ns)
{
    return clock_read(CLOCK_MONOTONIC) + ns;
}

bool deadline_has_passed(uint64_t deadline)
{
    return clock_read(CLOCK_MONOTONIC) >= deadline;
}

// POSIX times these waits by the wall clock, which may be set; so they wait in short steps.
static struct timespec next_step(uint64_t deadline)
{
    uint64_t now = clock_read(CLOCK_MONOTONIC), left = deadline > now ? deadline - now : 0;
    return clock_timespec(clock_read(CLOCK_REALTIME) + (left < NS_PER_S ? left : NS_PER_S));
}

bool lock_until(pthread_mutex_t *mutex, uint64_t deadline)
{
    do {
        struct timespec until = next_step(deadline);
        if (!pthread_mutex_timedlock(mutex, &until))
            return true;
    } while (!deadline_has_passed(deadline));
    return false;
}

bool wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t deadline)
{
    int cancellation = cancellation_defer();
    if (deadline == NO_DEADLINE) {
        pthread_cond_wait(condition, mutex);
    } else {
        struct timespec until = next_step(deadline);
        pthread_cond_timedwait(condition, mutex, &until);
    }
    cancellation_restore(cancellation);
    return deadline == NO_DEADLINE || !deadline_has_passed(deadline);
}

void sleep_for(uint64_t ns)
{
    int saved_errno = errno;
    struct timespec duration = clock_timespec(ns);
    syscall(SYS_nanosleep, &duration, NULL);
    errno = saved_errno;
}

uint32_t beacon_watch(struct beacon *beacon)
{
    beacon->is_watched = true;
    return beacon->flashes;
}

void beacon_flash(struct beacon *beacon)
{
    if (!beacon->is_watched)
        return;
    beacon->is_watched = false;
    beacon->flashes++;
    syscall(SYS_futex, &beacon->flashes, FUTEX_WAKE_PRIVATE, INT_MAX);
}

bool beacon_wait(struct beacon *beacon, uint32_t watch, uint64_t deadline)
{
    int saved_errno = errno;
    struct timespec until = clock_timespec(deadline);
    syscall(SYS_futex, &beacon->flashes, FUTEX_WAIT_BITSET_PRIVATE, watch,
            deadline == NO_DEADLINE ? NULL : &until, NULL, FUTEX_BITSET_MATCH_ANY);
    errno = saved_errno;
    return deadline == NO_DEADLINE || !deadline_has_passed(deadline);
}

void bell_wait(struct bell *bell, bool (*has_work)(void *), void *argument)
{
    atomic_store(&bell->asleep, 1);
    if (!has_work(argument))
        syscall(SYS_futex, &bell->asleep, FUTEX_WAIT_PRIVATE, 1, NULL);
    atomic_store(&bell->asleep, 0);
}

void bell_wake(struct bell *bell)
{
    if (atomic_exchange(&bell->asleep, 0))
        syscall(SYS_futex, &bell->asleep, FUTEX_WAKE_PRIVATE, 1);
}
