// The journals of an export: whose they are, and which of them are one process in several runs.
#pragma once

#include "export/export.h"

// What is kept of a journal while the others are exported.
struct source {
    char *path;
    struct note *process; // NULL if it was lost
    pid_t pid;
    struct identity identity;
    uint64_t size;                // of the file
    uint64_t began_at, opened_at; // on its own clock
    uint64_t pass, pass_count;    // from 1; both 0 unless the program ran once for each pass
    size_t alike_count, place_among_alike; // in its pass
    bool is_program, has_counters;
};
typedef ARRAY_OF(struct source) source_array;

// Finds them in the order in which they choose their names, and sets `journals`, `failed` and
// `saw_gpu`. Of an identity, only the rank is filled.
void sources_find(source_array *sources, const char *path, const struct export_settings *settings,
                  struct export_result *result);
void sources_free(source_array *sources);

// A journal that has appeared since they were found stays, and so does its directory.
void sources_remove(const source_array *sources, const char *directory);

// Whether the process went on, after an exec, in another journal.
bool source_has_successor(const source_array *sources, const struct source *source);

// The same process in another pass: it has the same host, program and rank, and began in the same
// place among those that do. Returns NULL if that pass has another number of such processes.
const struct source *source_in_pass(const source_array *sources, const struct source *source,
                                    uint64_t pass);
