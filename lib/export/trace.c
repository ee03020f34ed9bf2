// Resolves records against the journal's notes.
#include "export/trace.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "export/owning_map.h"
#include "export/text.h"
#include "journal/kernel_name.h"
#include "journal/process.h"

#include <stdio.h>
#include <string.h>

enum {
    PROGRAM_COLUMNS = 48,
};

// No clock reads this much: it is 146 years. A time below it still fits in 63 bits once real time
// has been added, as the readers of Perfetto, CTF and SQLite need.
#define TIME_LIMIT (UINT64_C(1) << 62)

static const struct agent unknown_agent = {.logical_node_id = -1,
                                           .type = "UNK",
                                           .label_word = "Agent",
                                           .label_number = -1,
                                           .label = "Agent ?",
                                           .dashed_label = "Agent-?"};
static char unknown_name[] = "(unknown kernel)";
static const struct kernel unknown_kernel = {.symbol = "",
                                             .name = unknown_name,
                                             .mangled_name = unknown_name,
                                             .demangled_name = unknown_name,
                                             .truncated_name = unknown_name};

static bool add_agent(struct trace *trace, const struct note *note)
{
    uint64_t type = note_number(note, "type");
    struct agent agent = {.note = note,
                          .node_id = note_number(note, "node_id"),
                          .logical_node_id = (int)note_number(note, "logical_node_id"),
                          .type = type == ROCPROFILER_AGENT_TYPE_CPU   ? "CPU"
                                  : type == ROCPROFILER_AGENT_TYPE_GPU ? "GPU"
                                                                       : "UNK"};
    enum agent_index index = trace->settings->agent_index;
    agent.label_word = index == AGENT_INDEX_TYPE_RELATIVE ? agent.type : "Agent";
    agent.label_number = index == AGENT_INDEX_ABSOLUTE ? (int)agent.node_id
                         : index == AGENT_INDEX_RELATIVE
                             ? agent.logical_node_id
                             : (int)note_number(note, "logical_node_type_id");
    snprintf(agent.label, sizeof agent.label, "%s %d", agent.label_word, agent.label_number);
    snprintf(agent.dashed_label, sizeof agent.dashed_label, "%s-%d", agent.label_word,
             agent.label_number);
    return array_append(&trace->agents, agent);
}

static bool add_kernel(struct trace *trace, const struct note *note)
{
    uint64_t id = note_number(note, "kernel_id");
    if (map_get(&trace->kernels, id))
        return true;
    struct kernel *kernel = malloc(sizeof *kernel);
    if (!kernel || !map_put(&trace->kernels, id, kernel)) {
        free(kernel);
        return false;
    }
    *kernel = (struct kernel){.note = note,
                              .symbol = note_text(note, "kernel_name"),
                              .group_segment_size = note_number(note, "group_segment_size"),
                              .vgpr_count = note_number(note, "arch_vgpr_count"),
                              .accum_vgpr_count = note_number(note, "accum_vgpr_count"),
                              .sgpr_count = note_number(note, "sgpr_count")};
    return true;
}

static bool add_new_name(struct trace *trace, const struct note *note)
{
    uint64_t id = note_number(note, "id");
    if (!trace->settings->kernel_rename || map_get(&trace->new_names, id))
        return true;
    char *name = text_copy_valid(note_text(note, "text"));
    if (name && map_put(&trace->new_names, id, name))
        return true;
    free(name);
    return false;
}

static int compare_agents(const void *left, const void *right)
{
    const struct agent *a = left, *b = right;
    return (a->node_id > b->node_id) - (a->node_id < b->node_id);
}

static bool name_process(struct trace *trace)
{
    char program[4 * PROGRAM_COLUMNS + 1];
    text_on_one_line(program, process_program(trace->journal->process), PROGRAM_COLUMNS);
    if (trace->identity.rank >= 0 && trace->identity.shares_rank)
        snprintf(trace->label, sizeof trace->label, "rank %d, %s %d", trace->identity.rank, program,
                 trace->pid);
    else if (trace->identity.rank >= 0)
        snprintf(trace->label, sizeof trace->label, "rank %d", trace->identity.rank);
    else
        snprintf(trace->label, sizeof trace->label, "%s %d", program, trace->pid);
    return (trace->host = text_copy_valid(note_text(trace->journal->process, "hostname")));
}

uint64_t journal_began_at(const struct journal *journal)
{
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "recording"))
            return note_number(journal->notes.items[i], "began_at");
    return journal->header.opened_at < TIME_LIMIT ? journal->header.opened_at : 0;
}

bool trace_open(struct trace *trace, struct journal *journal, const struct identity *identity,
                const struct export_settings *settings)
{
    uint64_t began = journal_began_at(journal), closed = journal->header.closed_at;
    *trace = (struct trace){.journal = journal,
                            .settings = settings,
                            .pid = (pid_t)note_number(journal->process, "pid"),
                            .identity = *identity,
                            .began_at = began,
                            .begin = began,
                            .end = closed > began && closed < TIME_LIMIT ? closed : began};
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        trace->uses_hip |= note_is(note, "hip");
        if ((note_is(note, "agent") && !add_agent(trace, note)) ||
            (note_is(note, "rename") && !add_new_name(trace, note)) ||
            (note_is(note, "kernel") && !add_kernel(trace, note)))
            return false;
    }
    if (trace->agents.count)
        qsort(trace->agents.items, trace->agents.count, sizeof(struct agent), compare_agents);
    for (size_t i = 0; i < trace->agents.count; i++) {
        struct agent *agent = &trace->agents.items[i];
        if (!map_put(&trace->agents_by_handle, note_number(agent->note, "id.handle"), agent))
            return false;
    }
    return name_process(trace) && counters_load(&trace->counters, journal) &&
           sites_load(&trace->sites, journal) && stochastic_load(&trace->stochastic, journal);
}

void trace_close(struct trace *trace)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&trace->kernels, &cursor));) {
        struct kernel *kernel = entry->value;
        free(kernel->mangled_name);
        free(kernel->demangled_name);
        free(kernel->truncated_name);
        free(kernel);
    }
    map_free(&trace->kernels);
    owning_map_free(&trace->new_names);
    map_free(&trace->agents_by_handle);
    array_free(&trace->agents);
    free(trace->host);
    free(trace->repaired_text);
    counters_free(&trace->counters);
    sites_free(&trace->sites);
    thread_trace_outcome_free(trace->thread_traces);
    stochastic_free(&trace->stochastic);
    array_free(&trace->instances);
    array_free(&trace->sums);
}

static bool name_kernel(struct kernel *kernel, const struct export_settings *settings)
{
    kernel->symbol_hash = hash_bytes(kernel->symbol, strlen(kernel->symbol));
    if (!(kernel->mangled_name = text_copy_valid(kernel->symbol)) ||
        !(kernel->demangled_name = kernel_displayed_name(kernel->symbol)) ||
        !(kernel->truncated_name = kernel_truncated_name(kernel->demangled_name)))
        return false;
    kernel->name = settings->truncate_kernels  ? kernel->truncated_name
                   : settings->mangled_kernels ? kernel->mangled_name
                                               : kernel->demangled_name;
    return true;
}

const struct kernel *trace_kernel(struct trace *trace, uint64_t id)
{
    struct kernel *kernel = map_get(&trace->kernels, id);
    if (kernel && !kernel->name && !trace->out_of_memory)
        trace->out_of_memory = !name_kernel(kernel, trace->settings);
    return kernel && kernel->name ? kernel : &unknown_kernel;
}

const struct agent *trace_agent(const struct trace *trace, uint64_t handle)
{
    const struct agent *agent = map_get(&trace->agents_by_handle, handle);
    return agent ? agent : &unknown_agent;
}

static bool is_counter_record(const struct journal_record *record,
                              rocprofiler_counter_record_kind_t kind)
{
    return record->kind->category == ROCPROFILER_BUFFER_CATEGORY_COUNTERS &&
           record->kind->number == kind;
}

static bool is_sample(const struct journal_record *record,
                      rocprofiler_pc_sampling_record_kind_t kind)
{
    return record->kind->category == ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING &&
           record->kind->number == kind;
}

// Scripts know some calls by the names of the kinds that also carry arguments.
static void name_kind(struct event *event)
{
    event->kind = event->record.kind->number;
    event->kind_name = event->record.kind->name;
    if (event->group == GROUP_ROCDECODE) {
        event->kind = ROCPROFILER_BUFFER_TRACING_ROCDECODE_API_EXT;
        event->kind_name = "ROCDECODE_API_EXT";
    } else if (event->group == GROUP_HIP &&
               event->kind == ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API) {
        event->kind = ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT;
        event->kind_name = "HIP_RUNTIME_API_EXT";
    } else if (event->group == GROUP_HIP) {
        event->kind = ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API_EXT;
        event->kind_name = "HIP_COMPILER_API_EXT";
    }
}

const char *event_operation_name(const struct event *event)
{
    const struct journal_kind *kind = event->record.kind;
    uint64_t operation = event->record.fields[FIELD_OPERATION];
    return operation < kind->operations.count ? kind->operations.items[operation]
                                              : "(unknown operation)";
}

static void resolve_dispatch(struct trace *trace, struct event *event)
{
    const uint64_t *fields = event->record.fields;
    event->kernel = trace_kernel(trace, fields[FIELD_KERNEL_ID]);
    trace->unnamed_kernels += !event->kernel->note;
    event->new_name = map_get(&trace->new_names, fields[FIELD_EXTERNAL_ID]);
    event->name = event->new_name ? event->new_name : event->kernel->name;
    event->agent = trace_agent(trace, fields[FIELD_AGENT]);
}

static void resolve_marker(struct trace *trace, struct event *event)
{
    struct journal_record *record = &event->record;
    event->last_correlation_id = record->stream_id; // the two share a word of the annex
    record->stream_id = 0;
    if (!record->text)
        return;
    event->name = utf8_repair(record->text, &trace->repaired_text);
    event->name_lasts = false;
    trace->invalid_names += event->name != record->text;
    trace->out_of_memory |= !event->name;
}

static void resolve(struct trace *trace, struct event *event)
{
    const struct journal_record *record = &event->record;
    event->name = event_operation_name(event);
    event->name_lasts = true;
    event->new_name = NULL;
    event->last_correlation_id = 0;
    event->kernel = NULL;
    event->agent = event->source_agent = NULL;
    event->site = NULL;
    if (event->group == GROUP_HOST_TRAP || event->group == GROUP_STOCHASTIC) {
        event->site = sites_find(&trace->sites, record->fields[FIELD_CODE_OBJECT_ID],
                                 record->fields[FIELD_CODE_OBJECT_OFFSET]);
        trace->out_of_memory |= !event->site;
    } else if (event->group == GROUP_KERNEL || event->group == GROUP_COUNTED) {
        resolve_dispatch(trace, event);
    } else if (event->group == GROUP_COPY) {
        event->agent = trace_agent(trace, record->fields[FIELD_DESTINATION_AGENT]);
        event->source_agent = trace_agent(trace, record->fields[FIELD_SOURCE_AGENT]);
    } else if (GROUP_BIT(event->group) & GROUPS_MEMORY) {
        event->agent = trace_agent(trace, record->fields[FIELD_AGENT]);
    } else if (event->group == GROUP_MARKER) {
        resolve_marker(trace, event);
    }
}

static void resolve_times(struct trace *trace, struct event *event)
{
    const struct journal_record *record = &event->record;
    bool has_end = record->finished && !(GROUP_BIT(event->group) & GROUPS_SAMPLES) &&
                   (event->group != GROUP_PAGE_MIGRATION || record->fields[FIELD_END]);
    uint64_t start = record->fields[FIELD_START], end = has_end ? record->fields[FIELD_END] : start;
    if (start >= TIME_LIMIT || end >= TIME_LIMIT) {
        start = end = start < TIME_LIMIT ? start : end < TIME_LIMIT ? end : trace->began_at;
        trace->impossible_times++;
    } else if (end < start) {
        end = start;
        trace->reversed_times++;
    }
    event->start = start;
    event->end = end;
}

// Reads the values that follow a header. Returns false if any is missing.
static bool gather_values(struct trace *trace, struct event *event)
{
    uint64_t *fields = event->record.fields, count = fields[FIELD_VALUE_COUNT];
    trace->instances.count = 0;
    event->record.text = NULL;
    for (uint64_t i = 0; i < count; i++) {
        struct journal_record record;
        if (!journal_next(trace->journal, &record))
            return false;
        if (!is_counter_record(&record, ROCPROFILER_COUNTER_RECORD_VALUE)) {
            trace->ahead = record;
            return false;
        }
        uint64_t id = record.fields[FIELD_INSTANCE_ID], user_data = record.fields[FIELD_USER_DATA];
        struct counter_value value = {counter_of_instance(&trace->counters, id), id, 0};
        memcpy(&value.value, &record.fields[FIELD_VALUE], sizeof value.value);
        trace->out_of_memory |= value.counter && !array_append(&trace->instances, value);
        fields[FIELD_THREAD_ID] = user_data & ((1 << JOURNAL_THREAD_ID_BITS) - 1);
        event->number_among_alike = user_data >> JOURNAL_THREAD_ID_BITS;
    }
    trace->out_of_memory |= !counters_sum(&trace->instances, &trace->sums);
    event->instances = &trace->instances;
    event->sums = &trace->sums;
    return count && trace->instances.count == count;
}

static bool next_record(struct trace *trace, struct journal_record *record)
{
    if (!trace->ahead.kind)
        return journal_next(trace->journal, record);
    *record = trace->ahead;
    trace->ahead.kind = NULL;
    return true;
}

bool trace_next(struct trace *trace, struct event *event)
{
    while (next_record(trace, &event->record)) {
        event->group = group_of_kind(event->record.kind->category, event->record.kind->number);
        if (event->group == GROUP_COUNT) {
            if (is_sample(&event->record, ROCPROFILER_PC_SAMPLING_RECORD_INVALID_SAMPLE))
                trace->spoiled_samples++;
            else
                trace->unsupported_records++;
            continue;
        }
        name_kind(event);
        if (event->group == GROUP_COUNTED && !gather_values(trace, event)) {
            trace->partly_counted++;
            continue;
        }
        event->names_thread = event->kind == ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API;
        if (event->names_thread &&
            (!event->record.text || strcmp(event_operation_name(event), "roctxNameOsThread") != 0))
            continue;
        resolve(trace, event);
        resolve_times(trace, event);
        if (event->start && event->start < trace->begin)
            trace->begin = event->start;
        if (event->end > trace->end)
            trace->end = event->end;
        return !trace->out_of_memory;
    }
    return false;
}

void trace_rewind(struct trace *trace)
{
    journal_rewind(trace->journal);
    trace->reversed_times = trace->impossible_times = trace->invalid_names =
        trace->spoiled_samples = 0;
    trace->unnamed_kernels = trace->unsupported_records = trace->partly_counted = 0;
    trace->ahead.kind = NULL;
}
