// A journal taken apart into notes, entries and chunks of code, and put together again with the
// checksums that a reader wants.
#pragma once

#include "base/array.h"
#include "journal/format.h"

typedef ARRAY_OF(char) byte_array;
typedef ARRAY_OF(byte_array) piece_array;

struct pieces {
    struct journal_header header;
    piece_array notes; // their strings
    piece_array entries, code;
    size_t first_symbol;         // the notes from this one on are in chunks of symbols
    uint64_t overwritten_chunks; // which the header has too, unless it has been edited
};

// Replaces `removed` bytes at `at`.
void bytes_splice(byte_array *target, size_t at, size_t removed, const void *added,
                  size_t added_size);

// Keeps only the first few entries of each kind.
struct pieces pieces_read(const char *path);

struct pieces pieces_copy(const struct pieces *original);
void pieces_free(struct pieces *pieces);

// With `is_writing`, the last chunk of entries is one that the SDK has not given back.
byte_array pieces_join(const struct pieces *pieces, bool is_writing);
