// The sink that appends text (RFC 8259). It does without jansson, which cannot hold every unsigned
// integer, and allocates several times for each string.
#include "json/sink.h"

#include "base/array.h"
#include "base/utf8.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    UINT64_DIGITS = 20,
    ESCAPE_MAX = sizeof "\\u0000" - 1, // what one byte can become
    REAL_MAX = 64,
};

// Returns the end of the text, with room after it for `size` bytes and a NUL; or NULL.
static inline char *reserve(struct sink *sink, size_t size)
{
    rocprofiler_ext_json_text_t *buffer = sink->text.buffer;
    size_t needed = buffer->length + size + 1;
    if (needed > buffer->capacity && !array_grow(&buffer->data, &buffer->capacity, needed, 1)) {
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        return NULL;
    }
    return buffer->data + buffer->length;
}

static inline void end_at(struct sink *sink, const char *end)
{
    sink->text.buffer->length = end - sink->text.buffer->data;
}

static inline size_t margin(const struct sink *sink)
{
    return (size_t)sink->text.indent * sink->text.depth;
}

static char *start_line(const struct sink *sink, char *out)
{
    *out++ = '\n';
    memset(out, ' ', margin(sink));
    return out + margin(sink);
}

static inline char *end_key(const struct sink *sink, char *out)
{
    *out++ = ':';
    if (sink->text.indent)
        *out++ = ' ';
    return out;
}

// Writes what precedes a value, and returns where that goes with room for `size` bytes; or NULL.
static inline char *begin_value(struct sink *sink, const char *key, size_t size)
{
    size_t key_length = key ? strlen(key) : 0;
    char *out = reserve(sink, sizeof ",\n\"\": " + margin(sink) + key_length + size);
    if (!out)
        return NULL;
    if (sink->text.needs_comma)
        *out++ = ',';
    if (margin(sink))
        out = start_line(sink, out);
    if (key) {
        *out++ = '"';
        out = mempcpy(out, key, key_length);
        *out++ = '"';
        out = end_key(sink, out);
    }
    sink->text.needs_comma = true;
    return out;
}

static void append(struct sink *sink, const char *key, const char *text)
{
    char *out = begin_value(sink, key, strlen(text));
    if (out)
        end_at(sink, stpcpy(out, text));
}

static void open_container(struct sink *sink, const char *key, enum container container)
{
    char *out = begin_value(sink, key, 1);
    if (out) {
        *out++ = container == CONTAINER_ARRAY ? '[' : '{';
        end_at(sink, out);
    }
    sink->text.needs_comma = false;
    sink->text.depth++;
}

static void close_container(struct sink *sink, enum container container)
{
    sink->text.depth--;
    char *out = reserve(sink, sizeof "\n]" + margin(sink));
    if (out) {
        if (sink->text.indent && sink->text.needs_comma)
            out = start_line(sink, out);
        *out++ = container == CONTAINER_ARRAY ? ']' : '}';
        end_at(sink, out);
    }
    sink->text.needs_comma = true;
}

// Needs room for UINT64_DIGITS bytes, however few it keeps.
static inline char *spell_unsigned(char *out, uint64_t number)
{
    char digits[2 * UINT64_DIGITS], *end = digits + UINT64_DIGITS, *first = end;
    for (; number >= 100; number /= 100) { // the long division is the slow part
        unsigned pair = number % 100;
        *--first = '0' + pair % 10;
        *--first = '0' + pair / 10;
    }
    *--first = '0' + number % 10;
    if (number >= 10)
        *--first = '0' + number / 10;
    memcpy(out, first, UINT64_DIGITS); // a copy of a fixed size is no call
    return out + (end - first);
}

static void put_unsigned(struct sink *sink, const char *key, uint64_t number)
{
    char *out = begin_value(sink, key, UINT64_DIGITS);
    if (out)
        end_at(sink, spell_unsigned(out, number));
}

static void put_signed(struct sink *sink, const char *key, int64_t number)
{
    char *out = begin_value(sink, key, 1 + UINT64_DIGITS);
    if (!out)
        return;
    if (number < 0)
        *out++ = '-';
    end_at(sink, spell_unsigned(out, number < 0 ? -(uint64_t)number : (uint64_t)number));
}

// A real always has a point or an exponent, and reads back as the same double.
static void put_real(struct sink *sink, const char *key, double real)
{
    char *out = begin_value(sink, key, REAL_MAX);
    if (!out)
        return;
    bool is_whole = true;
    if (!signbit(real) && real < 0x1p53 && real == (double)(uint64_t)real) { // as most counts are
        out = spell_unsigned(out, (uint64_t)real);
    } else {
        char text[REAL_MAX];
        snprintf(text, sizeof text, "%.*g", DBL_DECIMAL_DIG, real);
        size_t whole = strspn(text, "-0123456789");
        const char *rest = text + whole + strcspn(text + whole, "0123456789e");
        out = mempcpy(out, text, whole);
        if (rest > text + whole) // the locale's decimal point, whatever that is
            *out++ = '.';
        out = stpcpy(out, rest);
        is_whole = !*rest;
    }
    end_at(sink, is_whole ? stpcpy(out, ".0") : out);
}

static char *spell_escape(char *out, unsigned char byte)
{
    static const char named[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *found = strchr(named, byte);
    if (!found)
        return out + sprintf(out, "\\u%04X", byte);
    *out++ = '\\';
    *out++ = letters[found - named];
    return out;
}

static inline size_t room_for_string(const char *text)
{
    return strlen(text) * ESCAPE_MAX + sizeof "\"\"";
}

static inline char *spell_string(char *out, const char *text)
{
    *out++ = '"';
    for (unsigned char byte; (byte = *text);) {
        if (byte >= 0x80) {
            size_t length = utf8_character_length(text);
            out = length ? mempcpy(out, text, length) : stpcpy(out, UTF8_REPLACEMENT);
            text += length ? length : 1;
        } else if (byte < ' ' || byte == '"' || byte == '\\') {
            out = spell_escape(out, *text++);
        } else {
            *out++ = *text++;
        }
    }
    *out++ = '"';
    return out;
}

static void put_string(struct sink *sink, const char *key, const char *text)
{
    char *out = begin_value(sink, key, room_for_string(text));
    if (out)
        end_at(sink, spell_string(out, text));
}

void sink_put_pair(struct sink *sink, const char *key, const char *text)
{
    char *out = begin_value(sink, NULL, room_for_string(key) + room_for_string(text));
    if (out)
        end_at(sink, spell_string(end_key(sink, spell_string(out, key)), text));
}

static void put_literal(struct sink *sink, const char *key, enum literal literal)
{
    append(sink, key,
           literal == LITERAL_NULL   ? "null"
           : literal == LITERAL_TRUE ? "true"
                                     : "false");
}

static void finish(struct sink *sink)
{
    rocprofiler_ext_json_text_t *buffer = sink->text.buffer;
    if (sink->status != ROCPROFILER_STATUS_SUCCESS)
        buffer->length = sink->text.start;
    if (buffer->length < buffer->capacity)
        buffer->data[buffer->length] = '\0';
}

void sink_start_text(struct sink *sink, rocprofiler_ext_json_text_t *buffer)
{
    static const struct sink_methods methods = {open_container, close_container, put_unsigned,
                                                put_signed,     put_real,        put_string,
                                                put_literal,    finish};
    *sink = (struct sink){.methods = &methods, .text = {.buffer = buffer, .start = buffer->length}};
}
