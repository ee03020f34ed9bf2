// Reads each key's value from a struct. `size` is always how many of its bytes may be read.
#include "json/walk.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static void put_keys(struct sink *sink, const struct shape *shape, const char *object, size_t size);

static bool lies_within(struct place place, size_t size)
{
    return (size_t)place.offset + place.size <= size;
}

static uint64_t read_unsigned(const char *object, struct place place)
{
    uint64_t value = 0;
    if (place.size == sizeof value) // a copy of a fixed size is one load
        memcpy(&value, object + place.offset, sizeof value);
    else if (place.size == sizeof(uint32_t))
        memcpy(&value, object + place.offset, sizeof(uint32_t));
    else
        memcpy(&value, object + place.offset, place.size);
    return value;
}

static int64_t read_signed(const char *object, struct place place)
{
    unsigned unused_bits = (sizeof(int64_t) - place.size) * CHAR_BIT;
    return (int64_t)(read_unsigned(object, place) << unused_bits) >> unused_bits;
}

static const char *read_pointer(const char *address)
{
    const char *pointer;
    memcpy(&pointer, address, sizeof pointer);
    return pointer;
}

// C does not tell where a bit-field lies. It is within `size` if the bytes beyond do not change it.
static bool read_bits_of_part(const struct shape *shape, const struct key *key, const char *object,
                              size_t size, uint64_t *value)
{
    _Alignas(max_align_t) char whole[shape->size];
    memcpy(whole, object, size);
    memset(whole + size, 0, shape->size - size);
    *value = key->read_bits(whole);
    memset(whole + size, UCHAR_MAX, shape->size - size);
    return key->read_bits(whole) == *value;
}

static void put_number(struct sink *sink, const struct key *key, uint64_t number)
{
    if (key->form == KEY_ENUMERATOR) {
        sink_string(sink, key->name, number < key->name_count ? key->names[number] : "");
    } else if (key->form == KEY_HEX) {
        char text[sizeof "0x0123456789abcdef"];
        snprintf(text, sizeof text, "0x%016" PRIx64, number);
        sink_string(sink, key->name, text);
    } else {
        sink_unsigned(sink, key->name, number);
    }
}

static void put_real(struct sink *sink, const char *key, const char *address)
{
    double real;
    memcpy(&real, address, sizeof real);
    sink_real(sink, key, real);
}

// An object with a numbered key for each byte, as cereal writes a C array.
static void put_bytes(struct sink *sink, const char *key, const char *bytes, uint16_t count)
{
    sink_open_object(sink, key);
    for (uint16_t i = 0; i < count; i++) {
        char name[sizeof "value65535"];
        snprintf(name, sizeof name, "value%u", i);
        sink_unsigned(sink, name, (uint8_t)bytes[i]);
    }
    sink_close_object(sink);
}

static void put_array(struct sink *sink, const struct key *key, const char *object)
{
    const char *first = read_pointer(object + key->place.offset);
    uint64_t count = first ? read_unsigned(object, key->count) : 0;
    sink_open_array(sink, key->name);
    for (uint64_t i = 0; i < count; i++) {
        const char *element = key->form == KEY_ARRAY ? first + i * key->shape->size
                                                     : read_pointer(first + i * sizeof(void *));
        if (element)
            walk_struct(sink, NULL, key->shape, element);
    }
    sink_close_array(sink);
}

static void put_key(struct sink *sink, const struct key *key, const char *object, size_t size)
{
    const char *address = object + key->place.offset;
    switch (key->form) {
    case KEY_UNSIGNED:
    case KEY_HEX:
    case KEY_ENUMERATOR:
        put_number(sink, key, read_unsigned(object, key->place));
        break;
    case KEY_SIGNED:
        sink_signed(sink, key->name, read_signed(object, key->place));
        break;
    case KEY_REAL:
        put_real(sink, key->name, address);
        break;
    case KEY_STRING:
        sink_string(sink, key->name, read_pointer(address));
        break;
    case KEY_BYTES:
        put_bytes(sink, key->name, address, key->place.size);
        break;
    case KEY_STRUCT: // the outer struct's size decides, whatever this one says of its own
        sink_open_object(sink, key->name);
        put_keys(sink, key->shape, address, size - key->place.offset);
        sink_close_object(sink);
        break;
    case KEY_POINTER:
        walk_struct(sink, key->name, key->shape, read_pointer(address));
        break;
    case KEY_ARRAY:
    case KEY_POINTER_ARRAY:
        put_array(sink, key, object);
        break;
    case KEY_ARGUMENTS:
        sink_open_array(sink, key->name);
        if (sink->put_arguments)
            sink->put_arguments(sink, object);
        sink_close_array(sink);
        break;
    }
}

// An inner struct is there as soon as it begins, with those of its own keys that are.
static bool is_present(const struct key *key, const char *object, size_t size)
{
    if (key->selector.size && (!lies_within(key->selector, size) ||
                               read_unsigned(object, key->selector) != key->selected_by))
        return false;
    if (key->form == KEY_STRUCT)
        return key->place.offset < size;
    return lies_within(key->place, size) && lies_within(key->count, size);
}

static void put_keys(struct sink *sink, const struct shape *shape, const char *object, size_t size)
{
    for (const struct key *key = shape->keys; key < shape->keys + shape->key_count; key++) {
        uint64_t bits;
        if (!is_present(key, object, size))
            continue;
        if (!key->read_bits)
            put_key(sink, key, object, size);
        else if (size >= shape->size)
            put_number(sink, key, key->read_bits(object));
        else if (read_bits_of_part(shape, key, object, size, &bits))
            put_number(sink, key, bits);
    }
}

void walk_keys(struct sink *sink, const struct shape *shape, const void *object)
{
    uint64_t size = shape->size;
    if (shape->is_sized) {
        memcpy(&size, object, sizeof size);
        if (size < sizeof size) {
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
            return;
        }
    }
    put_keys(sink, shape, object, size);
}

void walk_all_keys(struct sink *sink, const struct shape *shape, const void *object)
{
    put_keys(sink, shape, object, shape->size);
}

void walk_struct(struct sink *sink, const char *key, const struct shape *shape, const void *object)
{
    if (!object) {
        sink_null(sink, key);
        return;
    }
    sink_open_object(sink, key);
    walk_keys(sink, shape, object);
    sink_close_object(sink);
}
