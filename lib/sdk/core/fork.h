// What the core does in the child of a fork: it keeps the tools and their configuration, and drops
// the parent's records, threads, locks and cached ids.
#pragma once

#include <stddef.h>
#include <stdint.h>

// How many forks lie between this process and the one that loaded the library.
extern uint32_t fork_count __attribute__((visibility("hidden")));

// In the child, for state that is about to be reset. What it points to may be half changed, and
// cannot be freed. This keeps that reachable, or a leak checker would fail the program's child.
void fork_set_aside(const void *state, size_t size);

// The three handlers for pthread_atfork.
void core_before_fork(void);
void core_after_fork_in_parent(void);
void core_after_fork_in_child(void);
