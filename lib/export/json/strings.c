// Names of kinds, operations and files.
#include "export/json/strings.h"

#include "export/thread_trace/names.h"

#include <limits.h>
#include <string.h>

enum {
    KIND_LIMIT = 1024, // well above any kind's number
    CODE_OBJECT_ID_LIMIT = 1 << 24,
};

struct named_kind {
    const struct note *note; // has the operations
    const char *name;
};

// A journal without name tables still describes the kinds that it holds.
static void add_recorded_kind(struct named_kind *kinds, const struct note *note)
{
    static const struct {
        uint64_t recorded, shown;
        const char *name;
    } with_arguments[] = {
        {ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT,
         "HIP_RUNTIME_API_EXT"},
        {ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API,
         ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API_EXT, "HIP_COMPILER_API_EXT"},
        {ROCPROFILER_BUFFER_TRACING_ROCDECODE_API, ROCPROFILER_BUFFER_TRACING_ROCDECODE_API_EXT,
         "ROCDECODE_API_EXT"},
    };
    uint64_t kind = note_number(note, "kind");
    if (kind < KIND_LIMIT && !kinds[kind].note)
        kinds[kind] = (struct named_kind){note, note_text(note, "name")};
    for (size_t i = 0; i < COUNT_OF(with_arguments); i++)
        if (with_arguments[i].recorded == kind && !kinds[with_arguments[i].shown].note)
            kinds[with_arguments[i].shown] = (struct named_kind){note, with_arguments[i].name};
}

void json_put_name_table(struct sink *sink, const char *key, const struct journal *journal,
                         const char *table)
{
    struct named_kind kinds[KIND_LIMIT] = {0};
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, "names") && !strcmp(note_text(note, "table"), table) &&
            note_number(note, "kind") < KIND_LIMIT)
            kinds[note_number(note, "kind")] = (struct named_kind){note, note_text(note, "name")};
        else if (note_is(note, "kind") && !strcmp(table, "buffer") &&
                 note_number(note, "category") == ROCPROFILER_BUFFER_CATEGORY_TRACING)
            add_recorded_kind(kinds, note);
    }
    size_t count = KIND_LIMIT;
    while (count && !kinds[count - 1].note)
        count--;

    sink_open_array(sink, key);
    for (const struct named_kind *kind = kinds; kind < kinds + count; kind++) {
        sink_open_object(sink, NULL);
        sink_string(sink, "kind", kind->name);
        sink_open_array(sink, "operations");
        for (const char *name = NULL; (name = note_next(kind->note, "operation", name));)
            sink_string(sink, NULL, name);
        sink_close_array(sink);
        sink_close_object(sink);
    }
    sink_close_array(sink);
}

bool has_thread_trace(const struct trace *trace)
{
    return thread_trace_file_prefix(trace->thread_traces);
}

static void put_raw_name(struct sink *sink, const struct trace *trace, const char *stem)
{
    char name[NAME_MAX + 1];
    if (snprintf(name, sizeof name, "%s_%s", thread_trace_file_prefix(trace->thread_traces),
                 stem) >= (int)sizeof name)
        name[0] = '\0'; // no file can have it
    sink_string(sink, NULL, name);
}

// A name's index is its code object's id.
static void put_code_names(struct sink *sink, const struct trace *trace)
{
    const struct journal *journal = trace->journal;
    struct map objects = {0};
    uint64_t end = 0;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        uint64_t id = note_is(note, "code_object") ? note_number(note, "code_object_id") : 0;
        if (!id || id >= CODE_OBJECT_ID_LIMIT)
            continue;
        if (!map_put(&objects, id, (void *)note))
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        end = id < end ? end : id + 1;
    }
    char stem[TRACE_STEM_MAX];
    for (uint64_t id = 0; id < end; id++) {
        if (map_get(&objects, id))
            put_raw_name(sink, trace, code_stem(stem, trace, map_get(&objects, id)));
        else
            sink_string(sink, NULL, "");
    }
    map_free(&objects);
}

void json_put_thread_trace_names(struct sink *sink, struct trace *trace)
{
    char stem[TRACE_STEM_MAX];
    const struct note *stream;
    sink_open_array(sink, "att_filenames");
    for (size_t i = 0; (stream = thread_trace_stream(trace->thread_traces, i)); i++)
        put_raw_name(sink, trace, stream_stem(stem, stream));
    sink_close_array(sink);
    sink_open_array(sink, "code_object_snapshot_filenames");
    if (has_thread_trace(trace))
        put_code_names(sink, trace);
    sink_close_array(sink);
}
