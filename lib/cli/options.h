// A command line, taken apart.
#pragma once

#include "cli/errors.h"
#include "cli/subcommands.h"
#include "cli/values.h"

struct options {
    const struct subcommand *subcommand;
    struct option_value values[OPTION_COUNT];
    ARRAY_OF(const char *) operands;
    char **command;       // what follows "--", or NULL
    const char *job_file; // that the values with a line are from
};

// Exits, with a message, on a bad command line.
void options_parse(struct options *options, char **words);

// The option's first word, or NULL.
const char *options_word(const struct options *options, enum option_id id);

// Exits, with a message, unless there is a program.
void options_require_command(const struct options *options);

// Exits, saying that a process which is already running cannot be profiled.
_Noreturn void options_refuse_to_attach(void);
