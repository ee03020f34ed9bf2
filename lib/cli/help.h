// What rocprofv3 says about itself.
#pragma once

#include "cli/subcommands.h"

// A line for each subcommand. The caller frees it.
char *help_usage(void);

// These print to stdout. Unless `is_whole`, rare options are only named.
void help_print(const struct subcommand *subcommand, bool is_whole);
void help_print_version(void);
