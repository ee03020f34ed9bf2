// Counters by kernel, for the terminal.
#pragma once

#include "export/trace.h"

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

// Prints to stderr.
void counter_table_print(struct counter_table *table);

void counter_table_free(struct counter_table *table);
