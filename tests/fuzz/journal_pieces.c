// Taking a journal apart and putting it together, as docs/journal.md lays it out.
#include "journal_pieces.h"

#include "journal/note.h"

#include <rocprofiler/ext/storage.h>

#include <stdio.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    TRACED_OF_A_KIND = 24,
    MEASURED_OF_A_KIND = 200, // all of a dispatch's counters, and samples of the program's kernels
    ENTRIES_IN_A_CHUNK = 32,
    SYMBOLS_IN_A_CHUNK = 8,
};

void bytes_splice(byte_array *target, size_t at, size_t removed, const void *added,
                  size_t added_size)
{
    bool has_room = array_reserve(target, target->count + added_size + 1);
    assert(has_room && target->items && at + removed <= target->count);
    char *place = target->items + at;
    memmove(place + added_size, place + removed, target->count - at - removed);
    if (added)
        memcpy(place, added, added_size);
    else
        memset(place, 0, added_size);
    target->count += added_size - removed;
}

static void append(byte_array *target, const void *added, size_t size)
{
    bytes_splice(target, target->count, 0, added, size);
}

static void pad(byte_array *target, size_t multiple)
{
    append(target, NULL, round_up(target->count, multiple) - target->count);
}

static void add_piece(piece_array *pieces, const void *start, size_t size)
{
    byte_array piece = {0};
    append(&piece, start, size);
    bool is_added = array_append(pieces, piece);
    assert(is_added);
}

static void take_notes(piece_array *notes, const char *at, const char *end)
{
    for (const struct note *note; at < end && note_is_valid(note = (const void *)at, end - at);
         at += note->length)
        add_piece(notes, note->strings, note->length - sizeof *note);
}

static bool is_kept(const struct pieces *pieces, const rocprofiler_ext_entry_t *entry)
{
    size_t alike = 0;
    for (size_t i = 0; i < pieces->entries.count; i++) {
        const rocprofiler_ext_entry_t *other = (const void *)pieces->entries.items[i].items;
        alike += other->category == entry->category && other->kind == entry->kind;
    }
    return alike < (entry->category == ROCPROFILER_BUFFER_CATEGORY_TRACING ? TRACED_OF_A_KIND
                                                                           : MEASURED_OF_A_KIND);
}

static void take_entries(struct pieces *pieces, const char *at, const char *end)
{
    for (const rocprofiler_ext_entry_t *entry; at < end && (entry = (const void *)at)->word;
         at += entry->length)
        if (is_kept(pieces, entry))
            add_piece(&pieces->entries, at, entry->length);
}

struct pieces pieces_read(const char *path)
{
    byte_array whole = {0};
    FILE *file = fopen(path, "r");
    assert(file);
    char page[JOURNAL_PAGE];
    for (size_t got; (got = fread(page, 1, sizeof page, file));)
        append(&whole, page, got);
    fclose(file);
    assert(whole.count > JOURNAL_PAGE);

    struct pieces pieces = {0};
    memcpy(&pieces.header, whole.items, sizeof pieces.header);
    pieces.overwritten_chunks = pieces.header.overwritten_chunks;
    byte_array symbols = {0};
    const struct journal_chunk *chunk;
    for (size_t at = JOURNAL_PAGE; at < whole.count; at += chunk->size) {
        chunk = (const void *)(whole.items + at);
        const char *contents = (const char *)(chunk + 1), *end = (const char *)chunk + chunk->size;
        assert(chunk->size && chunk->size <= whole.count - at);
        if (!chunk->number)
            continue;
        if (chunk->type == JOURNAL_NOTES)
            take_notes(&pieces.notes, contents, end);
        else if (chunk->type == JOURNAL_SYMBOLS)
            append(&symbols, contents, chunk->used);
        else if (chunk->type == JOURNAL_ENTRIES)
            take_entries(&pieces, contents, end);
        else
            add_piece(&pieces.code, contents, chunk->used);
    }
    pieces.first_symbol = symbols.count ? pieces.notes.count : SIZE_MAX;
    if (symbols.count)
        take_notes(&pieces.notes, symbols.items, symbols.items + symbols.count);
    array_free(&symbols);
    array_free(&whole);
    return pieces;
}

static piece_array copy_all(piece_array original)
{
    piece_array copy = {0};
    for (size_t i = 0; i < original.count; i++)
        add_piece(&copy, original.items[i].items, original.items[i].count);
    return copy;
}

struct pieces pieces_copy(const struct pieces *original)
{
    struct pieces copy = *original;
    copy.notes = copy_all(original->notes);
    copy.entries = copy_all(original->entries);
    copy.code = copy_all(original->code);
    return copy;
}

static void free_all(piece_array *pieces)
{
    for (size_t i = 0; i < pieces->count; i++)
        array_free(&pieces->items[i]);
    array_free(pieces);
}

void pieces_free(struct pieces *pieces)
{
    free_all(&pieces->notes);
    free_all(&pieces->entries);
    free_all(&pieces->code);
}

// Empties `contents`. The result lasts until the file grows.
static struct journal_chunk *add_chunk(byte_array *file, enum journal_chunk_type type,
                                       uint64_t number, byte_array *contents)
{
    size_t offset = file->count;
    struct journal_chunk chunk =
        journal_free_chunk(offset, round_up(sizeof chunk + contents->count, JOURNAL_PAGE), type);
    chunk.number = number;
    chunk.used = type == JOURNAL_NOTES ? 0 : contents->count;
    append(file, &chunk, sizeof chunk);
    append(file, contents->items, contents->count);
    pad(file, JOURNAL_PAGE);
    contents->count = 0;
    return (struct journal_chunk *)(file->items + offset);
}

static void add_note(byte_array *contents, byte_array strings)
{
    const uint32_t fnv_offset_basis = 2166136261U, fnv_prime = 16777619U;
    size_t start = contents->count;
    append(contents, NULL, sizeof(struct note));
    append(contents, strings.items, strings.count);
    pad(contents, WORD);
    struct note head = {contents->count - start, fnv_offset_basis};
    for (size_t i = start + sizeof head; i < contents->count; i++)
        head.checksum = (head.checksum ^ (uint8_t)contents->items[i]) * fnv_prime;
    memcpy(contents->items + start, &head, sizeof head);
}

byte_array pieces_join(const struct pieces *pieces, bool is_writing)
{
    byte_array file = {0}, contents = {0};
    struct journal_header header = pieces->header;
    header.notes_chunk_count = header.symbols_chunk_count = 0;
    header.entries_chunk_count = pieces->overwritten_chunks;
    append(&file, NULL, JOURNAL_PAGE);

    for (size_t i = 0; i < pieces->notes.count && i < pieces->first_symbol; i++)
        add_note(&contents, pieces->notes.items[i]);
    add_chunk(&file, JOURNAL_NOTES, ++header.notes_chunk_count, &contents);
    for (size_t i = pieces->first_symbol; i < pieces->notes.count; i++) {
        add_note(&contents, pieces->notes.items[i]);
        if ((i + 1) % SYMBOLS_IN_A_CHUNK == 0 || i + 1 == pieces->notes.count)
            add_chunk(&file, JOURNAL_SYMBOLS, ++header.symbols_chunk_count, &contents);
    }
    for (size_t i = 0; i < pieces->code.count; i++) {
        append(&contents, pieces->code.items[i].items, pieces->code.items[i].count);
        add_chunk(&file, JOURNAL_CODE, i + 1, &contents);
    }
    for (size_t i = 0; i < pieces->entries.count; i++) {
        append(&contents, pieces->entries.items[i].items, pieces->entries.items[i].count);
        bool is_last = i + 1 == pieces->entries.count;
        if ((i + 1) % ENTRIES_IN_A_CHUNK && !is_last)
            continue;
        struct journal_chunk *chunk =
            add_chunk(&file, JOURNAL_ENTRIES, ++header.entries_chunk_count, &contents);
        if (is_last && is_writing)
            chunk->used = 0;
        else if (header.ring_size)
            chunk->released_at = header.covered_from + i;
    }
    memcpy(file.items, &header, sizeof header);
    array_free(&contents);
    return file;
}
