// One round of an export: some processes, each with its own files, and their merged ones.
//
// A program that ran once has one round. One that ran for each pass of counters has a round for
// each pass, and a last one in which the processes of the first have the counters of all.
#pragma once

#include "export/input/cut.h"
#include "export/input/hosts.h"
#include "export/terminal/progress.h"

// What the rounds share.
struct export
{
    const char *path;
    const struct export_settings *settings;
    struct cut cut;
    source_array sources;
    struct hosts hosts;
    struct output_names names;
    struct progress progress;
    struct export_result result;
    bool needs_journals; // they hold something that the files do not
};

// The last round, or the only one, is pass 0.
bool round_has(const struct export *export, uint64_t pass, const struct source *source);
void round_run(struct export *export, uint64_t pass);

// Says so, and marks the result.
void round_refuse_to_join(struct export *export, const struct source *source,
                          const char *difference);
