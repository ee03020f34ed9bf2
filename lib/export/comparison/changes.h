// What differs between two runs, by the total time of each name.
#pragma once

#include "export/comparison/run.h"

#include <stdio.h>

enum verdict {
    VERDICT_SLOWER,
    VERDICT_APPEARED,
    VERDICT_VANISHED,
    VERDICT_FASTER,
    VERDICT_UNSURE, // past the threshold and the floor, but no more than chance might do
    VERDICT_SAME,
    VERDICT_COUNT,
};

struct change {
    enum group group;
    const char *name; // the runs'; NULL for all the group's names together
    struct tally before, after;
    enum verdict verdict;
};

struct comparison {
    // The caller fills these, and zeroes the rest.
    const struct past_run *before, *after;
    uint32_t groups;
    uint64_t threshold_percent, floor; // the floor is a time

    ARRAY_OF(struct change) changes; // by group, then by verdict, then the largest first
    size_t counts[VERDICT_COUNT];
    uint32_t only_before, only_after; // groups, which are not compared
};

// Returns false when memory runs out. Free `changes` either way.
bool comparison_make(struct comparison *comparison);

void comparison_print(const struct comparison *comparison, FILE *out);

// Returns false when memory runs out.
bool comparison_print_json(const struct comparison *comparison, FILE *out);
