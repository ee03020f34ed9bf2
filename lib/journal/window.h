// Which records of a ring are shown. Chunks that outlived others still hold some from before the
// time that the journal covers. Those are left out, since they would stand alone on a timeline; but
// not threads' names, nor the calls and ranges that explain device work that is shown.
#pragma once

#include "journal/launches.h"
#include "journal/reader.h"

// A zeroed one shows everything.
struct window {
    uint64_t from;
    launch_set launches;
    bool shows_values; // of the last counted dispatch
};

// Call for every record, and then launches_sort, before the other.
void window_learn(struct window *window, const struct journal_record *record);

// Adds to `hidden` for each record that it does not show.
bool window_shows(struct window *window, const struct journal_record *record, uint64_t *hidden);
