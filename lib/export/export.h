// Exports a directory of journals: a set of result files for each process, and one for all.
#pragma once

#include "export/exporter.h"

struct format {
    const char *name;
    const struct exporter *exporter; // NULL if it was left out of this build
    const char *needs;               // what the build lacked in that case
};
extern const struct format formats[FORMAT_COUNT];

// Takes a name in any case. Returns -1 for one that is unknown.
int format_named(const char *name);

// Returns NULL, or a lasting sentence that names a pattern, unit or cut which is wrong.
const char *export_check(const struct export_settings *settings);

struct export_result {
    size_t journals; // found, readable or not
    bool failed;     // some file could not be read or written
    bool unmerged;   // the counters of several runs could not be merged
    bool saw_gpu;
};

// `path` is a journal, or a directory with journals in it or below it. One that does not exist has
// none. The settings must have passed export_check.
struct export_result export_journals(const char *path, const struct export_settings *settings);
