// One process's events as they are exported: with the counters of its later runs, and cut.
#pragma once

#include "export/input/cut.h"
#include "export/input/passes.h"
#include "export/sources.h"

struct reading {
    struct journal *journal;
    struct trace trace;
    struct sieve sieve;
    struct passes passes;
    bool is_joined; // to later runs

    // Since the last rewind.
    uint64_t bytes;
    uint64_t cut_away[GROUP_COUNT];
};

// `run_began` is on the merged clock. Returns false, having said why. Close it either way.
bool reading_open(struct reading *reading, const struct source *source, const struct cut *cut,
                  uint64_t run_began, const struct export_settings *settings);
void reading_close(struct reading *reading);

// For a process of the first pass. If it returns false, `passes.difference` says why, or is empty
// because of an error.
bool reading_join_passes(struct reading *reading, const source_array *sources,
                         const struct source *first);

// Returns false after the last, when the export is interrupted, and when memory runs out.
bool reading_next(struct reading *reading, struct event *event);
void reading_rewind(struct reading *reading);

enum amount {
    AMOUNT_NOTHING,
    AMOUNT_TOO_LITTLE, // for the settings' minimum
    AMOUNT_ENOUGH,
};

// Reads as far as it must to tell, and rewinds.
enum amount reading_weigh(struct reading *reading);
