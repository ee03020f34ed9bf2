// What a journal's notes describe, as JSON. rocpd keeps the same objects in its extdata columns.
// When memory runs out, these fail the sink.
#pragma once

#include "export/trace.h"
#include "json/sink.h"

struct node {
    const char *machine_id; // the host's name, if it has none
    uint64_t hash, id;      // of that; they fit in 63 and 32 bits
};

struct node node_named(const char *machine_id);
struct node node_of(const struct note *process);

void json_put_node(struct sink *sink, const struct note *process);
void json_put_command(struct sink *sink, const struct note *process);
void json_put_environment(struct sink *sink, const char *key, const struct note *process);

// One moment on each clock, by which a reader converts the records' times.
void json_put_clocks(struct sink *sink, const struct note *process, uint64_t clock_shift);

// Keys for a process of a merged result.
void json_put_place_in_merge(struct sink *sink, const struct trace *trace, uint64_t clock_shift);

// With no note, the last three write an entry that is all zero.
typedef void json_put_note(struct sink *sink, struct trace *trace, const struct note *note);
json_put_note json_put_agent, json_put_code_object, json_put_kernel_symbol, json_put_host_function;

static inline void json_put_handle(struct sink *sink, const char *key, uint64_t handle)
{
    sink_open_object(sink, key);
    sink_unsigned(sink, "handle", handle);
    sink_close_object(sink);
}
