// Printing a value by walking its type.
#include "model/values.h"

#include "base/peek.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CUT "..."

enum {
    MOST_ELEMENTS = 16,
    LARGEST_TARGET = 4096,
    LONGEST_NUMBER = 32,
};

struct text {
    const struct type_tables *tables;
    char *start;
    size_t length; // VALUE_CAPACITY once something has not fitted
};

static void append_bytes(struct text *text, const char *bytes, size_t size)
{
    size_t room = VALUE_CAPACITY - text->length;
    size = size < room ? size : room;
    memcpy(text->start + text->length, bytes, size);
    text->length += size;
}

static void append(struct text *text, const char *words)
{
    append_bytes(text, words, strlen(words));
}

static inline void append_number(struct text *text, uint64_t number, unsigned base)
{
    char digits[LONGEST_NUMBER], *end = digits + sizeof digits, *first = end;
    do
        *--first = "0123456789abcdef"[number % base];
    while (number /= base);
    append_bytes(text, first, end - first);
}

static void append_signed(struct text *text, uint64_t number)
{
    bool is_negative = (int64_t)number < 0;
    if (is_negative)
        append(text, "-");
    append_number(text, is_negative ? -number : number, 10);
}

static size_t finish(struct text *text)
{
    if (text->length == VALUE_CAPACITY) {
        memcpy(text->start + VALUE_CAPACITY - sizeof CUT, CUT, sizeof CUT);
        return VALUE_CAPACITY - 1;
    }
    text->start[text->length] = '\0';
    return text->length;
}

// The host is little-endian, so a narrower value is the low part of a word.
static uint64_t word_at(const void *value, size_t size)
{
    uint64_t word = 0;
    if (size >= sizeof word)
        memcpy(&word, value, sizeof word);
    else
        memcpy(&word, value, size);
    return word;
}

uint64_t value_integer(const struct type *type, const void *value)
{
    uint64_t word = word_at(value, type->size);
    if (type->form == TYPE_UNSIGNED || !type->size || type->size >= sizeof word)
        return word;
    size_t unused_bits = 8 * (sizeof word - type->size);
    return (int64_t)(word << unused_bits) >> unused_bits;
}

double value_real(const struct type *type, const void *value)
{
    union {
        uint64_t word;
        float narrow;
        double wide;
    } real = {word_at(value, type->size)};
    return type->size == sizeof(float) ? real.narrow : real.wide;
}

const char *value_label(const struct type_tables *tables, const struct type *type,
                        const void *value)
{
    uint64_t word = word_at(value, type->size);
    for (unsigned i = 0; type->form == TYPE_ENUMERATION && i < type->part_count; i++)
        if (tables->parts[type->first_part + i].value == word)
            return tables->parts[type->first_part + i].name;
    return NULL;
}

// Characters that are not text, such as a UUID's, are shown in hexadecimal.
static void print_characters(struct text *text, const uint8_t *characters, size_t size)
{
    size_t length = 0;
    while (length < size && characters[length] >= ' ' && characters[length] <= '~')
        length++;
    if (length == size || !characters[length]) {
        append_bytes(text, (const char *)characters, length);
        return;
    }
    append(text, "0x");
    for (size_t i = 0; i < size; i++) {
        append_number(text, characters[i] / 16, 16);
        append_number(text, characters[i] % 16, 16);
    }
}

static void print(struct text *text, const struct type *type, const char *value);

// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static void print_array(struct text *text, const struct type *type, const char *value)
{
    const struct type *element = &text->tables->types[type->target];
    if (element->form == TYPE_CHARACTER) {
        print_characters(text, (const uint8_t *)value, type->size);
        return;
    }
    size_t count = element->size ? type->size / element->size : 0;
    append(text, "[");
    for (size_t i = 0; i < count && i < MOST_ELEMENTS; i++) {
        append(text, i ? ", " : "");
        print(text, element, value + i * element->size);
    }
    append(text, count > MOST_ELEMENTS ? ", " CUT "]" : "]");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static void print_members(struct text *text, const struct type *type, const char *value)
{
    append(text, "{");
    for (unsigned i = 0; i < type->part_count && text->length < VALUE_CAPACITY; i++) {
        const struct type_part *member = &text->tables->parts[type->first_part + i];
        if (i)
            append(text, ", ");
        append(text, member->name);
        append(text, "=");
        print(text, &text->tables->types[member->type], value + member->value);
    }
    append(text, "}");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as types nest
static void print(struct text *text, const struct type *type, const char *value)
{
    char digits[LONGEST_NUMBER];
    const char *label;
    if (text->length == VALUE_CAPACITY)
        return;
    switch (type->form) {
    case TYPE_SIGNED:
    case TYPE_CHARACTER:
    case TYPE_ENUMERATION:
        if ((label = value_label(text->tables, type, value)))
            append(text, label);
        else
            append_signed(text, value_integer(type, value));
        break;
    case TYPE_UNSIGNED:
        append_number(text, value_integer(type, value), 10);
        break;
    case TYPE_REAL:
        snprintf(digits, sizeof digits, "%g", value_real(type, value));
        append(text, digits);
        break;
    case TYPE_POINTER:
        if (value_integer(type, value)) {
            append(text, "0x");
            append_number(text, value_integer(type, value), 16);
        } else {
            append(text, "(null)");
        }
        break;
    case TYPE_ARRAY:
        print_array(text, type, value);
        break;
    case TYPE_STRUCT:
    case TYPE_OPAQUE:
        print_members(text, type, value);
        break;
    }
}

size_t value_print_plainly(const struct type_tables *tables, const struct type *type,
                           const void *value, char text[VALUE_CAPACITY])
{
    struct text printed = {tables, text, 0};
    print(&printed, type, value);
    return finish(&printed);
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
    struct text printed = {&(struct type_tables){types, type_parts}, text, 0};
    char *result = followed ? peek_result_text(type, value) : NULL;
    if (result)
        append(&printed, result);
    else
        print(&printed, type, value);
    free(result);
    finish(&printed);
    return followed;
}
