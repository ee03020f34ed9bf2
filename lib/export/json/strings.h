// The parts of a process's "strings" that come from its notes.
#pragma once

#include "export/trace.h"
#include "json/sink.h"

// `table` is "buffer" or "callback". The array is indexed by kind.
void json_put_name_table(struct sink *sink, const char *key, const struct journal *journal,
                         const char *table);

// The names of the raw files of thread traces, and of their code objects' copies by id.
void json_put_thread_trace_names(struct sink *sink, struct trace *trace);
bool has_thread_trace(const struct trace *trace);
