// Damages one of the stored journals, reads it and exports it. Checksums would turn most changes of
// the file away, so an input is a list of edits, of which most are made behind the checksums.
//
// If the edits only cut the file short or zero its pages, the reader must own up to any lost
// record.
#include "journal_pieces.h"
#include "scratch.h"

#include "cli/live/telling.h"
#include "export/export.h"
#include "journal/snapshot.h"

#include <glob.h>
#include <inttypes.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    NUMBER_TEXT = 24,
};

// What begins an input.
struct recipe {
    uint8_t journal, format;
    uint8_t mangled : 1, truncated : 1, renamed : 1, by_queue : 1, cut : 1, twice : 1,
        only_losses : 1, as_snapshot : 1;
    uint8_t agent_index;
};

struct edit {
    uint8_t action, value;
    uint16_t piece, place;
};

enum action {
    SET_NUMBER_IN_NOTE,
    SET_TEXT_IN_NOTE,
    SET_BYTE_IN_NOTE,
    CUT_NOTE,
    REMOVE_NOTE,
    REPEAT_NOTE,
    SET_WORD_IN_ENTRY,
    COPY_WORD_IN_ENTRY,
    SET_BYTE_IN_ENTRY,
    REMOVE_ENTRY,
    REPEAT_ENTRY,
    SET_WORD_IN_HEADER,
    SET_BYTE_IN_FILE,
    CUT_FILE,
    ZERO_PAGE,
    ACTIONS,
};

static ARRAY_OF(struct pieces) stored;

int LLVMFuzzerInitialize(void)
{
    glob_t found;
    int failed = glob(STORED_JOURNALS "/*/*" JOURNAL_SUFFIX, 0, NULL, &found);
    assert(!failed);
    for (size_t i = 0; i < found.gl_pathc; i++)
        failed |= !array_append(&stored, pieces_read(found.gl_pathv[i]));
    assert(!failed);
    globfree(&found);
    return 0;
}

// A small number, a power of two, or a neighbour of one.
static uint64_t edge_number(uint8_t value)
{
    uint64_t power = UINT64_C(1) << value % 64;
    const uint64_t numbers[] = {value % 64, power, power - 1, -power};
    return numbers[value / 64];
}

// Replaces a word of a value: what follows '=' or a space, up to the next space.
static void replace_in_note(byte_array *note, uint16_t place, const char *text)
{
    size_t words = 0;
    for (size_t i = 0; i < note->count; i++)
        words += note->items[i] == '=' || note->items[i] == ' ';
    if (!words)
        return;
    size_t start = 0;
    for (size_t skipped = 0; skipped <= place % words; start++)
        skipped += note->items[start] == '=' || note->items[start] == ' ';
    size_t end = start;
    while (end < note->count && note->items[end] && note->items[end] != ' ')
        end++;
    bytes_splice(note, start, end - start, text, strlen(text));
}

// There are many notes of a few types, so the type is chosen first.
static byte_array *choose_note(piece_array *notes, uint16_t piece)
{
    size_t firsts[UINT8_MAX], types = 0;
    for (size_t i = 0; i < notes->count && types < COUNT_OF(firsts); i++)
        if (!i || notes->items[i].count < 2 || notes->items[i - 1].count < 2 ||
            memcmp(notes->items[i].items, notes->items[i - 1].items, 2) != 0)
            firsts[types++] = i;
    assert(types);
    size_t type = piece % types, end = type + 1 < types ? firsts[type + 1] : notes->count;
    return &notes->items[firsts[type] + piece / types % (end - firsts[type])];
}

static void repeat(piece_array *pieces, const byte_array *piece)
{
    byte_array copy = {0};
    bytes_splice(&copy, 0, 0, piece->items, piece->count);
    bool is_added = array_append(pieces, copy);
    assert(is_added);
}

static void edit_note(piece_array *notes, struct edit edit)
{
    static const char *const texts[] = {"",   "\xff\xc3", "\"\\,\n<'", "../x", "%s%n%pid%",
                                        "-1", "_ZN1aI",   "a<b(c",     "1e999"};
    byte_array *note = choose_note(notes, edit.piece);
    char number[NUMBER_TEXT];
    snprintf(number, sizeof number, "%" PRIu64, edge_number(edit.value));
    if (edit.action == SET_NUMBER_IN_NOTE)
        replace_in_note(note, edit.place, number);
    else if (edit.action == SET_TEXT_IN_NOTE)
        replace_in_note(note, edit.place, texts[edit.value % COUNT_OF(texts)]);
    else if (edit.action == REPEAT_NOTE)
        repeat(notes, note);
    else if (edit.action == REMOVE_NOTE)
        bytes_splice(note, 0, note->count, "unknown", sizeof "unknown");
    else if (edit.action == SET_BYTE_IN_NOTE)
        note->items[edit.place % note->count] = (char)edit.value;
    else {
        size_t at = edit.place % note->count;
        bytes_splice(note, at, note->count - at, "", 1);
    }
}

static void edit_entry(piece_array *entries, struct edit edit)
{
    if (!entries->count)
        return;
    byte_array *entry = &entries->items[edit.piece % entries->count];
    const byte_array *other = &entries->items[(edit.piece + edit.value) % entries->count];
    size_t words = entry->count / WORD;
    if (words < 2)
        return;
    size_t word_at = (1 + edit.place % (words - 1)) * WORD; // not its length
    uint64_t number = edge_number(edit.value);
    if (edit.action == SET_WORD_IN_ENTRY)
        memcpy(entry->items + word_at, &number, WORD);
    else if (edit.action == COPY_WORD_IN_ENTRY && word_at < other->count)
        memmove(entry->items + word_at, other->items + word_at, WORD);
    else if (edit.action == SET_BYTE_IN_ENTRY)
        entry->items[edit.place % entry->count] = (char)edit.value;
    else if (edit.action == REMOVE_ENTRY)
        entry->count = 0;
    else if (edit.action == REPEAT_ENTRY)
        repeat(entries, entry);
}

// Any number after the version. The spool's path stays empty.
static void edit_header(struct journal_header *header, struct edit edit)
{
    const size_t first = offsetof(struct journal_header, opened_at);
    size_t at =
        first + edit.place % ((sizeof *header - first - JOURNAL_SPOOL_PATH_MAX) / WORD) * WORD;
    if (at >= offsetof(struct journal_header, spool_path))
        at += JOURNAL_SPOOL_PATH_MAX;
    uint64_t number = edge_number(edit.value);
    memcpy((char *)header + at, &number, WORD);
}

static void edit_file(byte_array *file, struct edit edit)
{
    size_t pages = file->count / JOURNAL_PAGE;
    if (!pages)
        return;
    // From the end, where the entries are.
    size_t page_at = (pages - 1 - edit.piece % pages) * JOURNAL_PAGE;
    if (edit.action == SET_BYTE_IN_FILE) // where a header may be
        file->items[page_at + edit.place % (2 * sizeof(struct journal_chunk))] = (char)edit.value;
    else if (edit.action == CUT_FILE)
        file->count = page_at + edit.place % JOURNAL_PAGE;
    else
        memset(file->items + page_at, 0, JOURNAL_PAGE);
}

static byte_array damaged_journal(struct recipe recipe, const uint8_t *edits, size_t count)
{
    struct pieces pieces = pieces_copy(&stored.items[recipe.journal % stored.count]);
    struct edit edit;
    for (size_t i = 0; !recipe.only_losses && i < count; i++) {
        memcpy(&edit, edits + i * sizeof edit, sizeof edit);
        edit.action %= ACTIONS;
        if (edit.action <= REPEAT_NOTE)
            edit_note(&pieces.notes, edit);
        else if (edit.action <= REPEAT_ENTRY)
            edit_entry(&pieces.entries, edit);
        else if (edit.action == SET_WORD_IN_HEADER)
            edit_header(&pieces.header, edit);
    }
    byte_array file = pieces_join(&pieces, recipe.as_snapshot && !recipe.only_losses);
    pieces_free(&pieces);
    // These cost so much of the journal that they are left rare: the action is not wrapped round.
    for (size_t i = 0; i < count; i++) {
        memcpy(&edit, edits + i * sizeof edit, sizeof edit);
        if (edit.action >= (recipe.only_losses ? CUT_FILE : SET_BYTE_IN_FILE) &&
            edit.action < ACTIONS)
            edit_file(&file, edit);
    }
    return file;
}

static void check_losses_are_told(const char *path, size_t written)
{
    struct journal *journal = journal_open(path);
    if (!journal)
        return;
    size_t found = 0;
    for (struct journal_record record; journal_next(journal, &record);)
        found++;
    found += journal->outdated_records;
    struct journal_damage damage = journal->damage;
    assert(found <= written);
    assert(found == written || damage.missing_chunks || damage.unreadable_bytes ||
           damage.unknown_records);
    journal_close(journal);
}

// As `rocprofv3 status` does, and the diagnosis of a hang.
static void read_snapshot(const char *path, struct recipe recipe)
{
    uint8_t size_choice = recipe.agent_index;
    struct journal *journal =
        journal_open_snapshot(path, size_choice % 2 ? SNAPSHOT_WHOLE : edge_number(size_choice));
    if (!journal)
        return;
    const struct live_process process = {.label = "process",
                                         .header = journal->header,
                                         .fate = recipe.cut ? FATE_DIED : FATE_RUNNING};
    tell_status(stdout, &process, journal);
    for (size_t i = 0; i < journal->notes.count; i++) {
        if (!note_is(journal->notes.items[i], "hang"))
            continue;
        journal_rewind(journal);
        tell_hang(stdout, &process, journal, note_number(journal->notes.items[i], "dispatch_id"));
    }
    journal_close(journal);
}

static void export(struct recipe recipe)
{
    char *directory = strdup(in_scratch("output"));
    struct export_settings settings = {
        .directory = directory,
        .name = "fuzzed",
        .statistics = true,
        .summary = true,
        .tables = {.overall = true, .per_domain = true},
        .mangled_kernels = recipe.mangled,
        .truncate_kernels = recipe.truncated,
        .kernel_rename = recipe.renamed,
        .agent_index = recipe.agent_index % (AGENT_INDEX_TYPE_RELATIVE + 1),
        .group_by_queue = recipe.by_queue,
        .cut = {.from = recipe.cut ? "1ms" : NULL,
                .range = recipe.cut && recipe.renamed ? "." : NULL},
    };
    settings.formats[recipe.format % FORMAT_COUNT] = true;
    struct export_result result = export_journals(scratch_path, &settings);
    assert(result.journals == 1U + recipe.twice);
    free(directory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct recipe recipe;
    if (size < sizeof recipe)
        return 0;
    memcpy(&recipe, data, sizeof recipe);
    size_t count = (size - sizeof recipe) / sizeof(struct edit);
    // The second has half of the edits, and is merged with the first.
    const char *const names[] = {"1-1" JOURNAL_SUFFIX, "2-2" JOURNAL_SUFFIX};
    for (size_t i = 0; i < COUNT_OF(names) && i <= recipe.twice; i++) {
        byte_array file = damaged_journal(recipe, data + sizeof recipe, count >> i);
        scratch_write(names[i], file.items, file.count);
        array_free(&file);
    }
    if (recipe.only_losses)
        check_losses_are_told(in_scratch(names[0]),
                              stored.items[recipe.journal % stored.count].entries.count);
    if (recipe.as_snapshot)
        read_snapshot(in_scratch(names[0]), recipe);
    export(recipe);
    scratch_empty();
    return 0;
}
