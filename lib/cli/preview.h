// What --echo and --log-level show of a run before it starts.
#pragma once

#include "cli/runs.h"

// Prints to stderr what the log level asks for: the options, and the variables that are not among
// the `original` ones.
void preview_settings(const struct run *run, char **original);

// Prints to stdout. `command` may be NULL.
void preview_command(char **command);
