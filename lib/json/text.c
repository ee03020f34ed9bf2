// The sink that appends compact text. jansson spells strings, reals and signed integers; unsigned
// ones are spelled here, since it cannot hold them all and they are nearly all of a record.
#include "json/sink.h"

#include "base/array.h"

#include <string.h>

enum {
    UINT64_DIGITS = 20,
};

// Writes what precedes a value, and returns where that goes with room for `size` bytes and a NUL.
static char *begin_value(struct sink *sink, const char *key, size_t size)
{
    rocprofiler_ext_json_text_t *buffer = sink->text.buffer;
    size_t key_length = key ? strlen(key) : 0;
    size_t needed = buffer->length + sizeof ",\"\":" + key_length + size;
    if (needed > buffer->capacity && !array_grow(&buffer->data, &buffer->capacity, needed, 1)) {
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        return NULL;
    }
    char *out = buffer->data + buffer->length;
    if (sink->text.needs_comma)
        *out++ = ',';
    if (key) {
        *out++ = '"';
        out = mempcpy(out, key, key_length);
        *out++ = '"';
        *out++ = ':';
    }
    sink->text.needs_comma = false;
    return out;
}

static void append(struct sink *sink, const char *key, const char *bytes, size_t size)
{
    char *out = begin_value(sink, key, size);
    if (out)
        sink->text.buffer->length = (char *)mempcpy(out, bytes, size) - sink->text.buffer->data;
}

static void open_container(struct sink *sink, const char *key, enum container container)
{
    append(sink, key, container == CONTAINER_ARRAY ? "[" : "{", 1);
}

static void close_container(struct sink *sink, enum container container)
{
    sink->text.needs_comma = false;
    append(sink, NULL, container == CONTAINER_ARRAY ? "]" : "}", 1);
    sink->text.needs_comma = true;
}

static void put_unsigned(struct sink *sink, const char *key, uint64_t number)
{
    char digits[UINT64_DIGITS], *end = digits + sizeof digits, *first = end;
    do
        *--first = '0' + number % 10;
    while (number /= 10);
    append(sink, key, first, end - first);
    sink->text.needs_comma = true;
}

static int append_piece(const char *bytes, size_t size, void *sink)
{
    append(sink, NULL, bytes, size);
    return 0;
}

static void put(struct sink *sink, const char *key, json_t *value)
{
    if (json_is_integer(value) && json_integer_value(value) >= 0) { // spares a call of snprintf
        put_unsigned(sink, key, json_integer_value(value));
    } else {
        append(sink, key, "", 0);
        if (!value || json_dump_callback(value, append_piece, sink, JSON_ENCODE_ANY | JSON_COMPACT))
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        sink->text.needs_comma = true;
    }
    json_decref(value);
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
    static const struct sink_methods methods = {open_container, close_container, put_unsigned, put,
                                                finish};
    *sink = (struct sink){.methods = &methods, .text = {buffer, buffer->length, false}};
}
