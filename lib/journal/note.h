// Notes: all that a journal says besides its records. A note is a word, then strings that each end
// in NUL: its type, and pairs "key=value". A key may repeat. Readers skip what they do not know.
#pragma once

#include "base/array.h"
#include "model/records.h"

struct note {
    uint32_t length;   // with this word; a multiple of 8
    uint32_t checksum; // FNV-1a of the rest
    char strings[];
};

// Notes one after another. A zeroed buffer is empty; free it with array_free.
struct note_buffer {
    char *items;
    size_t count, capacity;
    size_t start; // of the note being built
    bool failed;
};

void note_begin(struct note_buffer *buffer, const char *type);
void note_add(struct note_buffer *buffer, const char *key, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void note_add_number(struct note_buffer *buffer, const char *key, uint64_t value);
void note_add_text(struct note_buffer *buffer, const char *key, const char *text); // NULL is ""

// One value of a few numbers, with spaces between them.
void note_add_numbers(struct note_buffer *buffer, const char *key, const uint64_t *values,
                      size_t count);

// Returns false, and leaves the note out, if memory ran out while it was built.
bool note_end(struct note_buffer *buffer);

// Whether `note` is whole and lies within `room` bytes. The functions below require it.
bool note_is_valid(const struct note *note, size_t room);

bool note_is(const struct note *note, const char *type);

// Returns the first value of `key` after the value `previous` (NULL to start), or NULL.
const char *note_next(const struct note *note, const char *key, const char *previous);

// These give "" and 0 for a key that is absent or a note that is NULL.
const char *note_text(const struct note *note, const char *key);
uint64_t note_number(const struct note *note, const char *key);
