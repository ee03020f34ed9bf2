// The sink that builds a jansson value.
#include "json/sink.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <jansson.h>

// Takes the reference to `value`, which is NULL if there was no memory for it.
static void put(struct sink *sink, const char *key, json_t *value)
{
    if (!value)
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    if (sink->status != ROCPROFILER_STATUS_SUCCESS) {
        json_decref(value);
        return;
    }
    if (!sink->tree.depth) {
        *sink->tree.result = value;
        return;
    }
    json_t *parent = sink->tree.open[sink->tree.depth - 1];
    if (key ? json_object_set_new_nocheck(parent, key, value)
            : json_array_append_new(parent, value))
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
}

static void open_container(struct sink *sink, const char *key, enum container container)
{
    if (sink->tree.depth == SINK_DEPTH_MAX)
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    json_t *value = container == CONTAINER_ARRAY ? json_array() : json_object();
    put(sink, key, value);
    if (sink->status == ROCPROFILER_STATUS_SUCCESS)
        sink->tree.open[sink->tree.depth++] = value;
}

static void close_container(struct sink *sink, enum container container)
{
    (void)container;
    if (sink->status == ROCPROFILER_STATUS_SUCCESS)
        sink->tree.depth--;
}

static void put_unsigned(struct sink *sink, const char *key, uint64_t number)
{
    put(sink, key, number <= INT64_MAX ? json_integer(number) : json_sprintf("%" PRIu64, number));
}

static void put_signed(struct sink *sink, const char *key, int64_t number)
{
    put(sink, key, json_integer(number));
}

static void put_real(struct sink *sink, const char *key, double real)
{
    put(sink, key, json_real(real));
}

static void put_string(struct sink *sink, const char *key, const char *text)
{
    char *repaired = NULL;
    text = utf8_repair(text, &repaired);
    put(sink, key, text ? json_string_nocheck(text) : NULL);
    free(repaired);
}

static void put_literal(struct sink *sink, const char *key, enum literal literal)
{
    put(sink, key, literal == LITERAL_NULL ? json_null() : json_boolean(literal == LITERAL_TRUE));
}

static void finish(struct sink *sink)
{
    if (sink->status != ROCPROFILER_STATUS_SUCCESS) {
        json_decref(*sink->tree.result);
        *sink->tree.result = NULL;
    }
}

void sink_start_tree(struct sink *sink, json_t **result)
{
    static const struct sink_methods methods = {open_container, close_container, put_unsigned,
                                                put_signed,     put_real,        put_string,
                                                put_literal,    finish};
    *result = NULL;
    *sink = (struct sink){.methods = &methods, .tree = {.result = result}};
}
