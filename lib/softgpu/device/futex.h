// Sleeping on a word. Unlike a condition variable this is no cancellation point and leaves nothing
// to undo, which suits code that stands in for a system call.
#pragma once

#include "base/clock.h"

#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#define FUTEX_ANYONE FUTEX_BITSET_MATCH_ANY
#define FUTEX_FOREVER UINT64_MAX

// Sleeps if the word has the expected value, until a wake whose bits meet `bits` or until the
// CLOCK_MONOTONIC deadline. May return early.
static inline void futex_wait(_Atomic uint32_t *word, uint32_t expected, uint64_t deadline,
                              uint32_t bits)
{
    struct timespec until = clock_timespec(deadline);
    syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected,
            deadline == FUTEX_FOREVER ? NULL : &until, NULL, bits);
}

static inline void futex_wake(_Atomic uint32_t *word, uint32_t bits)
{
    syscall(SYS_futex, word, FUTEX_WAKE_BITSET_PRIVATE, INT_MAX, NULL, NULL, bits);
}
