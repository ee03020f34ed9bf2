// A line on the terminal that says how far a long export has come.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
    bool is_wanted, is_shown;
    uint64_t began_at, next_at;
    double total, done; // in any unit of work; the caller adds to `done`
};

// It is only ever shown if stderr is a terminal.
void progress_begin(struct progress *progress, double total);

// `part` is what has been done beyond `done`. It reads a clock, so call it now and then.
void progress_update(struct progress *progress, double part);

// For a format that is written only once all has been read and sorted.
void progress_update_writing(struct progress *progress, const char *what, double share);

void progress_clear(struct progress *progress);
