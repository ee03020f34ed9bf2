// Settles, before the program starts, which counters each run of it is to collect.
#pragma once

#include "base/array.h"

struct plan;

// Zeroed, it is one run, with whatever the environment says.
struct counting {
    ARRAY_OF(char *) passes; // each one's counters
    char *answer;            // of rocprofv3-avail; the passes point into it
    bool reruns;             // the program runs once for each
};

// Puts a file of definitions into the environment. Exits, with a message, if that cannot be done.
void counting_adopt_definitions(const char *path);

// Has rocprofv3-avail check the names and divide them. Must come before the environment is prepared
// for the program.
void counting_plan(struct counting *counting, const struct plan *plan);

size_t counting_runs(const struct counting *counting);

// Says what is done about more than one pass.
void counting_announce(const struct counting *counting, const struct plan *plan);

// Sets the environment for a run, counted from 0.
void counting_begin_pass(const struct counting *counting, size_t pass);

// Prints what rocprofv3-avail knows of counters and PC sampling. Exits if that fails.
void counting_list_available(const struct plan *plan);
