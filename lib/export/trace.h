// One process's journal as a stream of events, with names and agents looked up.
#pragma once

#include "base/map.h"
#include "export/counters.h"
#include "export/settings.h"
#include "export/sites.h"
#include "export/stochastic.h"
#include "export/thread_trace/outcome.h"

#include <rocprofiler/fwd.h>

enum group {
    GROUP_HSA,
    GROUP_HIP,
    GROUP_RCCL,
    GROUP_ROCDECODE,
    GROUP_ROCJPEG,
    GROUP_MARKER,
    GROUP_KERNEL,
    GROUP_COPY,
    GROUP_ALLOCATION,
    GROUP_SCRATCH,
    GROUP_PAGE_MIGRATION, // any of the driver's records
    GROUP_COUNTED,        // a dispatch with its counters, whether or not it was also traced
    GROUP_HOST_TRAP,      // PC samples
    GROUP_STOCHASTIC,
    GROUP_THREAD_TRACE, // these are notes, and never in the stream of events
    GROUP_COUNT,
};

#define GROUP_BIT(group) (UINT32_C(1) << (group))

enum {
    GROUPS_CALLS = GROUP_BIT(GROUP_HSA) | GROUP_BIT(GROUP_HIP) | GROUP_BIT(GROUP_RCCL) |
                   GROUP_BIT(GROUP_ROCDECODE) | GROUP_BIT(GROUP_ROCJPEG),
    GROUPS_HOST = GROUPS_CALLS | GROUP_BIT(GROUP_MARKER),
    GROUPS_DEVICE = GROUP_BIT(GROUP_KERNEL) | GROUP_BIT(GROUP_COPY),
    GROUPS_MEMORY = GROUP_BIT(GROUP_ALLOCATION) | GROUP_BIT(GROUP_SCRATCH),
    GROUPS_TIMED = GROUPS_HOST | GROUPS_DEVICE | GROUPS_MEMORY, // those that have statistics
    GROUPS_SAMPLES = GROUP_BIT(GROUP_HOST_TRAP) | GROUP_BIT(GROUP_STOCHASTIC),
    GROUPS_ALL = GROUP_BIT(GROUP_COUNT) - 1,
};

// What each group is called in the outputs; NULL where it has no such name.
extern const struct group_names {
    const char *domain, *category, *trace_stem, *statistics_stem;
    const char *title, *singular, *plural; // for people
    const char *word;                      // on the command line
} group_names[GROUP_COUNT];

// Returns GROUP_COUNT for a kind of record that no output has a place for.
enum group group_of_kind(uint32_t category, uint32_t number);

#define NEVER UINT64_MAX // a time after all others, such as the end of what did not finish

enum {
    LDS_GRANULE = 512, // some formats round a size of LDS up to this
    AGENT_LABEL_MAX = 32,
    PROCESS_LABEL_MAX = 256,
};

struct agent {
    const struct note *note; // NULL for one that the journal does not describe
    uint64_t node_id;
    int logical_node_id;
    const char *type; // "CPU", "GPU" or "UNK"

    // As the settings' agent_index has it: "Agent" and 2 give "Agent 2" and "Agent-2".
    const char *label_word;
    int label_number;
    char label[AGENT_LABEL_MAX], dashed_label[AGENT_LABEL_MAX];
};

struct kernel {
    const struct note *note; // NULL for one whose loading was not recorded
    const char *symbol;      // as it is in the code object

    // Valid UTF-8. `name` is whichever of the others the settings ask for.
    const char *name;
    char *mangled_name, *demangled_name, *truncated_name;
    uint64_t symbol_hash;
    uint64_t group_segment_size, vgpr_count, accum_vgpr_count, sgpr_count;
};

struct event {
    struct journal_record record;
    enum group group;
    uint32_t kind; // as the outputs show it
    const char *kind_name;
    const char *name; // as it is to be shown; valid UTF-8
    const char
        *new_name;       // of a dispatch that a marker range renames, which is then `name`; or NULL
    bool name_lasts;     // until the trace is closed, so that its address may stand for it
    bool names_thread;   // only gives its thread the name `name`, and has no row of its own
    uint64_t start, end; // on the process's boot clock; equal if it did not finish
    uint64_t last_correlation_id; // of a finished range: the last that was issued within it
    const struct kernel *kernel;

    // `agent` is a copy's destination. It is NULL in calls, markers, samples and the driver's
    // records, and has no note if the record names no agent, as that of a free does not.
    const struct agent *agent, *source_agent;

    // Of a counted dispatch. The arrays are the trace's, and change with the next event.
    const value_array *instances, *sums;
    uint64_t number_among_alike; // see passes.h

    struct site *site; // NULL unless it is a PC sample
};

// Of a dispatch, in work-items.
static inline uint64_t event_grid_size(const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    return fields[FIELD_GRID_X] * fields[FIELD_GRID_Y] * fields[FIELD_GRID_Z];
}

static inline uint64_t event_workgroup_size(const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    return fields[FIELD_WORKGROUP_X] * fields[FIELD_WORKGROUP_Y] * fields[FIELD_WORKGROUP_Z];
}

// A process's place among those of an export.
struct identity {
    size_t index;      // from 0, in the order in which they are exported
    size_t host_index; // from 0; each boot of a host counts as another
    int rank;          // or -1
    bool shares_rank;  // with an earlier process, which may have forked it

    // The pid, unless a process of another host, or another image of this one, has it too.
    pid_t unique_pid;

    // Brings its times to the clock of the host that booted first, by way of real time.
    uint64_t clock_shift;
};

struct trace {
    struct journal *journal;
    const struct export_settings *settings;
    pid_t pid;
    struct identity identity;
    char *host;                    // valid UTF-8
    char label[PROCESS_LABEL_MAX]; // "rank 3", "app 1234" or both; valid UTF-8

    // From the recording's beginning to its end, and widened to hold each event that is read. So
    // they are final after a survey, or else at end_process.
    uint64_t begin, end;
    uint64_t began_at; // the recording alone

    ARRAY_OF(struct agent) agents; // by node id
    bool uses_hip;
    struct counter_set counters;
    struct site_set sites;
    struct stochastic_layout stochastic;
    struct thread_trace_outcome *thread_traces;

    // Of the events read since the last rewind.
    uint64_t reversed_times, invalid_names, unnamed_kernels, unsupported_records, partly_counted;
    uint64_t spoiled_samples, impossible_times;
    bool out_of_memory;

    struct map agents_by_handle, kernels, new_names;
    char *repaired_text;
    value_array instances, sums;
    struct journal_record ahead; // read too soon, if it has a kind
};

// When the recorder started in the process, on its own clock.
uint64_t journal_began_at(const struct journal *journal);

// Returns false when memory runs out. The journal stays the caller's.
bool trace_open(struct trace *trace, struct journal *journal, const struct identity *identity,
                const struct export_settings *settings);
void trace_close(struct trace *trace);

const char *event_operation_name(const struct event *event);

// Never NULL.
const struct agent *trace_agent(const struct trace *trace, uint64_t handle);

// Never NULL. Its names are made when it is first asked for.
const struct kernel *trace_kernel(struct trace *trace, uint64_t id);

// Gives each thread's events in order of beginning, unfinished ones too.
bool trace_next(struct trace *trace, struct event *event);
void trace_rewind(struct trace *trace);
