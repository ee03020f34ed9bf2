// What a process was doing at the end of its journal: its rates, queues, calls and marker ranges.
#pragma once

#include "export/trace.h"
#include "journal/control.h"

// A call, range or copy.
struct span {
    char *name;
    enum group group;
    bool spans_threads; // a range from roctxRangeStart
    uint64_t thread_id, correlation_id, start;
};
typedef ARRAY_OF(struct span) span_array;

struct present_queue {
    struct control_queue
        row;           // with a state of 0, and the time of launch, if it is from the journal
    char *new_name;    // of its oldest kernel, or NULL
    char *call;        // that launched that, or NULL
    span_array ranges; // that were open then
};

struct present {
    struct trace trace;
    uint64_t now, rates_from;
    uint64_t finished[GROUP_COUNT]; // since rates_from
    ARRAY_OF(struct present_queue) queues;
    span_array open; // by thread, and then from the outermost
};

// `now` is 0 for the journal's last moment. With no `rows`, the queues are those that have
// unfinished kernels. Exits if memory runs out.
void present_read(struct present *present, struct journal *journal, uint64_t now,
                  const struct control_queue *rows, size_t row_count);
void present_free(struct present *present);
