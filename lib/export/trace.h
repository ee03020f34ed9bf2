// One process's journal as a stream of events, with names and agents looked up.
#pragma once

#include "base/map.h"
#include "export/counters.h"
#include "export/sites.h"
#include "export/stochastic.h"

#include <rocprofiler/fwd.h>

enum group {
    GROUP_HSA,
    GROUP_HIP,
    GROUP_MARKER,
    GROUP_KERNEL,
    GROUP_COPY,
    GROUP_COUNTED,   // a dispatch with its counters, whether or not it was also traced
    GROUP_HOST_TRAP, // PC samples
    GROUP_STOCHASTIC,
    GROUP_COUNT,
};

// What each group is called in the outputs.
extern const struct group_names {
    const char *domain, *category, *trace_stem, *statistics_stem, *title;
} group_names[GROUP_COUNT];

enum {
    AGENT_LABEL_MAX = 32,
};

struct agent {
    const struct note *note; // NULL for one that the journal does not describe
    uint64_t node_id;
    int logical_node_id;
    const char *type;
    char label[AGENT_LABEL_MAX], dashed_label[AGENT_LABEL_MAX];
};

struct kernel {
    const char *symbol;
    char *name;           // made at its first dispatch
    uint64_t symbol_hash; // likewise
    uint64_t group_segment_size, vgpr_count, accum_vgpr_count, sgpr_count;
};

struct event {
    struct journal_record record;
    enum group group;
    uint32_t kind; // as the outputs show it
    const char *kind_name;
    const char *name;    // valid UTF-8
    bool name_lasts;     // until the trace is closed, so that its address may stand for it
    bool names_thread;   // only gives its thread the name `name`, and has no row of its own
    uint64_t start, end; // equal if it did not finish
    const struct kernel *kernel;
    const struct agent *agent, *source_agent; // `agent` is a copy's destination

    // Of a counted dispatch. The arrays are the trace's, and change with the next event.
    const value_array *instances, *sums;
    uint64_t number_among_alike; // see merge.h

    struct site *site; // NULL unless it is a PC sample
};

struct trace {
    struct journal *journal;
    pid_t pid;
    ARRAY_OF(struct agent) agents; // by node id
    bool uses_hip;
    struct counter_set counters;
    struct site_set sites;
    struct stochastic_layout stochastic;

    // Of the events read since the last rewind.
    uint64_t reversed_times, invalid_names, unnamed_kernels, unsupported_records, partly_counted;
    uint64_t spoiled_samples;
    bool out_of_memory;

    struct map agents_by_handle, kernels;
    char *repaired_text;
    value_array instances, sums;
    struct journal_record ahead; // read too soon, if it has a kind
};

// Returns false when memory runs out. The journal stays the caller's.
bool trace_open(struct trace *trace, struct journal *journal);
void trace_close(struct trace *trace);

// Never NULL.
const struct agent *trace_agent(const struct trace *trace, uint64_t handle);

// Gives each thread's events in order of beginning, unfinished ones too.
bool trace_next(struct trace *trace, struct event *event);
void trace_rewind(struct trace *trace);
