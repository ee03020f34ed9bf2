// Starting the SDK's own threads.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

// A thread that is started when it is first needed and then runs until the process ends.
struct worker {
    const char *name; // at most 15 characters
    void *(*run)(void *argument);
    void *argument;
    atomic_bool started; // cleared in the child of a fork by whoever owns the worker
};

bool worker_spawn(struct worker *worker);

// Returns false if the system refuses a thread; a later call tries again.
static inline bool worker_ensure(struct worker *worker)
{
    return atomic_load_explicit(&worker->started, memory_order_relaxed) || worker_spawn(worker);
}
