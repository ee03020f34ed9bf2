// Asks the SDK for names. Its iterators stop at the LAST of 1.0.0, so each number is asked for.
#include "json/names.h"

#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/callback_tracing.h>

// Above the number of any kind, and of any operation.
enum {
    KIND_LIMIT = 256,
    OPERATION_LIMIT = 2048,
};

// These two return NULL for a number that is not in use.
static const char *kind_name(rocprofiler_ext_json_names_t table, unsigned kind)
{
    const char *name = NULL;
    rocprofiler_status_t status =
        table == ROCPROFILER_EXT_JSON_BUFFER_NAMES
            ? rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL)
            : rocprofiler_query_callback_tracing_kind_name(kind, &name, NULL);
    return status == ROCPROFILER_STATUS_SUCCESS ? name : NULL;
}

static const char *operation_name(rocprofiler_ext_json_names_t table, unsigned kind, int operation)
{
    const char *name = NULL;
    rocprofiler_status_t status =
        table == ROCPROFILER_EXT_JSON_BUFFER_NAMES
            ? rocprofiler_query_buffer_tracing_kind_operation_name(kind, operation, &name, NULL)
            : rocprofiler_query_callback_tracing_kind_operation_name(kind, operation, &name, NULL);
    return status == ROCPROFILER_STATUS_SUCCESS ? name : NULL;
}

static void put_kind(struct sink *sink, rocprofiler_ext_json_names_t table, unsigned kind)
{
    const char *name = kind_name(table, kind);
    int count = name ? OPERATION_LIMIT : 0;
    while (count && !operation_name(table, kind, count - 1))
        count--;

    sink_open_object(sink, NULL);
    sink_string(sink, "kind", name);
    sink_open_array(sink, "operations");
    for (int operation = 0; operation < count; operation++)
        sink_string(sink, NULL, operation_name(table, kind, operation));
    sink_close_array(sink);
    sink_close_object(sink);
}

void names_put_table(struct sink *sink, rocprofiler_ext_json_names_t table)
{
    if (table != ROCPROFILER_EXT_JSON_BUFFER_NAMES &&
        table != ROCPROFILER_EXT_JSON_CALLBACK_NAMES) {
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT);
        return;
    }
    unsigned count = KIND_LIMIT;
    while (count && !kind_name(table, count - 1))
        count--;

    sink_open_array(sink, NULL);
    for (unsigned kind = 0; kind < count; kind++)
        put_kind(sink, table, kind);
    sink_close_array(sink);
}

static int put_argument(rocprofiler_buffer_tracing_kind_t kind,
                        rocprofiler_tracing_operation_t operation, uint32_t number,
                        const void *address, int32_t indirection, const char *type,
                        const char *name, const char *value, void *data)
{
    (void)kind, (void)operation, (void)number, (void)address, (void)indirection;
    struct sink *sink = data;
    sink_open_object(sink, NULL);
    sink_string(sink, "type", type);
    sink_string(sink, "name", name);
    sink_string(sink, "value", value);
    sink_close_object(sink);
    return 0;
}

void names_put_arguments(struct sink *sink, const void *record)
{
    const rocprofiler_buffer_tracing_hsa_api_record_t *call = record; // all calls begin alike
    rocprofiler_record_header_t header = {.category = ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                          .kind = call->kind,
                                          .payload = (void *)record};
    // An operation that the SDK does not know has no arguments.
    if (rocprofiler_iterate_buffer_tracing_record_args(header, put_argument, sink) ==
        ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES)
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
}
