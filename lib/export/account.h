// The account that ends a run: what one process recorded, and what was dropped, repaired or left
// unfinished.
#pragma once

#include "export/trace.h"

enum {
    UNFINISHED_NAMED_MAX = 8, // in each group
    UNFINISHED_NAME_COLUMNS = 100,
};

enum ending {
    ENDING_CLOSED,
    ENDING_EXEC,
    ENDING_RUNNING,
    ENDING_ABRUPT,
};

// Zeroed, it is empty.
struct account {
    uint64_t finished, counted, samples, merged_markers;
    struct unfinished {
        uint64_t count;
        struct {
            char name[4 * UNFINISHED_NAME_COLUMNS + 1];
            uint64_t thread_id, correlation_id;
        } first[UNFINISHED_NAMED_MAX];
    } unfinished[GROUP_COUNT];
};

void account_add(struct account *account, const struct event *event);

// Prints to stderr, once the trace has been read to its end.
void account_print(const struct account *account, const struct trace *trace, enum ending ending);
