// The explicit tasks that have been created and have not ended.
//
// The word that the runtime keeps for each task is left to tools, so a task is found by that word's
// address, in one of many maps that each have a lock.
#pragma once

#include "sdk/core/correlation.h"

#include <rocprofiler/ompt.h>

// Only the thread that is running a task uses it.
struct task {
    struct node link; // to the task that it has interrupted, or to the next spare one
    const ompt_data_t *data;
    struct correlation correlation; // its creation's; the id is 0 if nobody listened to that
    struct node *scopes;            // those that are open in it, innermost first

    const ompt_data_t *interrupted; // NULL unless a thread has it in hand
    uint64_t resumed_after;         // the last correlation id at that time
};

// Returns false when memory runs out. Otherwise `*replaced` is the task that had the same address,
// if one did.
bool tasks_add(struct task *task, struct task **replaced);

// These return NULL for an unknown task.
struct task *tasks_find(const ompt_data_t *data);
struct task *tasks_remove(const ompt_data_t *data);

void tasks_after_fork(void);
