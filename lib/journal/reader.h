// Reads a journal, finished or not, whole or not, in memory that does not grow with its records.
#pragma once

#include "journal/format.h"
#include "journal/note.h"
#include "model/signatures.h"

struct journal_kind {
    uint32_t category, number;
    const char *name;
    ARRAY_OF(const char *) operations;
    ARRAY_OF(struct member) members; // those that this release knows
    size_t min_record_size;
    uint64_t record_size;          // 0 if each record begins with its own
    struct signatures *signatures; // NULL if its entries have no arguments
};

struct journal_record {
    const struct journal_kind *kind;
    bool finished;
    uint64_t fields[FIELD_COUNT]; // 0 where the kind has no such field
    uint64_t stream_id;

    // Valid until the next record is read.
    const char *text;     // NULL if there is none
    const uint8_t *bytes; // the record as it was written
    size_t size;
    struct call_values call;
};

struct journal_damage {
    uint64_t missing_chunks;
    uint64_t unreadable_bytes;
    uint64_t unknown_records; // of kinds that no note describes
};

struct journal {
    char *path;
    struct journal_header header;
    const struct note *process;          // NULL if it was lost
    ARRAY_OF(const struct note *) notes; // all of them, in order
    struct journal_damage damage;        // complete once the last record has been read
    uint64_t outdated_records;           // likewise: those of a ring that window.h leaves out
    bool has_forgotten_code;             // a ring has overwritten names, so their ids have gaps
    struct journal_cursor *cursor;
};

// Returns NULL, having said why, for a file of which nothing can be read.
struct journal *journal_open(const char *path);

// The same, for the header and the notes alone: a ring that is being written is not copied first.
struct journal *journal_open_in_place(const char *path);

void journal_close(struct journal *journal);

// Gives the records of each thread in order of beginning. Returns false after the last.
bool journal_next(struct journal *journal, struct journal_record *record);
void journal_rewind(struct journal *journal);

// Returns `size` bytes from the chunks of code that begin with number `first`, for the caller to
// free; or NULL if they are not all there.
void *journal_read_code(const struct journal *journal, uint64_t first, uint64_t size);

// Deletes a journal, with its spool if it has one.
void journal_remove(const char *path);

// Moves into the journal what its writer, which has ended, left in a spool. Does nothing if there
// is none, and keeps the spool if that fails.
void journal_absorb_spool(struct journal *journal);
