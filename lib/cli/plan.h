// What a run or a conversion is to do, settled from the options, the variables and the defaults.
#pragma once

#include "cli/options.h"
#include "cli/rank.h"
#include "export/export.h"

#define DEFAULT_OUTPUT_NAME "%hostname%/%pid%"

struct plan {
    bool is_on[OPTION_COUNT]; // true, for one that is true or false; else given
    bool is_bare;             // nothing to record was named
    bool traces_something, counts_something, samples;
    struct export_settings export;

    // Only for a run.
    unsigned job_line; // where its job begins in the file; or 0
    char *root;        // the installation
    struct rank rank;
    uint64_t worker_timeout; // seconds
    bool needs_stdout;       // for results, after the program has ended
};

// Leaves in the environment all that the recorder is to know. Exits, with a message, if the
// settings cannot be met.
void plan_make(struct plan *plan, const struct options *options, unsigned job_line);

bool plan_records_something(const struct plan *plan);
