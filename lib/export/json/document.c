// results.json: an object for each process. The format wants its arrays one after another, and the
// totals before them, so each array's text is spilled to a file of its own until the process ends.
#include "export/exporter.h"
#include "export/json/counters.h"
#include "export/json/objects.h"
#include "export/json/records.h"
#include "export/json/settings.h"
#include "export/json/strings.h"

#include <math.h>

#define STEM JSON_STEM
#define OPENING "{\"rocprofiler-sdk-tool\":["
#define CLOSING "]}\n"

enum { // besides one for each group
    SPILL_MARKER_TEXTS = GROUP_COUNT,
    SPILL_UNFINISHED,
    SPILL_COUNT,
};

enum {
    // An array that is indexed by id is not padded by more than this for a damaged one.
    UNUSED_ENTRIES_MAX = 1 << 18,
    FORGOTTEN_ENTRIES_MAX = 1 << 24, // a flight recorder's gaps are no damage
};

struct spill {
    struct output_file *file; // NULL until it is needed; then kept for the later processes
    uint64_t count;
};

struct document {
    const struct target *target;
    struct output_file *file; // NULL until there is something to write
    bool has_failed;          // and the user has been told
    size_t process_count;
    struct writer writer;
    struct spill spills[SPILL_COUNT];

    // Of the current process.
    struct trace *trace;
    bool has_events;
    uint64_t highest_kernel_id;
    struct record_plans plans;
    struct counter_list counters;
    ARRAY_OF(const struct site *) sites;
    struct map site_numbers; // from 1
};

static void *begin(const struct target *target)
{
    struct document *document = calloc(1, sizeof *document);
    if (document)
        document->target = target;
    return document;
}

static bool is_open(struct document *document)
{
    if (!document->file && !document->has_failed) {
        document->file = output_open(document->target->outputs, STEM);
        document->has_failed = !document->file;
        if (document->file)
            output_write(document->file, OPENING, strlen(OPENING));
    }
    return !document->has_failed;
}

static bool begin_process(void *state, struct trace *trace)
{
    struct document *document = state;
    document->trace = trace;
    document->has_events = false;
    document->highest_kernel_id = 0;
    for (size_t i = 0; i < trace->counters.members.count; i++) {
        const struct pass_member *member = &trace->counters.members.items[i];
        if (!counter_list_add(&document->counters, member->agent, member->counter))
            return false;
    }
    return true;
}

// Events

// Makes the writer's text an array's next element. Each has a line, for tools such as grep.
static bool add_element(struct document *document, int array)
{
    struct spill *spill = &document->spills[array];
    if (!spill->file && !(spill->file = output_open_scratch(document->target->outputs))) {
        output_fail(document->target->outputs, STEM, "there is no room for its parts");
        document->has_failed = true;
        return true;
    }
    if (spill->count++)
        output_write(spill->file, ",", 1);
    output_write(spill->file, "\n", 1);
    writer_drain(&document->writer, spill->file);
    return writer_is_well(&document->writer);
}

static void put_text_entry(struct sink *sink, uint64_t key, const char *text)
{
    sink_open_object(sink, NULL);
    sink_unsigned(sink, "key", key);
    sink_string(sink, "value", text);
    sink_close_object(sink);
}

static int64_t instruction_index(struct document *document, const struct site *site)
{
    if (!site->comment)
        return -1;
    uintptr_t number = (uintptr_t)map_get(&document->site_numbers, (uintptr_t)site);
    if (!number) {
        number = document->sites.count + 1;
        if (!array_append(&document->sites, site) ||
            !map_put(&document->site_numbers, (uintptr_t)site, (void *)number))
            sink_fail(&document->writer.sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    }
    return (int64_t)number - 1;
}

static void put_record(struct document *document, const char *key, const struct event *event)
{
    sink_open_object(&document->writer.sink, key);
    json_put_record_keys(&document->writer, &document->plans, event, document->target->clock_shift);
    sink_close_object(&document->writer.sink);
}

static bool note_what_is_used(struct document *document, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    if (event->kernel && document->highest_kernel_id < fields[FIELD_KERNEL_ID])
        document->highest_kernel_id = fields[FIELD_KERNEL_ID];
    for (size_t i = 0; event->group == GROUP_COUNTED && i < event->sums->count; i++)
        if (!counter_list_add(&document->counters, fields[FIELD_AGENT],
                              event->sums->items[i].counter))
            return false;
    return true;
}

static bool write_event(void *state, const struct event *event)
{
    struct document *document = state;
    if (event->names_thread || !is_open(document))
        return true;
    document->has_events = true;
    if (!note_what_is_used(document, event))
        return false;

    struct sink *sink = writer_start(&document->writer);
    if (!event->record.finished) {
        sink_open_object(sink, NULL);
        sink_string(sink, "kind", event->kind_name);
        sink_string(sink, "name", event->name);
        put_record(document, "record", event);
        sink_close_object(sink);
        return add_element(document, SPILL_UNFINISHED);
    }
    if (event->site) {
        sink_open_object(sink, NULL);
        put_record(document, "record", event);
        sink_signed(sink, "inst_index", instruction_index(document, event->site));
        sink_close_object(sink);
    } else {
        put_record(document, NULL, event);
    }
    if (!add_element(document, event->group))
        return false;
    if (event->group != GROUP_MARKER || !event->record.text || document->has_failed)
        return true;
    put_text_entry(writer_start(&document->writer), event->record.fields[FIELD_CORRELATION_ID],
                   event->name);
    return add_element(document, SPILL_MARKER_TEXTS);
}

// The process's object

static void put_spill(struct document *document, const char *key, int array)
{
    struct spill *spill = &document->spills[array];
    sink_open_array(&document->writer.sink, key);
    writer_drain(&document->writer, document->file);
    if (spill->count)
        output_append_scratch(document->file, spill->file);
    spill->count = 0;
    sink_close_array(&document->writer.sink);
}

static void put_metadata(struct document *document)
{
    struct sink *sink = &document->writer.sink;
    const struct trace *trace = document->trace;
    uint64_t shift = document->target->clock_shift;
    sink_open_object(sink, "metadata");
    json_put_node(sink, trace->journal->process);
    sink_signed(sink, "pid", trace->pid);
    sink_unsigned(sink, "init_time", trace->begin + shift);
    sink_unsigned(sink, "fini_time", trace->end + shift);
    json_put_command(sink, trace->journal->process);
    sink_open_object(sink, "config");
    json_put_output_settings(sink, trace);
    sink_close_object(sink);
    json_put_clocks(sink, trace->journal->process, shift);
    if (document->target->is_merged)
        json_put_place_in_merge(sink, trace, shift);
    sink_close_object(sink);
}

static void put_new_names(struct document *document)
{
    struct sink *sink = &document->writer.sink;
    const struct journal *journal = document->trace->journal;
    sink_open_object(sink, "correlation_id");
    sink_open_array(sink, "external");
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, "rename")) {
            put_text_entry(sink, note_number(note, "id"), note_text(note, "text"));
            writer_drain(&document->writer, document->file);
        }
    }
    sink_close_array(sink);
    sink_close_object(sink);
}

static void put_strings(struct document *document)
{
    struct sink *sink = &document->writer.sink;
    sink_open_object(sink, "strings");
    json_put_name_table(sink, "callback_records", document->trace->journal, "callback");
    json_put_name_table(sink, "buffer_records", document->trace->journal, "buffer");
    put_spill(document, "marker_api", SPILL_MARKER_TEXTS);
    put_new_names(document);
    sink_open_object(sink, "counters");
    json_put_dimensions(sink, "dimension_ids", &document->counters);
    sink_close_object(sink);
    sink_open_array(sink, "pc_sample_instructions");
    for (size_t i = 0; i < document->sites.count; i++)
        sink_string(sink, NULL, document->sites.items[i]->instruction);
    sink_close_array(sink);
    sink_open_array(sink, "pc_sample_comments");
    for (size_t i = 0; i < document->sites.count; i++)
        sink_string(sink, NULL, document->sites.items[i]->comment);
    sink_close_array(sink);
    json_put_thread_trace_names(sink, document->trace);
    sink_close_object(sink);
}

// An array whose index is the id that notes of `type` have under `id_key`, up to `highest` at
// least.
static void put_by_id(struct document *document, const char *key, const char *type,
                      const char *id_key, json_put_note *put, uint64_t highest)
{
    struct sink *sink = &document->writer.sink;
    const struct journal *journal = document->trace->journal;
    uint64_t limit = journal->notes.count +
                     (journal->has_forgotten_code ? FORGOTTEN_ENTRIES_MAX : UNUSED_ENTRIES_MAX);
    highest = highest < limit ? highest : 0;
    struct map notes = {0};
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        uint64_t id = note_is(note, type) ? note_number(note, id_key) : limit;
        if (id >= limit || map_get(&notes, id))
            continue;
        highest = highest < id ? id : highest;
        if (!map_put(&notes, id, (void *)note))
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    }
    sink_open_array(sink, key);
    for (uint64_t id = 0; id <= highest; id++) {
        put(sink, document->trace, map_get(&notes, id));
        writer_drain(&document->writer, document->file);
    }
    sink_close_array(sink);
    map_free(&notes);
}

static void put_tally(struct sink *sink, const struct tally *tally)
{
    double mean = (double)tally->total / (double)tally->calls, deviation = tally_deviation(tally);
    double squares = round(tally->squared_deviations + mean * (double)tally->total);
    sink_unsigned(sink, "count", tally->calls);
    sink_unsigned(sink, "sum", tally->total);
    if (squares < 0x1p64)
        sink_unsigned(sink, "sqr", (uint64_t)squares);
    else
        sink_real(sink, "sqr", squares);
    sink_unsigned(sink, "min", tally->min);
    sink_unsigned(sink, "max", tally->max);
    sink_real(sink, "mean", mean);
    sink_real(sink, "stddev", deviation);
    sink_real(sink, "variance",
              tally->calls > 1 ? tally->squared_deviations / (double)(tally->calls - 1) : 0);
}

static void put_domain(struct document *document, enum group group)
{
    struct sink *sink = &document->writer.sink;
    const struct tally_table *table = &document->target->statistics->groups[group];
    if (!table->all.calls)
        return;
    sink_open_object(sink, NULL);
    sink_string(sink, "domain", group_names[group].domain);
    sink_open_object(sink, "stats");
    put_tally(sink, &table->all);
    sink_open_array(sink, "operations");
    for (size_t i = 0; i < table->rows.count; i++) {
        sink_open_object(sink, NULL);
        sink_string(sink, "key", table->rows.items[i]->name);
        sink_open_object(sink, "value");
        put_tally(sink, table->rows.items[i]);
        sink_close_object(sink);
        sink_close_object(sink);
        writer_drain(&document->writer, document->file);
    }
    sink_close_array(sink);
    sink_close_object(sink);
    sink_close_object(sink);
}

static void put_summary(struct document *document)
{
    static const enum group order[] = {GROUP_KERNEL,     GROUP_HSA,    GROUP_HIP,  GROUP_COPY,
                                       GROUP_ALLOCATION, GROUP_MARKER, GROUP_RCCL, GROUP_SCRATCH,
                                       GROUP_ROCDECODE,  GROUP_ROCJPEG};
    sink_open_array(&document->writer.sink, "summary");
    for (size_t i = 0; i < COUNT_OF(order); i++)
        put_domain(document, order[i]);
    sink_close_array(&document->writer.sink);
}

// The arrays that ROCprofiler-SDK 1.0.0 does not have are left out when they are empty.
static void put_records(struct document *document)
{
    static const enum group traced[] = {
        GROUP_KERNEL, GROUP_HIP,        GROUP_HSA,     GROUP_MARKER,    GROUP_RCCL,
        GROUP_COPY,   GROUP_ALLOCATION, GROUP_SCRATCH, GROUP_ROCDECODE, GROUP_ROCJPEG};
    struct sink *sink = &document->writer.sink;
    sink_open_object(sink, "callback_records");
    put_spill(document, "counter_collection", GROUP_COUNTED);
    sink_close_object(sink);

    sink_open_object(sink, "buffer_records");
    for (size_t i = 0; i < COUNT_OF(traced); i++)
        put_spill(document, group_names[traced[i]].category, traced[i]);
    put_spill(document, "pc_sample_host_trap", GROUP_HOST_TRAP);
    put_spill(document, "pc_sample_stochastic", GROUP_STOCHASTIC);
    if (document->spills[GROUP_PAGE_MIGRATION].count)
        put_spill(document, "page_migration", GROUP_PAGE_MIGRATION);
    sink_close_object(sink);

    if (document->spills[SPILL_UNFINISHED].count)
        put_spill(document, "unfinished_records", SPILL_UNFINISHED);
}

static bool put_process(struct document *document)
{
    struct trace *trace = document->trace;
    if (document->process_count++)
        output_write(document->file, ",\n", strlen(",\n"));
    struct sink *sink = writer_start(&document->writer);
    sink_open_object(sink, NULL);
    put_metadata(document);
    sink_open_array(sink, "agents");
    for (size_t i = 0; i < trace->agents.count; i++)
        json_put_agent(sink, trace, trace->agents.items[i].note);
    sink_close_array(sink);
    json_put_counters(sink, "counters", &document->counters);
    put_strings(document);
    put_by_id(document, "code_objects", "code_object", "code_object_id", json_put_code_object, 0);
    put_by_id(document, "kernel_symbols", "kernel", "kernel_id", json_put_kernel_symbol,
              document->highest_kernel_id);
    put_by_id(document, "host_functions", "host_function", "host_function_id",
              json_put_host_function, 0);
    put_summary(document);
    put_records(document);
    sink_close_object(sink);
    writer_drain(&document->writer, document->file);
    return writer_is_well(&document->writer) && !trace->out_of_memory;
}

static void forget_process(struct document *document)
{
    record_plans_free(&document->plans);
    counter_list_free(&document->counters);
    array_free(&document->sites);
    map_free(&document->site_numbers);
}

static bool end_process(void *state)
{
    struct document *document = state;
    bool is_wanted = (document->has_events || has_thread_trace(document->trace)) &&
                     !export_is_interrupted(document->target->settings);
    bool ok = !is_wanted || !is_open(document) || put_process(document);
    forget_process(document);
    return ok;
}

static bool end(void *state)
{
    struct document *document = state;
    if (document->file)
        output_write(document->file, CLOSING, strlen(CLOSING));
    forget_process(document);
    for (int array = 0; array < SPILL_COUNT; array++)
        output_close_scratch(document->spills[array].file);
    free(document->writer.text.data);
    free(document);
    return true;
}

const struct exporter json_exporter = {.groups = GROUPS_ALL,
                                       .begin = begin,
                                       .begin_process = begin_process,
                                       .write = write_event,
                                       .end_process = end_process,
                                       .end = end};
