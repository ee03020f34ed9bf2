// Copies a process's thread traces and code objects out of its journal, and decodes those files.
#include "export/exporter.h"

#include "base/hash.h"
#include "export/text.h"
#include "export/thread_trace/folder.h"
#include "export/thread_trace/names.h"
#include "export/thread_trace/outcome.h"

#include <inttypes.h>

enum {
    NAME_COLUMNS = 100,
    REASON_COLUMNS = 300,
    MISSING_NAMED_MAX = 8,
};

struct thread_trace_outcome {
    struct trace *trace;
    struct trace_export export;
    ARRAY_OF(const struct note *) streams; // that pass the cut, by dispatch and shader engine
    ARRAY_OF(const struct note *) missing; // launches that pass it, and have no stream
    uint64_t finished, cut_away;           // dispatches
    uint64_t cut_streams, changed_streams, lost_code;
};

struct exporter_state {
    const struct target *target;
    struct thread_trace_outcome *outcome;
};

static bool is_interrupted(const struct thread_trace_outcome *outcome)
{
    return outcome->export.interrupted && *outcome->export.interrupted;
}

// The first note of `type` from number `*at` on, after which it sets `*at`; or NULL.
static const struct note *next_note(const struct thread_trace_outcome *outcome, const char *type,
                                    size_t *at)
{
    const struct journal *journal = outcome->trace->journal;
    while (*at < journal->notes.count)
        if (note_is(journal->notes.items[(*at)++], type))
            return journal->notes.items[*at - 1];
    return NULL;
}

// Returns false when memory runs out.
static bool write_code_object(struct thread_trace_outcome *outcome, const struct note *object,
                              const struct note *image)
{
    uint64_t size = note_number(image, "size");
    void *bytes =
        image ? journal_read_code(outcome->trace->journal, note_number(image, "first_chunk"), size)
              : NULL;
    char stem[TRACE_STEM_MAX];
    struct result result = {.failed = true};
    if (!bytes || hash_bytes(bytes, size) != note_number(image, "hash")) {
        outcome->lost_code++;
    } else if (result_begin(&result, outcome->export.outputs,
                            code_stem(stem, outcome->trace, object), 0)) {
        struct output_file *file = result_open(&result, NULL);
        if (file)
            output_write(file, bytes, size);
        result_close(&result, file);
    }
    free(bytes);
    uint64_t base = note_number(object, "load_base");
    struct code_load load = {.id = note_number(object, "code_object_id"),
                             .delta = note_number(object, "load_delta"),
                             .begin = base,
                             .end = base + note_number(object, "load_size")};
    return result.failed || code_set_add(&outcome->export.code, load, result.path);
}

static bool write_code_objects(struct thread_trace_outcome *outcome)
{
    struct map images = {0};
    bool ok = true;
    const struct note *note;
    for (size_t at = 0; ok && (note = next_note(outcome, "code_image", &at));)
        ok = map_put(&images, note_number(note, "code_object_id"), (void *)note);
    for (size_t at = 0; ok && (note = next_note(outcome, "code_object", &at));) {
        uint64_t id = note_number(note, "code_object_id");
        if (id && !code_loads_with_id(&outcome->export.code.loads, id) && !is_interrupted(outcome))
            ok = write_code_object(outcome, note, map_get(&images, id));
    }
    map_free(&images);
    return ok;
}

// Tokens cannot be found again after a gap, so it stops at the first piece that is missing.
static void copy_pieces(struct thread_trace_outcome *outcome, const struct note *stream,
                        struct output_file *file)
{
    uint64_t copied = 0;
    bool is_changed = false;
    for (const char *piece = NULL; (piece = note_next(stream, "piece", piece));) {
        char *rest;
        uint64_t first_chunk = strtoull(piece, &rest, 10), size = strtoull(rest, &rest, 10);
        void *bytes = journal_read_code(outcome->trace->journal, first_chunk, size);
        if (!bytes)
            break;
        is_changed |= hash_bytes(bytes, size) != strtoull(rest, NULL, 10);
        output_write(file, bytes, size);
        free(bytes);
        copied += size;
    }
    outcome->cut_streams += copied < note_number(stream, "size");
    outcome->changed_streams += is_changed;
}

// Returns the hidden path of the raw file, or NULL.
static const char *write_stream(struct thread_trace_outcome *outcome, const struct note *stream)
{
    char stem[TRACE_STEM_MAX];
    struct result result;
    result_begin(&result, outcome->export.outputs, stream_stem(stem, stream), 0);
    struct output_file *file = result_open(&result, NULL);
    if (file)
        copy_pieces(outcome, stream, file);
    result_close(&result, file);
    return result.failed ? NULL : result.path;
}

static int compare_by(const struct note *a, const struct note *b, const char *key)
{
    uint64_t left = note_number(a, key), right = note_number(b, key);
    return (left > right) - (left < right);
}

static int by_dispatch(const void *left, const void *right)
{
    const struct note *a = *(const struct note *const *)left,
                      *b = *(const struct note *const *)right;
    int order = compare_by(a, b, "dispatch_id");
    return order ? order : compare_by(a, b, "shader_engine");
}

// Maps each dispatch's id to its first note of `type`.
static bool index_by_dispatch(const struct thread_trace_outcome *outcome, const char *type,
                              struct map *index)
{
    const struct note *note;
    for (size_t at = 0; (note = next_note(outcome, type, &at));) {
        uint64_t id = note_number(note, "dispatch_id");
        if (!map_get(index, id) && !map_put(index, id, (void *)note))
            return false;
    }
    return true;
}

// A trace lasts from its launch until its first stream is stored. Either note may be NULL.
static bool passes_cut(const struct sieve *sieve, const struct note *launch,
                       const struct note *stream)
{
    struct event event = {.group = GROUP_THREAD_TRACE,
                          .record.finished = stream,
                          .start = note_number(launch ? launch : stream, "time"),
                          .end = note_number(stream ? stream : launch, "time")};
    event.record.fields[FIELD_CORRELATION_ID] = note_number(launch, "correlation_id");
    event.record.fields[FIELD_THREAD_ID] = note_number(launch, "thread_id");
    return sieve_keeps(sieve, &event);
}

static bool find_streams(struct thread_trace_outcome *outcome, const struct sieve *sieve)
{
    struct map launches = {0}, first_streams = {0};
    bool ok = index_by_dispatch(outcome, "traced_launch", &launches) &&
              index_by_dispatch(outcome, "thread_trace", &first_streams);
    const struct note *note;
    for (size_t at = 0; ok && (note = next_note(outcome, "thread_trace", &at));) {
        uint64_t id = note_number(note, "dispatch_id");
        const struct note *first = map_get(&first_streams, id);
        bool is_kept = passes_cut(sieve, map_get(&launches, id), first);
        *(is_kept ? &outcome->finished : &outcome->cut_away) += note == first;
        ok = !is_kept || array_append(&outcome->streams, note);
    }
    for (size_t at = 0; ok && (note = next_note(outcome, "traced_launch", &at));) {
        if (map_get(&first_streams, note_number(note, "dispatch_id")))
            continue;
        if (passes_cut(sieve, note, NULL))
            ok = array_append(&outcome->missing, note);
        else
            outcome->cut_away++;
    }
    map_free(&launches);
    map_free(&first_streams);
    if (outcome->streams.count)
        qsort(outcome->streams.items, outcome->streams.count, sizeof *outcome->streams.items,
              by_dispatch);
    return ok;
}

static const struct note *tracer_of(const struct thread_trace_outcome *outcome, uint64_t agent)
{
    const struct note *note;
    size_t at = 0;
    while ((note = next_note(outcome, "thread_tracer", &at)) && note_number(note, "agent") != agent)
        continue;
    return note;
}

// Takes the streams from number `*next` on that are of one dispatch.
static bool write_dispatch(struct thread_trace_outcome *outcome, size_t *next)
{
    const struct note **streams = outcome->streams.items, *first = streams[*next];
    ARRAY_OF(struct stream_file) files = {0};
    bool ok = true;
    for (;
         ok && *next < outcome->streams.count && !compare_by(first, streams[*next], "dispatch_id");
         ++*next) {
        uint32_t engine = note_number(streams[*next], "shader_engine");
        if (files.count && files.items[files.count - 1].shader_engine == engine)
            continue;
        const char *path = write_stream(outcome, streams[*next]);
        ok = !path || array_append(&files, (struct stream_file){engine, path});
    }
    uint64_t agent = note_number(first, "agent");
    if (ok)
        folder_write(&outcome->export, &(struct traced_dispatch){
                                           agent, note_number(first, "dispatch_id"), files.items,
                                           files.count, tracer_of(outcome, agent)});
    array_free(&files);
    return ok;
}

static void explain_tracers(FILE *out, const struct thread_trace_outcome *outcome)
{
    char line[4 * REASON_COLUMNS + 1];
    const struct note *note;
    for (size_t at = 0; (note = next_note(outcome, "thread_tracer", &at));) {
        const char *gpu = trace_agent(outcome->trace, note_number(note, "agent"))->label;
        const char *refusal = note_text(note, "refusal");
        if (*refusal)
            fprintf(out, "  no thread trace: %s: %s\n", gpu,
                    text_on_one_line(line, refusal, REASON_COLUMNS));
        for (const char *name = NULL; (name = note_next(note, "unknown_counter", name));)
            fprintf(out, "  not sampled: %s has no counter %s; rocprofv3-avail lists them\n", gpu,
                    text_on_one_line(line, name, NAME_COLUMNS));
    }
}

static void explain_launches(FILE *out, const struct thread_trace_outcome *outcome)
{
    char name[4 * NAME_COLUMNS + 1];
    size_t missing = outcome->missing.count;
    for (size_t i = 0; i < missing && i < MISSING_NAMED_MAX; i++) {
        const struct note *note = outcome->missing.items[i];
        uint64_t id = note_number(note, "dispatch_id");
        const struct kernel *kernel = trace_kernel(outcome->trace, note_number(note, "kernel_id"));
        fprintf(out,
                "  no thread trace: dispatch %" PRIu64 " (%s) did not end, or its trace was lost\n",
                id, text_on_one_line(name, kernel->name, NAME_COLUMNS));
    }
    if (missing > MISSING_NAMED_MAX)
        findings_put_count(out, "no thread trace", missing - MISSING_NAMED_MAX, "more dispatches");
}

void thread_trace_put_troubles(FILE *out, const struct thread_trace_outcome *outcome)
{
    if (!outcome)
        return;
    explain_tracers(out, outcome);
    explain_launches(out, outcome);
    findings_put_count(out, "cut short", outcome->cut_streams,
                       "thread traces are not whole in the journal");
    findings_put_count(out, "damaged", outcome->changed_streams,
                       "thread traces have changed in the journal, and are decoded as they are");
    findings_put_count(out, "left out", outcome->lost_code,
                       "code objects, which the journal lacks or has only damaged");
    findings_explain(&outcome->export.findings, &outcome->export.code, out);
}

const char *thread_trace_file_prefix(const struct thread_trace_outcome *outcome)
{
    return outcome && outcome->streams.count ? basename(outcome->export.outputs->prefix) : NULL;
}

const struct note *thread_trace_stream(const struct thread_trace_outcome *outcome, size_t number)
{
    return outcome && number < outcome->streams.count ? outcome->streams.items[number] : NULL;
}

struct thread_trace_counts thread_trace_counts(const struct thread_trace_outcome *outcome)
{
    if (!outcome)
        return (struct thread_trace_counts){0};
    return (struct thread_trace_counts){outcome->finished, outcome->missing.count,
                                        outcome->cut_away};
}

bool thread_trace_has_latencies(const struct thread_trace_outcome *outcome)
{
    return outcome && outcome->export.findings.report.instructions;
}

void thread_trace_print_latencies(const struct thread_trace_outcome *outcome)
{
    if (outcome)
        findings_print_latencies(&outcome->export.findings, &outcome->export.code);
}

void thread_trace_outcome_free(struct thread_trace_outcome *outcome)
{
    if (!outcome)
        return;
    code_set_free(&outcome->export.code);
    array_free(&outcome->streams);
    array_free(&outcome->missing);
    free(outcome);
}

static void *begin(const struct target *target)
{
    struct exporter_state *own = malloc(sizeof *own);
    if (own)
        *own = (struct exporter_state){.target = target};
    return own;
}

static bool begin_process(void *data, struct trace *trace)
{
    struct exporter_state *own = data;
    const struct export_settings *settings = own->target->settings;
    if (!asks_for_thread_trace(trace->journal))
        return true;
    struct thread_trace_outcome *outcome = malloc(sizeof *outcome);
    if (!(trace->thread_traces = own->outcome = outcome))
        return false;
    struct output_set *outputs = own->target->outputs;
    *outcome = (struct thread_trace_outcome){
        .trace = trace, .export = {.outputs = outputs, .interrupted = settings->interrupted}};
    return find_streams(outcome, own->target->sieve);
}

static bool end_process(void *data)
{
    struct thread_trace_outcome *outcome = ((struct exporter_state *)data)->outcome;
    if (!outcome || !outcome->streams.count)
        return true;
    bool ok = write_code_objects(outcome);
    for (size_t next = 0; ok && next < outcome->streams.count && !is_interrupted(outcome);)
        ok = write_dispatch(outcome, &next);
    return ok;
}

static bool end(void *data)
{
    free(data);
    return true;
}

const struct exporter thread_trace_exporter = {
    .begin = begin, .begin_process = begin_process, .end_process = end_process, .end = end};
