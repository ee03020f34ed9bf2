// Durations, totalled by name within each group.
#pragma once

#include "export/trace.h"

struct tally {
    char *name;
    uint64_t calls, total, min, max;
    double mean, squared_deviations;
    struct tally *next_with_hash;
};

struct tally_table {
    struct tally all; // once the rows have been sorted
    ARRAY_OF(struct tally *) rows;
    struct map by_address, by_hash;
};

// Zeroed, it is empty.
struct statistics {
    struct tally_table groups[GROUP_COUNT];
    size_t marker_bytes;
    uint64_t merged_markers; // share one row, since a run may have any number of different texts
};

// Takes a finished event. Returns false when memory runs out.
bool statistics_add(struct statistics *statistics, const struct event *event);

// Adds another process's, which is left fit only to be freed. Returns false when memory runs out.
bool statistics_absorb(struct statistics *statistics, struct statistics *other);

// Puts each group's rows in order of total time, largest first.
void statistics_sort(struct statistics *statistics);
void statistics_free(struct statistics *statistics);

// Returns NULL if there is no such row.
struct tally *tally_named(const struct tally_table *table, const char *name);

// Adds the durations of another.
void tally_join(struct tally *tally, const struct tally *other);

// For qsort, on pointers to tallies.
int tally_compare(const void *left, const void *right);

// Of the sample: 0 for one call.
double tally_deviation(const struct tally *tally);
