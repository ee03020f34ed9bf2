// The jobs of one command, each checked and ready to run.
#pragma once

#include "cli/counting.h"
#include "cli/plan.h"

struct run {
    size_t number;          // in a file of jobs, from 1; or 0
    struct options options; // the flags and the job's keys together
    struct plan plan;
    struct counting counting;
    char **variables; // to be restored before the program's environment is prepared
};
typedef ARRAY_OF(struct run) run_array;

// Makes at least one run, each from the `original` variables. Exits, with a message, if any job is
// wrong.
void runs_prepare(run_array *runs, const struct options *flags, char **original);
