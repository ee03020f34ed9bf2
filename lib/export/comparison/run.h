// A past run's totals by name, from whatever it has left: result files or journals.
#pragma once

#include "export/statistics.h"

// Zeroed, it is empty.
struct past_run {
    const char *path;
    const char *format; // that was read
    size_t file_count;
    struct statistics statistics; // sorted
};

// `path` is a file, or a directory with files in or below it. Returns false, having said why.
bool past_run_read(struct past_run *run, const char *path);
void past_run_free(struct past_run *run);
