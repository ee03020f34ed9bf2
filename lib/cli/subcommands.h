// What rocprofv3 can do. Each subcommand is a file in commands/ and a row in subcommands.c.
#pragma once

#include "cli/option_table.h"

#include <stddef.h>

#define SECTION_BIT(section) (1U << (section))

struct options;

struct subcommand {
    const char *name;     // NULL for the one that needs none
    const char *synopsis; // what follows the name
    const char *help;     // sentences
    bool takes_program;
    size_t operands_max;
    unsigned sections;                   // whose options it takes, beside the general ones
    const enum option_id *extra;         // that it takes too; NULL, or ends with OPTION_COUNT
    int (*run)(struct options *options); // returns the exit status
};

extern const struct subcommand profile_subcommand, exec_subcommand, convert_subcommand,
    diff_subcommand, decode_subcommand, doctor_subcommand;
extern const struct subcommand status_subcommand, dump_subcommand, pause_subcommand,
    resume_subcommand;
extern const struct subcommand *const subcommands[]; // ends with NULL

// Any other word, or NULL, gives the one that needs no name.
const struct subcommand *subcommand_named(const char *word);

bool subcommand_takes(const struct subcommand *subcommand, enum option_id id);

// The same, but for the options that no help mentions.
bool subcommand_shows(const struct subcommand *subcommand, enum option_id id);
