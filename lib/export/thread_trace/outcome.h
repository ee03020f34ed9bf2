// What the export of a process's thread traces leaves for the rest of the export to show. It
// belongs to the trace, where it is NULL unless thread trace was asked for. These all take NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct note;
struct thread_trace_outcome;

// Of the dispatches that were chosen.
struct thread_trace_counts {
    uint64_t finished, missing, cut_away;
};

// What the names of the raw files begin with, from the beginning of the process until its files
// are published; or NULL if there are none.
const char *thread_trace_file_prefix(const struct thread_trace_outcome *outcome);

// The notes "thread_trace" of those that pass the cut, by number from 0; then NULL.
const struct note *thread_trace_stream(const struct thread_trace_outcome *outcome, size_t number);

// The rest are for after its end.
struct thread_trace_counts thread_trace_counts(const struct thread_trace_outcome *outcome);
bool thread_trace_has_latencies(const struct thread_trace_outcome *outcome);
void thread_trace_print_latencies(const struct thread_trace_outcome *outcome);
void thread_trace_put_troubles(FILE *out, const struct thread_trace_outcome *outcome);
void thread_trace_outcome_free(struct thread_trace_outcome *outcome);
