// CTF events, packed to wait in a sorter until their stream is written.
#pragma once

#include "base/array.h"
#include "export/ctf/event_types.h"

// Zeroed, it is empty. A failure to allocate is kept in `failed`.
struct packed_event {
    ARRAY_OF(uint8_t) bytes;
    bool failed;
};

// Starts afresh. The values that follow are those after the time; see ctf_writer.
void pack_begin(struct packed_event *event, const struct ctf_event_type *type);
void pack_number(struct packed_event *event, uint64_t value);
void pack_text(struct packed_event *event, const char *text);

// Gives an array its length. That many texts, or numbers, must follow.
void pack_array(struct packed_event *event, size_t count);

// Adds the values of another, which was not begun.
void pack_append(struct packed_event *event, const struct packed_event *more);

// Zeroed, it is ready.
struct unpacked_event {
    const struct ctf_event_type *type;
    ARRAY_OF(union ctf_value) values, elements;
    size_t size_bound; // it takes no more in a packet
};

// Texts point into `bytes`. Returns false when memory runs out.
bool unpack_event(struct unpacked_event *event, uint64_t time, const uint8_t *bytes, size_t size);
void unpacked_event_free(struct unpacked_event *event);

// Returns NULL if there is no type of that name.
const struct ctf_event_type *find_event_type(const char *name, const char *suffix);
