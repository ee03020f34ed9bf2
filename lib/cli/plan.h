// What a run is to do, settled from the options, the variables and the defaults.
#pragma once

#include "cli/options.h"
#include "export/export.h"

struct plan {
    bool is_on[OPTION_COUNT]; // for the options that are true or false
    bool traces_something, counts_something, samples;
    struct export_settings export;
};

// Exits, with a message, if the settings cannot be met.
void plan_make(struct plan *plan, const struct options *options);
