// The options of rocprofv3. Adding one takes an id here and a row in options.c.
#pragma once

#include "base/array.h"
#include "cli/errors.h"

#include <stdio.h>

enum option_id {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_SOFTGPU,
    OPTION_RUNTIME_TRACE,
    OPTION_SYS_TRACE,
    OPTION_KERNEL_TRACE,
    OPTION_MEMORY_COPY_TRACE,
    OPTION_MARKER_TRACE,
    OPTION_HIP_TRACE,
    OPTION_HIP_RUNTIME_TRACE,
    OPTION_HIP_COMPILER_TRACE,
    OPTION_HSA_TRACE,
    OPTION_HSA_CORE_TRACE,
    OPTION_HSA_AMD_TRACE,
    OPTION_HSA_IMAGE_TRACE,
    OPTION_HSA_FINALIZER_TRACE,
    OPTION_PMC,
    OPTION_PMC_ROTATE,
    OPTION_PMC_GROUPS,
    OPTION_PMC_GROUP_INTERVAL,
    OPTION_EXTRA_COUNTERS,
    OPTION_KERNEL_INCLUDE_REGEX,
    OPTION_KERNEL_EXCLUDE_REGEX,
    OPTION_KERNEL_ITERATION_RANGE,
    OPTION_LIST_AVAIL,
    OPTION_PC_SAMPLING,
    OPTION_PC_SAMPLING_METHOD,
    OPTION_PC_SAMPLING_UNIT,
    OPTION_PC_SAMPLING_INTERVAL,
    OPTION_PC_SAMPLING_BETA_ENABLED,
    OPTION_OUTPUT_DIRECTORY,
    OPTION_OUTPUT_FILE,
    OPTION_OUTPUT_FORMAT,
    OPTION_STATS,
    OPTION_KEEP_JOURNAL,
    OPTION_AT_EXIT,
    OPTION_COUNT,
};

enum option_form {
    FORM_SWITCH, // takes no value
    FORM_BOOL,
    FORM_TEXT,
    FORM_LIST,
};

enum section {
    SECTION_GENERAL,
    SECTION_TRACE,
    SECTION_COUNTERS,
    SECTION_SAMPLING,
    SECTION_OUTPUT,
    SECTION_HIDDEN,
};

struct option_row {
    const char *name;
    char letter;
    enum option_form form;
    enum section section;
    const char *variable;        // carries it into the program, and stands for it when set
    const enum option_id *parts; // take its value unless they have one; ends with OPTION_COUNT
    const char *value_name, *help;
};
extern const struct option_row option_table[OPTION_COUNT];

struct option_value {
    bool is_given, is_true;
    ARRAY_OF(const char *) words;
};

struct options {
    struct option_value values[OPTION_COUNT];
    const char *journals; // the argument of `convert`; NULL when running a program
    bool is_exec;         // run the program on the SDK, with no recorder
    char **command;       // what follows "--", or NULL
};

extern const char options_usage[];

// Exits, with a message, on a bad command line.
void options_parse(struct options *options, char **words);

void options_print_help(FILE *out);

// Warns of variables that are set for options which this release lacks.
void options_warn_of_unused_variables(void);
