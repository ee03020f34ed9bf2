// The SDK's own threads. Each is started when it first has work and sleeps when it has none.
//
// They end once no thread of the program that the SDK knows of is left, and start again on demand.
// Otherwise a program whose main thread called pthread_exit would never end.
#pragma once

#include "base/stack.h"
#include "base/wait.h"

// Whoever owns one sets it up afresh in the child of a fork.
struct worker {
    struct node link;
    const char *name; // at most 15 characters
    bool (*has_work)(struct worker *worker);
    void (*work)(struct worker *worker);
    void (*interrupt)(void); // for one that waits inside `work`: the last known thread has ended
    atomic_bool is_started, is_listed;
    struct bell bell;
};

bool worker_spawn(struct worker *worker);

// Call after making work visible with a sequentially consistent operation. Returns false if the
// system refuses a thread; a later call tries again.
static inline bool worker_wake(struct worker *worker)
{
    if (!atomic_load(&worker->is_started))
        return worker_spawn(worker);
    bell_ring(&worker->bell);
    return true;
}

// Whether a tool is told of new threads. Such tools expect that while they are being set up, and do
// not guard against it later, so then the workers are started before they have work.
bool workers_are_watched(void);

// The worker that the calling thread is, or NULL.
extern __thread struct worker *this_worker;

// Counts the program's threads as they first meet the SDK (1) and as they end (-1).
void workers_count_program_threads(int change);
bool workers_know_program_thread(void);

void workers_after_fork(bool knows_this_thread);
