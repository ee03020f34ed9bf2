// The layout of a journal on disk. docs/journal.md explains it.
//
// A header page, then chunks. A chunk holds entries, as rocprofiler/ext/storage.h lays them out,
// notes (note.h), or code. Whatever makes a thing visible to a reader is written last: a chunk's
// number, an entry's word, a note's word. Numbers are little-endian.
#pragma once

#include <assert.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define JOURNAL_SUFFIX ".journal"
#define JOURNAL_MAGIC "ROCPJRNL"
#define JOURNAL_CHUNK_MAGIC "ROCPCHNK"

enum {
    JOURNAL_VERSION = 1, // raised only when older readers would misread
    JOURNAL_MAGIC_SIZE = 8,
    JOURNAL_PAGE = 4096, // the header's size; chunks start at multiples of it
    JOURNAL_CHUNK_MAX = 64 << 20,
    JOURNAL_SPOOL_PATH_MAX = 1024,
};

struct journal_header {
    char magic[JOURNAL_MAGIC_SIZE];
    uint32_t version;
    uint32_t stop_error; // the errno that stopped recording, or 0
    uint64_t opened_at;  // ties a spool to its journal
    uint64_t closed_at;  // 0 unless the process closed the journal
    uint64_t entries_chunk_count, notes_chunk_count;
    _Atomic uint64_t dropped_records, dropped_notes;
    char spool_path[JOURNAL_SPOOL_PATH_MAX]; // a journal that holds further chunks, or empty

    uint64_t ring_size;    // 0 unless it is a flight recorder's
    uint64_t covered_from; // no record that ended after this time has been overwritten
    uint64_t overwritten_records, overwritten_chunks;
    uint64_t released_records; // in all the ring's chunks that have been full
    uint64_t snapshot_at;      // 0 unless it is a copy, made then, of a journal
    uint64_t symbols_chunk_count, overwritten_symbols_chunks;
};

enum journal_chunk_type {
    JOURNAL_ENTRIES = 1,
    JOURNAL_NOTES = 2,
    JOURNAL_CODE = 3,    // a piece of a code object
    JOURNAL_SYMBOLS = 4, // in a flight recorder, the notes of one load of a code object
};

struct journal_chunk {
    char magic[JOURNAL_MAGIC_SIZE];
    uint32_t size; // with this header
    uint32_t type;
    uint64_t check;            // journal_chunk_check
    _Atomic uint64_t number;   // from 1 for each type, in order of use; 0 while the chunk is free
    uint64_t used;             // bytes of code or symbols, or of a full chunk's entries; else 0
    uint64_t released_at;      // when it was full and all its entries had ended; or 0
    uint64_t released_records; // in a ring, the header's count once this one's had been added
    uint64_t reserved;
};

static_assert(sizeof(struct journal_header) == 128 + JOURNAL_SPOOL_PATH_MAX, "part of the format");
static_assert(sizeof(struct journal_chunk) == 64, "part of the format");

// Includes the chunk's place, so that text which looks like a header is not taken for one.
static inline uint64_t journal_chunk_check(uint64_t offset, uint32_t size, uint32_t type)
{
    return ~(offset ^ ((uint64_t)size << 32 | type));
}

static inline bool journal_chunk_is_valid(const struct journal_chunk *chunk, uint64_t offset)
{
    return !memcmp(chunk->magic, JOURNAL_CHUNK_MAGIC, sizeof chunk->magic) && chunk->size &&
           chunk->size % JOURNAL_PAGE == 0 && chunk->size <= JOURNAL_CHUNK_MAX &&
           chunk->check == journal_chunk_check(offset, chunk->size, chunk->type);
}

static inline struct journal_chunk journal_free_chunk(uint64_t offset, uint32_t size, uint32_t type)
{
    return (struct journal_chunk){.magic = JOURNAL_CHUNK_MAGIC,
                                  .size = size,
                                  .type = type,
                                  .check = journal_chunk_check(offset, size, type)};
}

static inline uint64_t round_up(uint64_t value, uint64_t multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

// In a counter's value, the instance id has the counter's id on top. The user data has the id of
// the launching thread at the bottom, and above it the launch's number among those that are alike.
enum {
    JOURNAL_COUNTER_ID_SHIFT = 48,
    JOURNAL_THREAD_ID_BITS = 22, // Linux's PID_MAX_LIMIT
};
