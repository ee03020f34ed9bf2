// The account of one process: what it recorded; what was dropped, repaired or left unfinished; and
// why something that was asked for is empty.
#pragma once

#include "export/input/reading.h"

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
    enum ending ending;
    enum amount amount;
    uint64_t finished, merged_markers;
    uint64_t kept[GROUP_COUNT]; // finished or not
    struct unfinished {
        uint64_t count;
        struct {
            char name[4 * UNFINISHED_NAME_COLUMNS + 1];
            uint64_t thread_id, correlation_id;
        } first[UNFINISHED_NAMED_MAX];
    } unfinished[GROUP_COUNT];
};

void account_add(struct account *account, const struct event *event);

// These write indented lines, if there is anything to say, once all has been read.
void account_put_ending(FILE *out, const struct account *account);
void account_put_troubles(FILE *out, const struct account *account, const struct trace *trace);
void account_put_coverage(FILE *out, const struct trace *trace); // of a flight recorder
void account_put_absences(FILE *out, const struct account *account, const struct reading *reading);
