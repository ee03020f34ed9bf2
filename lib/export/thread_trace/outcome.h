// What the export of a process's thread traces leaves for the rest of the export to show. It
// belongs to the trace, where it is NULL unless thread trace was asked for. These all take NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct thread_trace_outcome;

// What the names of the raw files begin with, from the beginning of the process until its files
// are published; or NULL if there are none.
const char *thread_trace_file_prefix(const struct thread_trace_outcome *outcome);

// The rest are for after its end.
uint64_t thread_trace_dispatch_count(const struct thread_trace_outcome *outcome);
bool thread_trace_has_latencies(const struct thread_trace_outcome *outcome);
void thread_trace_print_latencies(const struct thread_trace_outcome *outcome);
void thread_trace_put_troubles(FILE *out, const struct thread_trace_outcome *outcome);
void thread_trace_outcome_free(struct thread_trace_outcome *outcome);
