// The journals of a directory: whose they are, and which of them are one process in several runs.
#pragma once

#include "export/export.h"

// What is kept of a journal while the others are exported.
struct source {
    char *path;
    struct note *process;
    uint64_t opened_at;
    uint64_t pass, pass_count; // from 1; both 0 unless the program ran once for each pass
    size_t alike_count, place_among_alike; // in its pass
    bool is_program, has_counters;
};
typedef ARRAY_OF(struct source) source_array;

// Finds them in the order in which they choose their names, and sets `journals` and `failed`.
void sources_find(source_array *sources, const char *path, const struct export_settings *settings,
                  struct export_result *result);
void sources_free(source_array *sources);

// A journal that has appeared since they were found stays, and so does its directory.
void sources_remove(const source_array *sources, const char *directory);

// The same process in another pass: it has the same program and rank, and began in the same place
// among those that do. Returns NULL if that pass has another number of such processes.
const struct source *source_in_pass(const source_array *sources, const struct source *source,
                                    uint64_t pass);
