// Dividing jobs among the fewest passes. A job is a set of events that must be in one pass, each
// event takes a slot of its block, and jobs in one pass share the events that they have in common.
// That is bin packing with overlap, which is NP-hard, so the search for the best answer is bounded.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_RIVAL UINT32_MAX

enum {
    // How many times in all the search may try a job in a pass, once it has its first answer.
    PACKING_TRIALS = 4000000,
};

struct packing_event {
    uint32_t block;
    uint32_t rival; // an event of the same block that cannot be in the same pass, or NO_RIVAL
};

struct packing_job {
    const uint32_t *events; // no two the same; they fit a pass of their own
    size_t count;
};

struct packing_problem {
    const uint32_t *slots; // of each block; none is 0
    size_t block_count;
    const struct packing_event *events;
    size_t event_count;
    const struct packing_job *jobs;
    size_t job_count;
};

struct packing {
    size_t *pass_of_job; // the caller's array; passes are numbered in the order of their first jobs
    size_t pass_count;
    bool is_fewest; // false if the trials ran out before that was certain
};

// Returns false when memory runs out.
bool packing_solve(const struct packing_problem *problem, struct packing *answer);
