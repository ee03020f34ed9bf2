// The sink that builds a jansson value.
#include "json/sink.h"

#include <inttypes.h>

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

static void finish(struct sink *sink)
{
    if (sink->status != ROCPROFILER_STATUS_SUCCESS) {
        json_decref(*sink->tree.result);
        *sink->tree.result = NULL;
    }
}

void sink_start_tree(struct sink *sink, json_t **result)
{
    static const struct sink_methods methods = {open_container, close_container, put_unsigned, put,
                                                finish};
    *result = NULL;
    *sink = (struct sink){.methods = &methods, .tree = {.result = result}};
}
