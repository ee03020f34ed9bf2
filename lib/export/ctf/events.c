// A packed event is its type's index and its values. Each is a tag and some bytes: a number's tag
// is how many of its bytes are not leading zeros, a text ends in NUL, and an array's tag is
// followed by its length as a number. The host is little-endian.
#include "export/ctf/events.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    TAG_TEXT = sizeof(uint64_t) + 1,
    TAG_ARRAY,
    NAME_SIZE = 256,
};

// Returns the place for `size` bytes after the tag, or NULL.
static uint8_t *add_tag(struct packed_event *event, uint8_t tag, size_t size)
{
    if (!array_reserve(&event->bytes, event->bytes.count + 1 + size + sizeof(uint64_t))) {
        event->failed = true;
        return NULL;
    }
    uint8_t *out = event->bytes.items + event->bytes.count;
    event->bytes.count += 1 + size;
    *out = tag;
    return out + 1;
}

void pack_number(struct packed_event *event, uint64_t value)
{
    uint8_t size = value ? sizeof value - __builtin_clzll(value) / CHAR_BIT : 0;
    uint8_t *out = add_tag(event, size, size);
    if (out)
        memcpy(out, &value, sizeof value);
}

void pack_begin(struct packed_event *event, const struct ctf_event_type *type)
{
    event->bytes.count = 0;
    pack_number(event, type - ctf_event_types);
}

void pack_text(struct packed_event *event, const char *text)
{
    size_t size = strlen(text) + 1;
    uint8_t *out = add_tag(event, TAG_TEXT, size);
    if (out)
        memcpy(out, text, size);
}

void pack_array(struct packed_event *event, size_t count)
{
    add_tag(event, TAG_ARRAY, 0);
    pack_number(event, count);
}

void pack_append(struct packed_event *event, const struct packed_event *more)
{
    size_t size = more->bytes.count;
    event->failed |= more->failed || !array_reserve(&event->bytes, event->bytes.count + size);
    if (!event->failed && size) {
        memcpy(event->bytes.items + event->bytes.count, more->bytes.items, size);
        event->bytes.count += size;
    }
}

// A number or a text.
static union ctf_value take_value(struct unpacked_event *event, const uint8_t **at)
{
    union ctf_value value = {0};
    size_t size = *(*at)++;
    if (size == TAG_TEXT) {
        value.text = (const char *)*at;
        size = strlen(value.text) + 1;
        event->size_bound += size;
    } else {
        for (size_t i = 0; i < size; i++)
            value.number |= (uint64_t)(*at)[i] << i * CHAR_BIT;
        event->size_bound += sizeof value.number;
    }
    *at += size;
    return value;
}

bool unpack_event(struct unpacked_event *event, uint64_t time, const uint8_t *bytes, size_t size)
{
    const uint8_t *at = bytes, *end = bytes + size;
    event->size_bound = sizeof time;
    event->type = &ctf_event_types[take_value(event, &at).number];
    event->values.count = event->elements.count = 0;
    if (!array_append(&event->values, (union ctf_value){event->type->id}) ||
        !array_append(&event->values, (union ctf_value){time}))
        return false;
    while (at < end) {
        bool is_array = *at == TAG_ARRAY;
        at += is_array;
        union ctf_value value = take_value(event, &at);
        if (!array_append(&event->values, value))
            return false;
        if (!is_array)
            continue;
        // Each element takes a byte at least, so a second array cannot move the first.
        if (!array_reserve(&event->elements, size))
            return false;
        const void *first = event->elements.items + event->elements.count;
        for (uint64_t i = 0; i < value.number; i++)
            event->elements.items[event->elements.count++] = take_value(event, &at);
        if (!array_append(&event->values, (union ctf_value){.numbers = first}))
            return false;
    }
    return true;
}

void unpacked_event_free(struct unpacked_event *event)
{
    array_free(&event->values);
    array_free(&event->elements);
}

static int compare_name(const void *name, const void *type)
{
    return strcmp(name, ((const struct ctf_event_type *)type)->name);
}

const struct ctf_event_type *find_event_type(const char *name, const char *suffix)
{
    char whole[NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s", name, suffix);
    return bsearch(whole, ctf_event_types, ctf_event_type_count, sizeof *ctf_event_types,
                   compare_name);
}
