// Finds a journal's chunks, loads its notes, and decodes entries by the layouts that they give.
// Nothing in the file is trusted. It is read, not mapped, since it may shrink or fail under us.
#include "journal/reader.h"

#include "base/log.h"
#include "base/map.h"
#include "journal/file.h"
#include "journal/process.h"
#include "journal/snapshot.h"
#include "journal/window.h"
#include "model/domains.h"

#include <rocprofiler/ext/storage.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    WORD = sizeof(uint64_t),
    RECENT_KINDS = 64,
};

// The one thing kept for each chunk: about a ten-thousandth of the journal's size.
struct place {
    uint64_t number, offset;
    uint32_t size, used; // of the contents
    int fd;
};
typedef ARRAY_OF(struct place) place_array;

struct journal_cursor {
    int fd, spool_fd;
    place_array entries, notes, code, symbols;
    ARRAY_OF(char *) note_memory;
    struct map kinds;
    const struct journal_kind *recent_kinds[RECENT_KINDS];
    struct journal_damage damage_at_open;
    struct window window;

    size_t next_place;
    ARRAY_OF(char) contents; // of the current chunk
    size_t at, used;
};

static size_t read_at(int fd, uint64_t offset, void *data, size_t size)
{
    size_t done = 0;
    while (done < size) {
        ssize_t got = pread(fd, (char *)data + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    return done;
}

static bool is_zero(const char *data, size_t size)
{
    return !size || (!data[0] && !memcmp(data, data + 1, size - 1));
}

// After a damaged header, the next chunk is sought page by page.
static bool find_chunks(struct journal *journal, int fd)
{
    struct journal_cursor *cursor = journal->cursor;
    union {
        struct journal_chunk chunk;
        char bytes[JOURNAL_PAGE];
    } page;
    size_t got;
    for (uint64_t offset = JOURNAL_PAGE; (got = read_at(fd, offset, &page, sizeof page));) {
        const struct journal_chunk *chunk = &page.chunk;
        if (got < sizeof *chunk || !journal_chunk_is_valid(chunk, offset)) {
            journal->damage.unreadable_bytes += is_zero(page.bytes, got) ? 0 : got;
            offset += JOURNAL_PAGE;
            continue;
        }
        uint32_t size = chunk->size - sizeof *chunk;
        struct place place = {chunk->number, offset + sizeof *chunk, size,
                              chunk->used <= size ? chunk->used : 0, fd};
        place_array *places = chunk->type == JOURNAL_ENTRIES   ? &cursor->entries
                              : chunk->type == JOURNAL_NOTES   ? &cursor->notes
                              : chunk->type == JOURNAL_CODE    ? &cursor->code
                              : chunk->type == JOURNAL_SYMBOLS ? &cursor->symbols
                                                               : NULL;
        if (chunk->type == JOURNAL_SYMBOLS && place.used)
            place.size = place.used; // the rest is from an earlier use
        if (place.number && places && !array_append(places, place))
            return false;
        offset += chunk->size;
    }
    return true;
}

static int compare_places(const void *left, const void *right)
{
    const struct place *a = left, *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->fd - b->fd;
}

// A chunk that was being moved from the spool is in both files. Returns how many are in neither,
// besides those that were overwritten.
static uint64_t sort_places(place_array *places, uint64_t expected, uint64_t overwritten)
{
    if (places->count)
        qsort(places->items, places->count, sizeof *places->items, compare_places);
    size_t kept = 0;
    uint64_t found = 0;
    for (size_t i = 0; i < places->count; i++) {
        if (kept && places->items[kept - 1].number == places->items[i].number)
            continue;
        found += places->items[i].number <= expected;
        places->items[kept++] = places->items[i];
    }
    places->count = kept;
    return expected - found > overwritten ? expected - found - overwritten : 0;
}

static void free_kind(struct journal_kind *kind)
{
    array_free(&kind->operations);
    array_free(&kind->members);
    signatures_free(kind->signatures);
    free(kind);
}

// `text` is "OFFSET SIZE NAME".
static bool add_member(struct journal_kind *kind, const char *text)
{
    char *rest;
    unsigned long offset = strtoul(text, &rest, 10), size = strtoul(rest, &rest, 10);
    const char *name = rest + strspn(rest, " ");
    struct member member = {name, offset, size, MEMBER_UNSIGNED, record_field_named(name)};
    if (member.field == FIELD_COUNT || offset > UINT16_MAX || size > WORD)
        return true;
    if (kind->min_record_size < offset + size)
        kind->min_record_size = offset + size;
    return array_append(&kind->members, member);
}

static uint64_t kind_key(uint64_t category, uint64_t number)
{
    return rocprofiler_record_header_compute_hash(category, number);
}

static bool add_kind(struct journal_cursor *cursor, const struct note *note)
{
    uint64_t key = kind_key(note_number(note, "category"), note_number(note, "kind"));
    if (map_get(&cursor->kinds, key))
        return true;
    struct journal_kind *kind = calloc(1, sizeof *kind);
    if (!kind || !map_put(&cursor->kinds, key, kind)) {
        free(kind);
        return false;
    }
    kind->category = note_number(note, "category");
    kind->record_size = note_number(note, "size");
    kind->number = note_number(note, "kind");
    kind->name = note_text(note, "name");
    kind->min_record_size = WORD;
    const char *signatures = note_next(note, "signatures", NULL);
    if (signatures && !(kind->signatures = signatures_parse(signatures)))
        kind->min_record_size = SIZE_MAX; // so its entries count as unreadable
    for (const char *name = NULL; (name = note_next(note, "operation", name));)
        if (!array_append(&kind->operations, name))
            return false;
    for (const char *member = NULL; (member = note_next(note, "field", member));)
        if (!add_member(kind, member))
            return false;
    return true;
}

// A damaged note costs only itself: the checksum finds the next one.
static bool load_notes(struct journal *journal, const struct place *place)
{
    char *memory = malloc(place->size);
    if (!memory || !array_append(&journal->cursor->note_memory, memory)) {
        free(memory);
        return false;
    }
    size_t size = read_at(place->fd, place->offset, memory, place->size);
    journal->damage.unreadable_bytes += place->size - size;
    for (size_t at = 0, skipped = 0; at + WORD <= size;) {
        const struct note *note = (const struct note *)(memory + at);
        if (!note_is_valid(note, size - at)) {
            if (!note->length && !skipped && !journal->header.closed_at)
                break; // perhaps one that was being written
            bool is_blank = is_zero(memory + at, WORD);
            journal->damage.unreadable_bytes += is_blank ? 0 : WORD;
            skipped++;
            at += WORD;
            continue;
        }
        if (!array_append(&journal->notes, note) ||
            (note_is(note, "kind") && !add_kind(journal->cursor, note)))
            return false;
        if (note_is(note, "process"))
            journal->process = note;
        skipped = 0;
        at += note->length;
    }
    return true;
}

static bool read_header(int fd, struct journal_header *header)
{
    bool is_valid = read_at(fd, 0, header, sizeof *header) == sizeof *header &&
                    !memcmp(header->magic, JOURNAL_MAGIC, sizeof header->magic);
    if (!is_valid)
        memset(header, 0, sizeof *header);
    header->spool_path[sizeof header->spool_path - 1] = '\0';
    return is_valid;
}

// Returns -1, with errno set, for anything but a regular file.
static int open_regular(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (fd < 0 || (!fstat(fd, &status) && S_ISREG(status.st_mode)))
        return fd;
    close(fd);
    errno = EINVAL;
    return -1;
}

// The spool's header is the one that the process kept up to date.
static void open_spool(struct journal *journal)
{
    struct journal_header header;
    int fd = journal->header.spool_path[0] ? open_regular(journal->header.spool_path) : -1;
    if (fd < 0)
        return;
    if (read_header(fd, &header) && header.opened_at == journal->header.opened_at &&
        !strcmp(header.spool_path, journal->header.spool_path)) {
        memcpy(&journal->header, &header, sizeof header);
        journal->cursor->spool_fd = fd;
    } else {
        close(fd);
    }
}

// Returns what is wrong, or NULL.
static const char *load(struct journal *journal)
{
    struct journal_cursor *cursor = journal->cursor;
    if ((cursor->fd = open_regular(journal->path)) < 0)
        return strerror(errno);
    bool has_header = read_header(cursor->fd, &journal->header);
    if (has_header && journal->header.version != JOURNAL_VERSION)
        return "its format is of another version; use the rocprofv3 that wrote it, or a later one";
    open_spool(journal);
    if (!find_chunks(journal, cursor->fd) ||
        (cursor->spool_fd >= 0 && !find_chunks(journal, cursor->spool_fd)))
        return strerror(ENOMEM);
    if (!has_header && !cursor->notes.count)
        return "it is not a journal";

    journal->damage.unreadable_bytes += has_header ? 0 : JOURNAL_PAGE;
    const struct journal_header *header = &journal->header;
    journal->damage.missing_chunks =
        sort_places(&cursor->entries, header->entries_chunk_count, header->overwritten_chunks) +
        sort_places(&cursor->notes, header->notes_chunk_count, 0) +
        sort_places(&cursor->symbols, header->symbols_chunk_count,
                    header->overwritten_symbols_chunks);
    sort_places(&cursor->code, 0, 0); // one that is missing matters only if it is asked for
    for (size_t i = 0; i < cursor->notes.count; i++)
        if (!load_notes(journal, &cursor->notes.items[i]))
            return strerror(ENOMEM);
    for (size_t i = 0; i < cursor->symbols.count; i++)
        if (!load_notes(journal, &cursor->symbols.items[i]))
            return strerror(ENOMEM);
    journal->has_forgotten_code = cursor->symbols.count && header->overwritten_symbols_chunks;
    cursor->damage_at_open = journal->damage;
    return NULL;
}

// A ring that is being written would change between one reading and the next.
static struct journal *steadied(struct journal *journal)
{
    const struct journal_header *header = &journal->header;
    if (!header->ring_size || header->closed_at || header->snapshot_at ||
        !process_is_running(journal->process))
        return journal;
    struct journal *copy = journal_open_snapshot(journal->path, SNAPSHOT_WHOLE);
    journal_close(journal);
    return copy;
}

struct journal *journal_open(const char *path)
{
    struct journal *journal = journal_open_in_place(path);
    return journal ? steadied(journal) : NULL;
}

struct journal *journal_open_in_place(const char *path)
{
    struct journal *journal = calloc(1, sizeof *journal);
    const char *problem = strerror(ENOMEM);
    if (journal && (journal->cursor = calloc(1, sizeof *journal->cursor))) {
        journal->cursor->fd = journal->cursor->spool_fd = -1;
        if ((journal->path = strdup(path)) && !(problem = load(journal)))
            return journal;
    }
    log_error("cannot read %s: %s", path, problem);
    journal_close(journal);
    return NULL;
}

void journal_close(struct journal *journal)
{
    if (!journal)
        return;
    struct journal_cursor *cursor = journal->cursor;
    if (cursor) {
        if (cursor->fd >= 0)
            close(cursor->fd);
        if (cursor->spool_fd >= 0)
            close(cursor->spool_fd);
        size_t position = 0;
        for (struct map_entry *entry; (entry = map_next(&cursor->kinds, &position));)
            free_kind(entry->value);
        map_free(&cursor->kinds);
        for (size_t i = 0; i < cursor->note_memory.count; i++)
            free(cursor->note_memory.items[i]);
        array_free(&cursor->note_memory);
        array_free(&cursor->entries);
        array_free(&cursor->notes);
        array_free(&cursor->code);
        array_free(&cursor->symbols);
        array_free(&cursor->contents);
        array_free(&cursor->window.launches);
        free(cursor);
    }
    array_free(&journal->notes);
    free(journal->path);
    free(journal);
}

// Returns false if part of the chunk could not be read.
static bool load_contents(struct journal_cursor *cursor, const struct place *place)
{
    size_t size = place->used ? place->used : place->size;
    cursor->contents.count = array_reserve(&cursor->contents, size)
                                 ? read_at(place->fd, place->offset, cursor->contents.items, size)
                                 : 0;
    cursor->at = 0;
    cursor->used = place->used;
    return cursor->contents.count == size;
}

// What follows the annex: a call's values, or just a marker's text.
static bool decode_tail(const char *tail, size_t size, struct journal_record *record)
{
    const struct signatures *signatures = record->kind->signatures;
    const struct signature *signature = signature_of(signatures, record->fields[FIELD_OPERATION]);
    record->call = (struct call_values){signature, tail, size};
    record->text = !signatures && size ? tail : NULL;
    if (!signatures)
        return !size || memchr(tail, 0, size);
    if (!signature || !call_values_are_whole(&record->call))
        return false;
    const struct domain *domain =
        size > signature->size ? domain_of_buffer_kind(record->kind->number) : NULL;
    if (domain && domain->runtime == RUNTIME_MARKER && signature->parameter_count)
        record->text = call_text(&record->call, &signature->parameters[0]);
    return true;
}

static void decode_fields(const char *data, const struct journal_kind *kind, uint64_t *fields)
{
    // One memset of this size becomes a string instruction, which takes longer than all the rest.
#pragma GCC unroll 16
    for (size_t i = 0; i < FIELD_COUNT; i += 2) {
        memset(fields + i, 0, (i + 1 < FIELD_COUNT ? 2 : 1) * sizeof *fields);
        __asm__("");
    }
    static const uint64_t masks[WORD + 1] = {
        0,          0xff,         0xffff,         0xffffff,
        0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
        UINT64_MAX};
    const struct member *members = kind->members.items;
    for (size_t i = 0, count = kind->members.count; i < count; i++) {
        uint64_t value; // a whole word is there to be read, since the annex follows
        memcpy(&value, data + members[i].offset, sizeof value);
        fields[members[i].field] = value & masks[members[i].size];
    }
}

// Returns false if the entry's parts do not fit it.
static bool decode(const char *entry, size_t length, struct journal_record *record)
{
    const char *data = entry + WORD;
    uint64_t size = record->kind->record_size;
    if (!size)
        memcpy(&size, data, sizeof size);
    if (size < record->kind->min_record_size || size > length)
        return false;
    size_t annex_at = WORD + round_up(size, WORD);
    size_t text_at = annex_at + sizeof(rocprofiler_ext_annex_t);
    if (text_at > length)
        return false;

    decode_fields(data, record->kind, record->fields);
    record->stream_id = ((const rocprofiler_ext_annex_t *)(entry + annex_at))->stream_id.handle;
    record->bytes = (const uint8_t *)data;
    record->size = size;
    return decode_tail(entry + text_at, length - text_at, record);
}

static const struct journal_kind *kind_of(struct journal_cursor *cursor,
                                          rocprofiler_ext_entry_t entry)
{
    const struct journal_kind **recent = &cursor->recent_kinds[entry.kind % RECENT_KINDS];
    if (!*recent || (*recent)->number != entry.kind || (*recent)->category != entry.category)
        *recent = map_get(&cursor->kinds, kind_key(entry.category, entry.kind));
    return *recent;
}

static bool next_in_chunk(struct journal *journal, struct journal_record *record)
{
    struct journal_cursor *cursor = journal->cursor;
    while (cursor->at + WORD <= cursor->contents.count) {
        const char *start = cursor->contents.items + cursor->at;
        size_t room = cursor->contents.count - cursor->at;
        rocprofiler_ext_entry_t entry = *(const rocprofiler_ext_entry_t *)start;
        if (!entry.word && !cursor->used)
            break;
        if (entry.length < 2 * WORD || entry.length % WORD || entry.length > room ||
            entry.state < ROCPROFILER_EXT_ENTRY_BEGUN ||
            entry.state > ROCPROFILER_EXT_ENTRY_CANCELLED) {
            journal->damage.unreadable_bytes += room;
            break;
        }
        cursor->at += entry.length;
        if (entry.state == ROCPROFILER_EXT_ENTRY_CANCELLED)
            continue;
        record->finished = entry.state == ROCPROFILER_EXT_ENTRY_FINISHED;
        record->kind = kind_of(cursor, entry);
        if (!record->kind)
            journal->damage.unknown_records++;
        else if (!decode(start, entry.length, record))
            journal->damage.unreadable_bytes += entry.length;
        else
            return true;
    }
    cursor->contents.count = 0;
    return false;
}

static bool next_record(struct journal *journal, struct journal_record *record)
{
    struct journal_cursor *cursor = journal->cursor;
    while (!next_in_chunk(journal, record)) {
        if (cursor->next_place == cursor->entries.count)
            return false;
        const struct place *place = &cursor->entries.items[cursor->next_place++];
        if (!load_contents(cursor, place))
            journal->damage.unreadable_bytes +=
                (place->used ? place->used : place->size) - cursor->contents.count;
    }
    return true;
}

static bool next_in_window(struct journal *journal, struct journal_record *record)
{
    struct window *window = &journal->cursor->window;
    if (!window->from) {
        window->from = journal->header.covered_from;
        while (next_record(journal, record))
            window_learn(window, record);
        launches_sort(&window->launches);
        journal_rewind(journal);
    }
    while (next_record(journal, record))
        if (window_shows(window, record, &journal->outdated_records))
            return true;
    return false;
}

bool journal_next(struct journal *journal, struct journal_record *record)
{
    return journal->header.covered_from ? next_in_window(journal, record)
                                        : next_record(journal, record);
}

void journal_rewind(struct journal *journal)
{
    journal->outdated_records = 0;
    journal->cursor->next_place = 0;
    journal->cursor->contents.count = 0;
    journal->damage = journal->cursor->damage_at_open;
}

void *journal_read_code(const struct journal *journal, uint64_t first, uint64_t size)
{
    const place_array *places = &journal->cursor->code;
    ARRAY_OF(char) bytes = {0};
    uint64_t number = first;
    for (size_t i = 0; i < places->count && bytes.count < size; i++) {
        const struct place *place = &places->items[i];
        if (place->number != number)
            continue;
        if (!array_reserve(&bytes, bytes.count + place->used) ||
            read_at(place->fd, place->offset, bytes.items + bytes.count, place->used) !=
                place->used)
            break;
        bytes.count += place->used;
        number++;
    }
    if (bytes.count != size)
        array_free(&bytes);
    return bytes.items;
}

void journal_absorb_spool(struct journal *journal)
{
    struct journal_cursor *cursor = journal->cursor;
    struct journal_file file;
    if (cursor->spool_fd < 0 || journal_file_open(&file, journal->path))
        return;
    // A writer that was killed while it appended left a free chunk that reaches past the end.
    struct journal_chunk last;
    for (uint64_t offset = JOURNAL_PAGE;
         read_at(cursor->fd, offset, &last, sizeof last) == sizeof last &&
         journal_chunk_is_valid(&last, offset);
         offset += last.size)
        if (offset + last.size > file.end)
            file.end = offset + last.size;

    bool failed = false;
    for (size_t i = 0; !failed && i < cursor->entries.count; i++) {
        const struct place *place = &cursor->entries.items[i];
        struct journal_chunk chunk = {
            .type = JOURNAL_ENTRIES, .number = place->number, .used = place->used};
        if (place->fd == cursor->spool_fd)
            failed =
                !load_contents(cursor, place) ||
                journal_file_append(&file, &chunk, cursor->contents.items, cursor->contents.count);
    }
    struct journal_header header;
    memcpy(&header, &journal->header, sizeof header);
    memset(header.spool_path, 0, sizeof header.spool_path);
    if (!failed && !journal_file_write(&file, 0, &header, sizeof header))
        unlink(journal->header.spool_path);
    journal_file_close(&file);
    journal_rewind(journal);
}

void journal_remove(const char *path)
{
    struct journal_cursor cursor = {.fd = open_regular(path), .spool_fd = -1};
    struct journal journal = {.cursor = &cursor};
    if (cursor.fd < 0)
        return;
    if (read_header(cursor.fd, &journal.header))
        open_spool(&journal);
    if (cursor.spool_fd >= 0) {
        close(cursor.spool_fd);
        unlink(journal.header.spool_path);
    }
    close(cursor.fd);
    unlink(path);
}
