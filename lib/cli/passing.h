// Passes options on as variables, which the recorder, the plan and a convert at exit all read.
#pragma once

#include "cli/options.h"

// Sets the variable of each option that has a value in words, and checks those that were set
// already. Exits, with a message, if one is malformed or two cannot go together.
void pass_options(const struct options *options);

// Does so for --log-level alone.
void pass_log_level(const struct options *options);

// What an option's variable holds, for the caller to clear. Exits if it is malformed.
struct option_value passed_value(enum option_id id);
