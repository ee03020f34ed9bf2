// The accounts that end a run. Of many processes, it gives the totals and only what differs.
#pragma once

#include "export/terminal/account.h"

enum {
    PROCESSES_IN_FULL = 8, // more than these are many
};

// Zeroed, it is empty.
struct report {
    bool names_hosts;
    ARRAY_OF(struct report_entry) entries;
    struct map hosts; // of which only the count matters
    uint64_t records, cut_away;

    // While it is printed.
    FILE *out;
    const char *heading;
};

// Returns false when memory runs out.
bool report_add(struct report *report, const struct account *account,
                const struct reading *reading);

// `heading` begins each line that is not indented.
void report_print(struct report *report, FILE *out, const char *heading);

void report_free(struct report *report);
