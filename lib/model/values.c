// Printing a value by walking its type.
#include "model/values.h"

#include "base/peek.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CUT "..."

enum {
    MOST_ELEMENTS = 16,
    LARGEST_TARGET = 4096,
};

struct text {
    char *start;
    size_t length;
};

__attribute__((format(printf, 2, 3))) static void append(struct text *text, const char *format, ...)
{
    if (text->length >= VALUE_CAPACITY)
        return;
    va_list arguments;
    va_start(arguments, format);
    text->length +=
        vsnprintf(text->start + text->length, VALUE_CAPACITY - text->length, format, arguments);
    va_end(arguments);
}

// The host is little-endian, so a narrower value is the low part of a word.
static uint64_t word_at(const void *value, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, value, size < sizeof word ? size : sizeof word);
    return word;
}

static int64_t signed_at(const void *value, size_t size)
{
    size_t unused_bits = size < sizeof(uint64_t) ? 8 * (sizeof(uint64_t) - size) : 0;
    return (int64_t)(word_at(value, size) << unused_bits) >> unused_bits;
}

static double real_at(const void *value, size_t size)
{
    union {
        uint64_t word;
        float narrow;
        double wide;
    } real = {word_at(value, size)};
    return size == sizeof(float) ? real.narrow : real.wide;
}

static void print_enumerator(struct text *text, const struct type *type, const void *value)
{
    const struct type_part *parts = &type_parts[type->first_part];
    for (unsigned i = 0; i < type->part_count; i++) {
        if (parts[i].value == word_at(value, type->size)) {
            append(text, "%s", parts[i].name);
            return;
        }
    }
    append(text, "%" PRId64, signed_at(value, type->size));
}

// Characters that are not text, such as a UUID's, are shown in hexadecimal.
static void print_characters(struct text *text, const uint8_t *characters, size_t size)
{
    size_t length = 0;
    while (length < size && characters[length] >= ' ' && characters[length] <= '~')
        length++;
    if (length == size || !characters[length]) {
        append(text, "%.*s", (int)length, characters);
        return;
    }
    append(text, "0x");
    for (size_t i = 0; i < size; i++)
        append(text, "%02x", characters[i]);
}

static void print(struct text *text, const struct type *type, const char *value);

// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static void print_array(struct text *text, const struct type *type, const char *value)
{
    const struct type *element = &types[type->target];
    if (element->form == TYPE_CHARACTER) {
        print_characters(text, (const uint8_t *)value, type->size);
        return;
    }
    size_t count = element->size ? type->size / element->size : 0;
    append(text, "[");
    for (size_t i = 0; i < count && i < MOST_ELEMENTS; i++) {
        append(text, "%s", i ? ", " : "");
        print(text, element, value + i * element->size);
    }
    append(text, "%s]", count > MOST_ELEMENTS ? ", " CUT : "");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static void print(struct text *text, const struct type *type, const char *value)
{
    const struct type_part *members = &type_parts[type->first_part];
    switch (type->form) {
    case TYPE_SIGNED:
    case TYPE_CHARACTER:
        append(text, "%" PRId64, signed_at(value, type->size));
        break;
    case TYPE_UNSIGNED:
        append(text, "%" PRIu64, word_at(value, type->size));
        break;
    case TYPE_REAL:
        append(text, "%g", real_at(value, type->size));
        break;
    case TYPE_ENUMERATION:
        print_enumerator(text, type, value);
        break;
    case TYPE_POINTER:
        if (word_at(value, type->size))
            append(text, "0x%" PRIx64, word_at(value, type->size));
        else
            append(text, "(null)");
        break;
    case TYPE_ARRAY:
        print_array(text, type, value);
        break;
    case TYPE_STRUCT:
    case TYPE_OPAQUE:
        append(text, "{");
        for (unsigned i = 0; i < type->part_count; i++) {
            append(text, "%s%s=", i ? ", " : "", members[i].name);
            print(text, &types[members[i].type], value + members[i].value);
        }
        append(text, "}");
        break;
    }
}

const struct type *type_of_argument(const struct operation *operation, unsigned number)
{
    const struct type *all = &types[argument_structs[operation - operations]];
    return &types[type_parts[all->first_part + number].type];
}

int type_indirection(const struct type *type)
{
    int count = 0;
    for (; type->form == TYPE_POINTER; type = &types[type->target])
        count++;
    return count;
}

// A pointer to characters is to a text or to bytes, of a length that only the function knows.
static bool can_follow(const struct type *type)
{
    const struct type *target = &types[type->target];
    return type->form == TYPE_POINTER && target->form != TYPE_OPAQUE &&
           target->form != TYPE_CHARACTER && target->size <= LARGEST_TARGET;
}

// Characters that are given through a pointer to a pointer are always a text. NULL for the rest.
static char *peek_result_text(const struct type *type, const void *value)
{
    if (type->form != TYPE_POINTER || types[type->target].form != TYPE_CHARACTER)
        return NULL;
    return peek_text((const char *)word_at(value, type->size), VALUE_CAPACITY);
}

int value_print(const struct type *type, const void *value, int pointers_to_follow,
                char text[VALUE_CAPACITY])
{
    char target[LARGEST_TARGET];
    const void *pointer;
    int followed = 0;
    for (; followed < pointers_to_follow && can_follow(type); followed++) {
        memcpy(&pointer, value, sizeof pointer);
        if (!peek(target, pointer, types[type->target].size)) {
            value = &pointer;
            break;
        }
        type = &types[type->target];
        value = target;
    }
    struct text printed = {text, 0};
    char *result = followed ? peek_result_text(type, value) : NULL;
    if (result)
        append(&printed, "%s", result);
    else
        print(&printed, type, value);
    free(result);
    if (printed.length >= VALUE_CAPACITY)
        memcpy(text + VALUE_CAPACITY - sizeof CUT, CUT, sizeof CUT);
    return followed;
}
