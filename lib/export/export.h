// Exports a directory of journals: a set of result files for each process.
#pragma once

#include "export/exporter.h"

#include <signal.h>
#include <sys/types.h>

struct format {
    const char *name;
    const struct exporter *exporter; // NULL if this release cannot write it
};

enum {
    FORMAT_COUNT = 5,
};
extern const struct format formats[FORMAT_COUNT];

// Takes a name in any case. Returns -1 for one that is unknown.
int format_named(const char *name);

struct export_settings {
    const char *directory, *name; // with placeholders
    bool formats[FORMAT_COUNT];
    bool statistics, summary;
    bool remove_if_clean; // if every journal was closed, is whole, and has been exported
    uint64_t run_began;   // see struct output_names

    // If the caller launched the program: its pid in each run. It gets the first choice of names,
    // and %ppid% and %psize% are as they would be with no launcher.
    const pid_t *programs;
    size_t program_count;

    const volatile sig_atomic_t *interrupted; // the export gives up once this is not 0
};

struct export_result {
    size_t journals; // found, readable or not
    bool failed;     // some file could not be read or written
    bool unmerged;   // the counters of several runs could not be merged
    bool saw_gpu;
};

// A directory that does not exist has no journals. `path` may also be one journal.
struct export_result export_journals(const char *path, const struct export_settings *settings);
