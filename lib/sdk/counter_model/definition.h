// What a counter is, apart from any one GPU, and the three places that definitions come from.
#pragma once

#include "base/array.h"

#include <rocprofiler/agent.h>

enum counter_kind {
    COUNTER_HARDWARE,
    COUNTER_DERIVED,
    COUNTER_CONSTANT,
};

// No string is NULL; one that does not apply is empty.
struct definition {
    enum counter_kind kind;
    const char *architecture; // only in those from a file
    const char *name, *description, *block, *expression;
    uint32_t event; // for a constant, its index
    uint32_t line;  // in its file, or 0
};

// These two give false after the last. `*cursor` starts at 0.
bool builtin_next(const char *architecture, size_t *cursor, struct definition *definition);
bool constant_next(size_t *cursor, struct definition *definition);

double constant_value(const struct definition *constant, const rocprofiler_agent_t *agent);

enum {
    MOST_FILE_BYTES = 4 << 20,
};

struct definition_file {
    ARRAY_OF(struct definition) definitions; // one for each architecture of each
    ARRAY_OF(char *) strings;                // that they point to
};

// Reads YAML, and checks the syntax of its expressions. Reports a failure with counter_error. The
// file, which starts zeroed, must be freed either way.
rocprofiler_status_t definition_file_read(const char *yaml, size_t size,
                                          struct definition_file *file);

static inline void definition_file_free(struct definition_file *file)
{
    for (size_t i = 0; i < file->strings.count; i++)
        free(file->strings.items[i]);
    array_free(&file->strings);
    array_free(&file->definitions);
}

// Reports with counter_error what is wrong at byte `offset` of the definition's expression, or with
// the definition as a whole if it has none. Returns `status`.
rocprofiler_status_t definition_error(rocprofiler_status_t status,
                                      const struct definition *definition, size_t offset,
                                      const char *format, ...)
    __attribute__((format(printf, 4, 5), cold));

// Whether an expression could refer to a counter by this name.
bool is_counter_name(const char *name);
