// Drives the decoder, and writes the index, the occupancy and the counters.
#include "export/thread_trace/folder.h"

#include "base/hash.h"
#include "export/thread_trace/names.h"
#include "export/thread_trace/snapshots.h"
#include "export/thread_trace/waves.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/stat.h>

struct folder {
    struct trace_export *export;
    char stem[TRACE_STEM_MAX];
    struct result result;
    struct listing listing;
    struct sorter state_changes;
    struct wave_files waves;

    ARRAY_OF(decoded_pc) entries; // of kernels, by their numbers less 1
    struct map kernel_numbers;    // by a hash of the entry

    uint64_t waves_on[CUS_PER_ARRAY];

    struct mapped_file stream;
    struct list occupancy, counters; // of the stream; the second has a file once it has a row
};

static void take_wave(void *data, decoded_wave *wave, bool is_last_part)
{
    struct folder *folder = data;
    wave_files_add(&folder->waves, wave, is_last_part);
}

// 0 stands for a kernel that is not known.
static uintptr_t kernel_number(struct folder *folder, decoded_pc entry)
{
    if (!entry.marker_id && !entry.addr)
        return 0;
    uint64_t key = hash_bytes(&entry, sizeof entry);
    uintptr_t number = (uintptr_t)map_get(&folder->kernel_numbers, key);
    if (number)
        return number;
    if (!array_append(&folder->entries, entry) ||
        !map_put(&folder->kernel_numbers, key, (void *)folder->entries.count))
        result_fail(&folder->result, ENOMEM);
    return folder->entries.count;
}

static void take_occupancy(void *data, decoded_occupancy *records, size_t count)
{
    struct folder *folder = data;
    if (!folder->occupancy.has_element)
        put_formatted(folder->occupancy.file, "\"%u\":", folder->waves.shader_engine);
    for (const decoded_occupancy *record = records; record < records + count; record++) {
        int64_t kernel = (int64_t)kernel_number(folder, record->pc);
        folder->waves_on[record->cu] += record->start;
        LIST_ADD_ROW(&folder->occupancy, (int64_t)record->time, record->cu, record->simd,
                     record->slot, record->start, kernel);
    }
}

static void take_counters(void *data, decoded_counters *records, size_t count)
{
    struct folder *folder = data;
    if (!folder->counters.file) {
        char name[TRACE_STEM_MAX];
        snprintf(name, sizeof name, "se%u_perfcounter.json", folder->waves.shader_engine);
        if (!(folder->counters.file = result_open(&folder->result, name)))
            return;
        put_raw(folder->counters.file, "{\"data\":");
    }
    for (const decoded_counters *record = records; record < records + count; record++)
        LIST_ADD_ROW(&folder->counters, record->time, record->events0, record->events1,
                     record->events2, record->events3, record->CU, record->bank);
}

// The pages that have been read are given back, so a long stream takes no more than a short one.
static bool may_go_on(void *data)
{
    struct folder *folder = data;
    madvise(folder->stream.bytes, folder->stream.size, MADV_DONTNEED);
    if (folder->export->interrupted && *folder->export->interrupted)
        result_fail(&folder->result, EINTR);
    return !folder->result.failed;
}

static void decode_stream(struct folder *folder, uint32_t shader_engine)
{
    struct decoder_code code = code_set_for_decoder(&folder->export->code);
    struct decoder_sink sink = {.takes_parts = true,
                                .wave = take_wave,
                                .occupancy = take_occupancy,
                                .counters = take_counters,
                                .may_go_on = may_go_on,
                                .data = folder};
    folder->waves.shader_engine = shader_engine;
    if (decoder_run(folder->stream.bytes, folder->stream.size, &code, &sink,
                    &folder->export->findings.report))
        result_fail(&folder->result, ENOMEM);
    wave_files_end_engine(&folder->waves);
    if (folder->occupancy.has_element) {
        list_end(&folder->occupancy);
        put_raw(folder->occupancy.file, ",");
    }
    if (folder->counters.file) {
        list_end(&folder->counters);
        put_raw(folder->counters.file, "}");
        result_close(&folder->result, folder->counters.file);
        folder->counters.file = NULL;
    }
}

static void put_kernel_name(struct folder *folder, struct output_file *file, decoded_pc entry)
{
    const struct traced_code *code = code_set_find(&folder->export->code, entry.marker_id);
    const rocprofiler_ext_codeobj_function_t *function =
        code ? code_function_at(code, entry.addr) : NULL;
    if (function)
        put_string(file, function->symbol);
    else
        put_formatted(file, "\"%zu / 0x%zx\"", entry.marker_id, entry.addr);
}

static void end_occupancy(struct folder *folder)
{
    struct output_file *file = folder->occupancy.file;
    put_raw(file, "\"dispatches\":{\"0\":\"0 / 0x0\"");
    for (size_t i = 0; i < folder->entries.count; i++) {
        put_formatted(file, ",\"%zu\":", i + 1);
        put_kernel_name(folder, file, folder->entries.items[i]);
    }
    put_raw(file, "},\"version\":\"" VIEWER_FORMAT_VERSION "\"}");
    result_close(&folder->result, file);
}

static void write_index(struct folder *folder, const struct note *tracer)
{
    struct output_file *file = result_open(&folder->result, "filenames.json");
    if (!file)
        return;
    put_raw(file, "{\"counter_names\":[");
    const char *separator = "";
    for (const char *name = NULL; tracer && (name = note_next(tracer, "counter", name));) {
        put_raw(file, separator);
        put_string(file, name);
        separator = ",";
    }
    put_formatted(file,
                  "],\"gfxip\":%d,\"gfxv\":\"vega\",\"global_begin_time\":0,"
                  "\"version\":\"" VIEWER_FORMAT_VERSION "\",\"wave_filenames\":",
                  DECODED_GFXIP);
    wave_files_write_index(&folder->waves, file);
    put_raw(file, "}");
    result_close(&folder->result, file);
}

static void write_listing(struct folder *folder)
{
    struct output_file *file = result_open(&folder->result, "code.json");
    if (file)
        listing_write_json(&folder->listing, file);
    result_close(&folder->result, file);
    snapshots_write(&folder->listing, &folder->result);

    char stem[sizeof "stats_.csv" + TRACE_STEM_MAX];
    snprintf(stem, sizeof stem, "stats_%s.csv", folder->stem);
    struct result statistics;
    if (folder->result.failed ||
        !result_begin(&statistics, folder->export->outputs, stem, OUTPUT_NO_PREFIX))
        return;
    if ((file = result_open(&statistics, NULL)))
        listing_write_csv(&folder->listing, file);
    result_close(&statistics, file);
}

static bool begin(struct folder *folder)
{
    if (!result_begin(&folder->result, folder->export->outputs, folder->stem, OUTPUT_NO_PREFIX))
        return false;
    if (mkdir(folder->result.path, ACCESSPERMS))
        result_fail(&folder->result, errno);
    if ((folder->occupancy.file = result_open(&folder->result, "occupancy.json")))
        put_raw(folder->occupancy.file, "{");
    return folder->occupancy.file;
}

static void take_stream(struct folder *folder, const struct stream_file *stream)
{
    struct findings *findings = &folder->export->findings;
    int error = file_map(&folder->stream, stream->path);
    enum decoder_status status = decoder_examine(folder->stream.bytes, folder->stream.size, NULL);
    if (error || status) {
        findings->refused_streams++;
        findings->refusal = error ? strerror(error) : decoder_status_text(status);
    } else if (folder->occupancy.file || begin(folder)) {
        decode_stream(folder, stream->shader_engine);
    }
    file_unmap(&folder->stream);
}

static void count_dispatch(const struct folder *folder)
{
    struct findings *findings = &folder->export->findings;
    findings->dispatches++;
    if (folder->result.failed || folder->waves.entries.count)
        return;
    findings->without_instructions++;
    for (size_t cu = 0; cu < CUS_PER_ARRAY; cu++)
        findings->missed_waves[cu] += folder->waves_on[cu];
}

void folder_write(struct trace_export *export, const struct traced_dispatch *dispatch)
{
    struct folder folder = {.export = export, .listing = {.code = &export->code}};
    snprintf(folder.stem, sizeof folder.stem, "ui_output_agent_%" PRIu64 "_dispatch_%" PRIu64,
             dispatch->agent, dispatch->id);
    states_begin(&folder.state_changes, export->outputs);
    folder.waves = (struct wave_files){.folder = &folder.result,
                                       .listing = &folder.listing,
                                       .state_changes = &folder.state_changes};
    for (size_t i = 0; i < dispatch->stream_count && !folder.result.failed; i++)
        take_stream(&folder, &dispatch->streams[i]);

    if (folder.occupancy.file) {
        end_occupancy(&folder);
        states_write(&folder.state_changes, &folder.result);
        write_index(&folder, dispatch->tracer);
        write_listing(&folder);
        count_dispatch(&folder);
    }
    wave_files_free(&folder.waves);
    listing_free(&folder.listing);
    array_free(&folder.entries);
    map_free(&folder.kernel_numbers);
}
