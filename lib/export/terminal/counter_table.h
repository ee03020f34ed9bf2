// Counters by kernel, for the terminal and the page.
#pragma once

#include "export/trace.h"

struct counter_row {
    char *name;
    uint64_t launches;
    double total, min, max;
};

struct kernel_row {
    char *name;
    uint64_t duration;
    ARRAY_OF(struct counter_row) counters;
};

// Zeroed, it is empty.
struct counter_table {
    struct map by_address, by_hash; // of the kernel's name
    ARRAY_OF(struct kernel_row *) rows;
    enum collection collection;
    uint64_t pass_count, interval;
};

// Takes a counted dispatch. Returns false when memory runs out.
bool counter_table_add(struct counter_table *table, const struct event *event);

// Must come before the events' trace is closed.
void counter_table_end_process(struct counter_table *table, const struct counter_set *counters);

// Puts the kernels that ran longest first.
void counter_table_sort(struct counter_table *table);

// Prints to stderr.
void counter_table_print(struct counter_table *table);

void counter_table_free(struct counter_table *table);
