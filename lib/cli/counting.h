// Settles, before the program starts, which counters each run of it is to collect.
#pragma once

#include "base/array.h"

struct options;
struct plan;

// Zeroed, it is one run, with whatever the environment says.
struct counting {
    ARRAY_OF(char *) passes; // if the program is to run more than once: each run's counters
};

// Puts the counter options into the environment. Exits, with a message, if one is malformed.
void counting_set_variables(const struct options *options);

// Does so for a file of definitions.
void counting_adopt_definitions(const char *path);

// Has rocprofv3-avail check the names and divide them, and announces more than one pass. Must come
// before the environment is prepared for the program.
void counting_plan(struct counting *counting, const struct plan *plan);

// Sets the environment for a run, counted from 0.
void counting_begin_pass(const struct counting *counting, size_t pass);

// Prints what rocprofv3-avail knows of counters and PC sampling. Exits if that fails.
void counting_list_available(bool on_softgpu);
