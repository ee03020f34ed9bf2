// What the core does in the child of a fork: it keeps the tools and their configuration, and drops
// the parent's records, threads, locks and cached ids.
#pragma once

#include <stdint.h>

// How many forks lie between this process and the one that loaded the library.
extern uint32_t fork_count __attribute__((visibility("hidden")));

// The three handlers for pthread_atfork.
void core_before_fork(void);
void core_after_fork_in_parent(void);
void core_after_fork_in_child(void);
