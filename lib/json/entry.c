// The public functions. Each starts a sink, writes one value to it, and finishes it.
#include "json/names.h"
#include "json/walk.h"

// These two return false if there is nowhere to write.
static bool start_text(struct sink *sink, rocprofiler_ext_json_text_t *text)
{
    if (!text || text->length > text->capacity || (text->capacity && !text->data))
        return false;
    sink_start_text(sink, text);
    sink->put_arguments = names_put_arguments;
    return true;
}

static bool start_tree(struct sink *sink, struct json_t **value)
{
    if (!value)
        return false;
    sink_start_tree(sink, value);
    sink->put_arguments = names_put_arguments;
    return true;
}

static rocprofiler_status_t refuse(struct sink *sink, rocprofiler_status_t status)
{
    sink_fail(sink, status);
    return sink_finish(sink);
}

static rocprofiler_status_t write_shape(struct sink *sink, const struct shape *shape,
                                        const void *object)
{
    if (!object)
        return refuse(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
    if (!shape)
        return refuse(sink, ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND);
    walk_struct(sink, NULL, shape, object);
    return sink_finish(sink);
}

static rocprofiler_status_t write_record(struct sink *sink,
                                         const rocprofiler_record_header_t *record)
{
    if (!record)
        return refuse(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
    return write_shape(sink, shape_of_record(record->category, record->kind), record->payload);
}

static rocprofiler_status_t write_callback(struct sink *sink,
                                           const rocprofiler_callback_tracing_record_t *record)
{
    if (!record)
        return refuse(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
    const struct shape *payload;
    rocprofiler_status_t status = shape_of_payload(record->kind, record->operation, &payload);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return refuse(sink, status);

    sink_open_object(sink, NULL);
    walk_keys(sink, callback_record_shape, record);
    walk_struct(sink, "payload", payload, record->payload);
    sink_close_object(sink);
    return sink_finish(sink);
}

static rocprofiler_status_t write_names(struct sink *sink, rocprofiler_ext_json_names_t table)
{
    names_put_table(sink, table);
    return sink_finish(sink);
}

static rocprofiler_status_t write_struct(struct sink *sink, const char *type, const void *object)
{
    if (!type)
        return refuse(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
    return write_shape(sink, shape_named(type), object);
}

rocprofiler_status_t rocprofiler_ext_json_append_record(rocprofiler_ext_json_text_t *text,
                                                        const rocprofiler_record_header_t *record)
{
    struct sink sink;
    return start_text(&sink, text) ? write_record(&sink, record)
                                   : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_build_record(struct json_t **value,
                                                       const rocprofiler_record_header_t *record)
{
    struct sink sink;
    return start_tree(&sink, value) ? write_record(&sink, record)
                                    : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t
rocprofiler_ext_json_append_callback(rocprofiler_ext_json_text_t *text,
                                     const rocprofiler_callback_tracing_record_t *record)
{
    struct sink sink;
    return start_text(&sink, text) ? write_callback(&sink, record)
                                   : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t
rocprofiler_ext_json_build_callback(struct json_t **value,
                                    const rocprofiler_callback_tracing_record_t *record)
{
    struct sink sink;
    return start_tree(&sink, value) ? write_callback(&sink, record)
                                    : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_append_agent(rocprofiler_ext_json_text_t *text,
                                                       const rocprofiler_agent_v0_t *agent)
{
    struct sink sink;
    return start_text(&sink, text) ? write_shape(&sink, agent_shape, agent)
                                   : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_build_agent(struct json_t **value,
                                                      const rocprofiler_agent_v0_t *agent)
{
    struct sink sink;
    return start_tree(&sink, value) ? write_shape(&sink, agent_shape, agent)
                                    : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_append_names(rocprofiler_ext_json_text_t *text,
                                                       rocprofiler_ext_json_names_t table)
{
    struct sink sink;
    return start_text(&sink, text) ? write_names(&sink, table)
                                   : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_build_names(struct json_t **value,
                                                      rocprofiler_ext_json_names_t table)
{
    struct sink sink;
    return start_tree(&sink, value) ? write_names(&sink, table)
                                    : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_append_struct(rocprofiler_ext_json_text_t *text,
                                                        const char *type, const void *object)
{
    struct sink sink;
    return start_text(&sink, text) ? write_struct(&sink, type, object)
                                   : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

rocprofiler_status_t rocprofiler_ext_json_build_struct(struct json_t **value, const char *type,
                                                       const void *object)
{
    struct sink sink;
    return start_tree(&sink, value) ? write_struct(&sink, type, object)
                                    : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}
