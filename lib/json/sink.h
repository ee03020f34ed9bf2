// A sink receives one JSON value part by part, and makes text or a jansson value of it.
#pragma once

#include <rocprofiler/ext/json.h>

#include <jansson.h>
#include <stdbool.h>

enum container {
    CONTAINER_OBJECT,
    CONTAINER_ARRAY,
};

struct sink;

// `key` needs no escaping. It is NULL for an array's element and for the outermost value.
struct sink_methods {
    void (*open)(struct sink *sink, const char *key, enum container container);
    void (*close)(struct sink *sink, enum container container);
    void (*put_unsigned)(struct sink *sink, const char *key, uint64_t number);
    // Takes the reference to `value`, which is NULL if there was no memory for it.
    void (*put)(struct sink *sink, const char *key, json_t *value);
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
        } text;
        struct {
            json_t **result;
            json_t *open[SINK_DEPTH_MAX];
            size_t depth;
        } tree;
    };
};

void sink_start_text(struct sink *sink, rocprofiler_ext_json_text_t *buffer);
void sink_start_tree(struct sink *sink, json_t **result);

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
