// PC samples, and thread traces' latencies, ranked for people.
#pragma once

#include "export/trace.h"

// The samples of any number of processes. Those that ran the same code share its sites. Zeroed, it
// is empty.
struct annotation {
    struct map by_place;
    ARRAY_OF(struct site *) sites; // copies, which outlive the traces
    uint64_t undecoded;
    size_t process_count;
    ARRAY_OF(char *) ways; // in which GPUs were sampled
};

// Takes a trace that has been read. Returns false when memory runs out.
bool annotation_add(struct annotation *annotation, const struct trace *trace);
void annotation_free(struct annotation *annotation);

// One site, or all that share its function or its line.
struct hot_row {
    const struct site *site;
    const char *function;
    const rocprofiler_ext_codeobj_frame_t *line; // may be NULL
    uint64_t samples;
};
typedef ARRAY_OF(struct hot_row) hot_row_array;

enum hot_kind {
    HOT_FUNCTIONS,
    HOT_LINES,
    HOT_INSTRUCTIONS,
};

// Gives the hottest first. Returns false when memory runs out.
bool annotation_rank(const struct annotation *annotation, enum hot_kind kind, hot_row_array *rows);

// Returns a line's text without its indentation, for the caller to free; or NULL if it is not here.
char *annotation_read_line(const rocprofiler_ext_codeobj_frame_t *line);

// Prints the hottest kernels, source lines and instructions to stderr, if there were samples.
void annotation_print(const struct annotation *annotation);

// The same for any sites, whose `samples` count `unit`. Those that have none are left out.
void annotation_print_sites(struct site *const *sites, size_t count, const char *unit);
