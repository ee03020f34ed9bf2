// A wave's instructions go straight to its file. Its states and waits follow them there, and stay
// in scratch files until then.
#include "export/thread_trace/waves.h"

#include "export/thread_trace/waits.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    INDEX_DEPTH = 4,
    WAVE_NAME_MAX = 64,
    KEY_MAX = sizeof "4294967295",
};

struct slot_writer {
    uint32_t ended_waves;
    struct list instructions; // has no file between waves
    struct list timeline, wait_rows;
    uint64_t count, placed;
    int64_t busy_until, state_time;
    uint8_t state;
    struct waits waits;
};

static const char *name_of(char name[WAVE_NAME_MAX], const struct wave_entry *entry)
{
    snprintf(name, WAVE_NAME_MAX, "se%u_sm%u_sl%u_wv%u.json", entry->shader_engine, entry->simd,
             entry->slot, entry->ordinal);
    return name;
}

static struct wave_entry entry_of(const struct wave_files *files, const struct slot_writer *writer,
                                  const decoded_wave *wave)
{
    return (struct wave_entry){files->shader_engine, writer->ended_waves, wave->simd,
                               wave->wave_id,        wave->begin_time,    wave->end_time};
}

// Returns NULL after a failure.
static struct slot_writer *writer_for(struct wave_files *files, const decoded_wave *wave)
{
    struct slot_writer **place = &files->slots[wave->simd][wave->wave_id], *writer = *place;
    if (!writer) {
        if (!(writer = *place = calloc(1, sizeof *writer))) {
            result_fail(files->folder, ENOMEM);
            return NULL;
        }
        writer->timeline.file = result_open_scratch(files->folder);
        writer->wait_rows.file = result_open_scratch(files->folder);
    }
    if (!writer->instructions.file) {
        char name[WAVE_NAME_MAX];
        struct wave_entry entry = entry_of(files, writer, wave);
        *writer = (struct slot_writer){
            .ended_waves = writer->ended_waves,
            .instructions = {.file = result_open(files->folder, name_of(name, &entry))},
            .timeline = writer->timeline,
            .wait_rows = writer->wait_rows,
            .busy_until = wave->begin_time,
            .state_time = wave->begin_time};
        if (writer->instructions.file)
            put_raw(writer->instructions.file, "{\"wave\":{\"instructions\":");
    }
    return files->folder->failed ? NULL : writer;
}

static void count_hit(struct listing_line *line, const decoded_instruction *record,
                      int64_t busy_until)
{
    line->hits++;
    line->latency += record->duration;
    line->stall += record->stall;
    line->idle += MAX(record->time - busy_until, 0);
    line->instruction->site.samples += record->duration;
}

static void add_instructions(struct wave_files *files, struct slot_writer *writer,
                             const decoded_wave *part)
{
    for (size_t i = 0; i < part->instructions_size; i++) {
        const decoded_instruction *record = &part->instructions_array[i];
        size_t number = 0; // the viewer has no other way to say that it is unknown
        if (record->pc.marker_id) {
            if (!listing_find(files->listing, record->pc, &number)) {
                result_fail(files->folder, ENOMEM);
                return;
            }
            struct listing_line *line = &files->listing->lines.items[number];
            count_hit(line, record, writer->busy_until);
            waits_follow(&writer->waits, line->instruction->encoding, number, &writer->wait_rows);
            writer->placed++;
        }
        writer->busy_until = MAX(writer->busy_until, record->time + record->duration);
        LIST_ADD_ROW(&writer->instructions, record->time, record->category, record->stall,
                     record->duration, (int64_t)number);
    }
    writer->count += part->instructions_size;
}

static void enter_state(struct wave_files *files, struct slot_writer *writer, uint8_t state)
{
    states_add_change(files->state_changes, writer->state_time, writer->state, state);
    writer->state = state;
}

static void add_states(struct wave_files *files, struct slot_writer *writer,
                       const decoded_wave *part)
{
    for (size_t i = 0; i < part->timeline_size; i++) {
        decoded_state state = part->timeline_array[i];
        LIST_ADD_ROW(&writer->timeline, state.type, state.duration);
        enter_state(files, writer, state.type);
        writer->state_time += state.duration;
    }
}

static void append_list(struct output_file *file, const char *key, struct list *in_scratch)
{
    put_formatted(file, ",\"%s\":", key);
    list_end(in_scratch);
    output_append_scratch(file, in_scratch->file);
}

static void end_wave(struct wave_files *files, struct slot_writer *writer, const decoded_wave *wave)
{
    struct wave_entry entry = entry_of(files, writer, wave);
    struct output_file *file = writer->instructions.file;
    enter_state(files, writer, WAVE_STATE(EMPTY));
    list_end(&writer->instructions);
    append_list(file, "timeline", &writer->timeline);
    append_list(file, "waitcnt", &writer->wait_rows);
    put_formatted(file,
                  ",\"cu\":%u,\"simd\":%u,\"slot\":%u,\"id\":%u,\"begin\":%" PRId64
                  ",\"end\":%" PRId64 "},\"name\":\"SE%u\",\"duration\":%" PRId64
                  ",\"num_insts\":%" PRIu64 ",\"num_stitched\":%" PRIu64 "}",
                  wave->cu, entry.simd, entry.slot, entry.ordinal, entry.begin, entry.end,
                  entry.shader_engine, entry.end - entry.begin, writer->count, writer->placed);
    result_close(files->folder, file);
    writer->instructions.file = NULL;
    writer->ended_waves++;
    if (!array_append(&files->entries, entry))
        result_fail(files->folder, ENOMEM);
}

void wave_files_add(struct wave_files *files, const decoded_wave *part, bool is_last_part)
{
    struct slot_writer *writer = writer_for(files, part);
    if (!writer)
        return;
    add_instructions(files, writer, part);
    add_states(files, writer, part);
    if (is_last_part)
        end_wave(files, writer, part);
}

void wave_files_end_engine(struct wave_files *files)
{
    for (size_t simd = 0; simd < SIMDS_PER_CU; simd++) {
        for (size_t slot = 0; slot < SLOTS_PER_SIMD; slot++) {
            struct slot_writer *writer = files->slots[simd][slot];
            if (!writer)
                continue;
            result_close(files->folder, writer->instructions.file);
            output_close_scratch(writer->timeline.file);
            output_close_scratch(writer->wait_rows.file);
            free(writer);
            files->slots[simd][slot] = NULL;
        }
    }
}

static uint32_t key_at(const struct wave_entry *entry, size_t depth)
{
    return (uint32_t[INDEX_DEPTH]){entry->shader_engine, entry->simd, entry->slot,
                                   entry->ordinal}[depth];
}

static size_t keys_in_common(const struct wave_entry *a, const struct wave_entry *b)
{
    size_t depth = 0;
    while (depth < INDEX_DEPTH && key_at(a, depth) == key_at(b, depth))
        depth++;
    return depth;
}

// Keys are sorted as the texts that they are: "10" comes before "2".
static int by_keys(const void *left, const void *right)
{
    size_t depth = keys_in_common(left, right);
    if (depth == INDEX_DEPTH)
        return 0;
    char a[KEY_MAX], b[KEY_MAX];
    snprintf(a, sizeof a, "%u", key_at(left, depth));
    snprintf(b, sizeof b, "%u", key_at(right, depth));
    return strcmp(a, b);
}

static void close_objects(struct output_file *file, size_t count)
{
    while (count--)
        put_raw(file, "}");
}

void wave_files_write_index(struct wave_files *files, struct output_file *file)
{
    struct wave_entry *first = files->entries.items;
    if (!files->entries.count) {
        put_raw(file, "null");
        return;
    }
    qsort(first, files->entries.count, sizeof *first, by_keys);
    for (const struct wave_entry *entry = first; entry < first + files->entries.count; entry++) {
        size_t shared = entry == first ? 0 : keys_in_common(entry, entry - 1);
        if (entry != first)
            close_objects(file, INDEX_DEPTH - 1 - shared);
        for (size_t depth = shared; depth < INDEX_DEPTH; depth++)
            put_formatted(file, "%s\"%u\":", entry != first && depth == shared ? "," : "{",
                          key_at(entry, depth));
        char name[WAVE_NAME_MAX];
        put_formatted(file, "[\"%s\",%" PRId64 ",%" PRId64 "]", name_of(name, entry), entry->begin,
                      entry->end);
    }
    close_objects(file, INDEX_DEPTH);
}

void wave_files_free(struct wave_files *files)
{
    array_free(&files->entries);
}
