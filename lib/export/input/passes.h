// Joins the counters of a process's later runs to the dispatches of its first.
//
// Two dispatches are partners if they have the same kernel, GPU and sizes, and the same number
// among the launches of which that is true. Runs are merged only if every dispatch has its partner
// in each, and, where one thread launched them all, in the same order.
#pragma once

#include "export/trace.h"

enum {
    DIFFERENCE_MAX = 1024,
};

// Zeroed, it has no later run.
struct passes {
    ARRAY_OF(struct later_run *) runs;
    char difference[DIFFERENCE_MAX]; // the first that was found, or empty
    bool has_several_threads;
    uint64_t thread_id;
};

// Takes over the journal of the next run. Returns false when memory runs out.
bool passes_add_run(struct passes *passes, struct journal *journal, const struct trace *first);
void passes_close(struct passes *passes);

// Reads all the runs to see whether they can be merged, and rewinds them. If they can, `first` now
// lists every run's passes. If not, there is a difference, or memory has run out.
bool passes_check(struct passes *passes, struct trace *first);

// Adds to the counted dispatch that `first` has just given. Returns false if it lacks a partner.
bool passes_extend(struct passes *passes, struct trace *first, const struct event *event);

void passes_rewind(struct passes *passes);
