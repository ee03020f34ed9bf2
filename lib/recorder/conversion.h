// With no launcher, a process exports its own journals as it exits, by running rocprofv3.
#pragma once

#include <stdbool.h>

// Remembers the environment, the working directory and where rocprofv3 is, which the program may
// go on to change. Returns false when memory runs out.
bool conversion_prepare(void);

// Returns when the export has ended, or has said why it could not start.
void conversion_run(const char *journal_directory);

// The same for any subcommand, while the program goes on: it gets only the standard descriptors.
// Returns 0, or the errno that kept it from starting.
int conversion_run_command(const char *subcommand, const char *operand, const char *option);
