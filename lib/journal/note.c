// Builds and searches notes.
#include "journal/note.h"

#include "journal/format.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const uint32_t FNV_OFFSET_BASIS = 2166136261u, FNV_PRIME = 16777619u;

static uint32_t checksum_of(const struct note *note)
{
    uint32_t hash = FNV_OFFSET_BASIS;
    for (size_t i = 0; i < note->length - sizeof *note; i++)
        hash = (hash ^ (uint8_t)note->strings[i]) * FNV_PRIME;
    return hash;
}

// Returns zeroed room at the buffer's end, or NULL.
static char *extend(struct note_buffer *buffer, size_t size)
{
    if (buffer->failed || !array_reserve(buffer, buffer->count + size)) {
        buffer->failed = true;
        return NULL;
    }
    char *room = buffer->items + buffer->count;
    buffer->count += size;
    return memset(room, 0, size);
}

void note_begin(struct note_buffer *buffer, const char *type)
{
    buffer->start = buffer->count;
    buffer->failed = false;
    char *room = extend(buffer, sizeof(struct note) + strlen(type) + 1);
    if (room)
        memcpy(room + sizeof(struct note), type, strlen(type) + 1);
}

void note_add(struct note_buffer *buffer, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = length < 0 ? NULL : extend(buffer, strlen(key) + 1 + length + 1);
    if (!room)
        return;
    room = stpcpy(stpcpy(room, key), "=");
    va_start(arguments, format);
    vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void note_add_text(struct note_buffer *buffer, const char *key, const char *text)
{
    text = text ? text : "";
    char *room = extend(buffer, strlen(key) + 1 + strlen(text) + 1);
    if (room)
        stpcpy(stpcpy(stpcpy(room, key), "="), text);
}

// A program may load a hundred thousand kernels as it starts, so this does without printf.
void note_add_numbers(struct note_buffer *buffer, const char *key, const uint64_t *values,
                      size_t count)
{
    char text[count * sizeof "18446744073709551615" + 1], *start = text + sizeof text - 1;
    *start = '\0';
    for (size_t i = count; i-- > 0;) {
        uint64_t rest = values[i];
        do
            *--start = (char)('0' + rest % 10);
        while (rest /= 10);
        if (i)
            *--start = ' ';
    }
    note_add_text(buffer, key, start);
}

void note_add_number(struct note_buffer *buffer, const char *key, uint64_t value)
{
    note_add_numbers(buffer, key, &value, 1);
}

bool note_end(struct note_buffer *buffer)
{
    if (!extend(buffer, round_up(buffer->count, sizeof(struct note)) - buffer->count)) {
        buffer->count = buffer->start;
        return false;
    }
    struct note *note = (struct note *)(buffer->items + buffer->start);
    note->length = buffer->count - buffer->start;
    note->checksum = checksum_of(note);
    return true;
}

bool note_is_valid(const struct note *note, size_t room)
{
    return room > sizeof *note && note->length > sizeof *note && note->length <= room &&
           note->length % sizeof *note == 0 && !((const char *)note)[note->length - 1] &&
           note->checksum == checksum_of(note);
}

bool note_is(const struct note *note, const char *type)
{
    return !strcmp(note->strings, type);
}

const char *note_next(const struct note *note, const char *key, const char *previous)
{
    if (!note)
        return NULL;
    const char *end = (const char *)note + note->length;
    size_t length = strlen(key);
    const char *at = previous ? previous : note->strings;
    while ((at += strlen(at) + 1) < end)
        if (!strncmp(at, key, length) && at[length] == '=')
            return at + length + 1;
    return NULL;
}

const char *note_text(const struct note *note, const char *key)
{
    const char *value = note_next(note, key, NULL);
    return value ? value : "";
}

uint64_t note_number(const struct note *note, const char *key)
{
    return strtoull(note_text(note, key), NULL, 10);
}
