// A sink receives one JSON value part by part, and makes text or a jansson value of it.
#pragma once

#include <rocprofiler/ext/json.h>

#include <stdbool.h>

enum container {
    CONTAINER_OBJECT,
    CONTAINER_ARRAY,
};

enum literal {
    LITERAL_FALSE,
    LITERAL_TRUE,
    LITERAL_NULL,
};

struct sink;

// `key` needs no escaping. It is NULL for an array's element and for the outermost value.
struct sink_methods {
    void (*open)(struct sink *sink, const char *key, enum container container);
    void (*close)(struct sink *sink, enum container container);
    void (*put_unsigned)(struct sink *sink, const char *key, uint64_t number);
    void (*put_signed)(struct sink *sink, const char *key, int64_t number);
    void (*put_real)(struct sink *sink, const char *key, double finite);
    void (*put_string)(struct sink *sink, const char *key, const char *text); // perhaps not UTF-8
    void (*put_literal)(struct sink *sink, const char *key, enum literal literal);
    // Hands over the result, or undoes everything if the sink has failed.
    void (*finish)(struct sink *sink);
};

enum {
    SINK_DEPTH_MAX = 16,
};

struct sink {
    const struct sink_methods *methods;
    rocprofiler_status_t status; // the first failure; writing may go on, to no effect
    // Writes the elements of the array of an _EXT record's arguments. With none, that is empty.
    void (*put_arguments)(struct sink *sink, const void *record);
    union {
        struct {
            rocprofiler_ext_json_text_t *buffer;
            size_t start;
            bool needs_comma;
            unsigned indent, depth; // `indent` is the spaces for each level, or 0 for one line
        } text;
        struct {
            struct json_t **result;
            struct json_t *open[SINK_DEPTH_MAX];
            size_t depth;
        } tree;
    };
};

// The buffer's owner may empty it between two parts, and need not finish the sink.
void sink_start_text(struct sink *sink, rocprofiler_ext_json_text_t *buffer);

// For a text sink: a key that may be any text, and its string.
void sink_put_pair(struct sink *sink, const char *key, const char *text);

// Only in librocprofiler-sdk-json, since it needs jansson.
void sink_start_tree(struct sink *sink, struct json_t **result);

static inline void sink_fail(struct sink *sink, rocprofiler_status_t status)
{
    if (sink->status == ROCPROFILER_STATUS_SUCCESS)
        sink->status = status;
}

static inline rocprofiler_status_t sink_finish(struct sink *sink)
{
    sink->methods->finish(sink);
    return sink->status;
}

static inline void sink_open_object(struct sink *sink, const char *key)
{
    sink->methods->open(sink, key, CONTAINER_OBJECT);
}

static inline void sink_close_object(struct sink *sink)
{
    sink->methods->close(sink, CONTAINER_OBJECT);
}

static inline void sink_open_array(struct sink *sink, const char *key)
{
    sink->methods->open(sink, key, CONTAINER_ARRAY);
}

static inline void sink_close_array(struct sink *sink)
{
    sink->methods->close(sink, CONTAINER_ARRAY);
}

static inline void sink_unsigned(struct sink *sink, const char *key, uint64_t number)
{
    sink->methods->put_unsigned(sink, key, number);
}

static inline void sink_signed(struct sink *sink, const char *key, int64_t number)
{
    sink->methods->put_signed(sink, key, number);
}

static inline void sink_bool(struct sink *sink, const char *key, bool value)
{
    sink->methods->put_literal(sink, key, value ? LITERAL_TRUE : LITERAL_FALSE);
}

static inline void sink_null(struct sink *sink, const char *key)
{
    sink->methods->put_literal(sink, key, LITERAL_NULL);
}

// JSON has no infinity or NaN, so those are null.
static inline void sink_real(struct sink *sink, const char *key, double real)
{
    if (__builtin_isfinite(real))
        sink->methods->put_real(sink, key, real);
    else
        sink_null(sink, key);
}

// `text` may be NULL, or not UTF-8.
static inline void sink_string(struct sink *sink, const char *key, const char *text)
{
    sink->methods->put_string(sink, key, text ? text : "");
}
