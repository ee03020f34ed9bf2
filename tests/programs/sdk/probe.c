// A tool that prints a line of JSON for each thing that it is told. PROBE_KINDS names the kinds to
// trace, as "callback:NAME" or "buffer:NAME"; PROBE_OUTPUT is the file to append to.
#include <rocprofiler-sdk/rocprofiler.h>

#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NUMBER(key) ", \"" key "\": %" PRIu64
#define TEXT(key) ", \"" key "\": \"%s\""

static int output = -1;
static rocprofiler_context_id_t context;
static rocprofiler_buffer_id_t buffer;
static const char *last_uri = "://"; // tools keep these

__attribute__((format(printf, 2, 3))) static void say(const char *what, const char *format, ...)
{
    char fields[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields, sizeof fields, format, arguments);
    va_end(arguments);
    dprintf(output, "{\"tool\": \"" PROBE_NAME "\", \"pid\": %d, \"what\": \"%s\"%s}\n", getpid(),
            what, fields);
}

static void check(rocprofiler_status_t status)
{
    if (status != ROCPROFILER_STATUS_SUCCESS)
        say("error", TEXT("status"), rocprofiler_get_status_name(status));
}

static void say_code_object(rocprofiler_callback_tracing_record_t record)
{
    const char *what = record.phase == ROCPROFILER_CALLBACK_PHASE_LOAD ? "load" : "unload";
    const rocprofiler_callback_tracing_code_object_load_data_t *object = record.payload;
    const rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t *kernel =
        record.payload;
    if (record.operation == ROCPROFILER_CODE_OBJECT_LOAD)
        say(what, NUMBER("code_object") NUMBER("agent") NUMBER("base") NUMBER("size") TEXT("uri"),
            object->code_object_id, object->agent_id.handle, object->load_base, object->load_size,
            last_uri = object->uri);
    else if (record.operation == ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER)
        say(what,
            NUMBER("code_object") NUMBER("kernel") TEXT("name")
                NUMBER("address") ", \"lds\": %u, \"kernarg\": %u, \"vgprs\": %u, \"agprs\": %u, "
                                  "\"sgprs\": %u",
            kernel->code_object_id, kernel->kernel_id, kernel->kernel_name,
            kernel->kernel_address.value, kernel->group_segment_size, kernel->kernarg_segment_size,
            kernel->arch_vgpr_count, kernel->accum_vgpr_count, kernel->sgpr_count);
}

static void on_event(rocprofiler_callback_tracing_record_t record,
                     rocprofiler_user_data_t *user_data, void *data)
{
    (void)data;
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT) {
        say_code_object(record);
        return;
    }
    const char *kind = "", *operation = "";
    check(rocprofiler_query_callback_tracing_kind_name(record.kind, &kind, NULL));
    check(rocprofiler_query_callback_tracing_kind_operation_name(record.kind, record.operation,
                                                                 &operation, NULL));
    // Dispatches and copies have their times in the same place.
    const rocprofiler_callback_tracing_memory_copy_data_t *timed = record.payload;
    int has_times = record.kind == ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH ||
                    record.kind == ROCPROFILER_CALLBACK_TRACING_MEMORY_COPY;
    say("callback",
        TEXT("kind") TEXT("operation") ", \"phase\": %d" NUMBER("id") NUMBER("step") NUMBER("start")
            NUMBER("end"),
        kind, operation, record.phase, record.correlation_id.internal, user_data->value++,
        has_times ? timed->start_timestamp : 0, has_times ? timed->end_timestamp : 0);
}

#define HEAD \
    TEXT("kind") TEXT("operation") NUMBER("id") NUMBER("thread") NUMBER("start") NUMBER("end")
#define HEAD_OF(record)                                                      \
    kind, operation, (record)->correlation_id.internal, (record)->thread_id, \
        (record)->start_timestamp, (record)->end_timestamp

static void say_record(const rocprofiler_record_header_t *header)
{
    const rocprofiler_buffer_tracing_correlation_id_retirement_record_t *retired = header->payload;
    if (header->kind == ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT) {
        say("retired", NUMBER("id"), retired->internal_correlation_id);
        return;
    }
    const rocprofiler_buffer_tracing_hip_api_record_t *call = header->payload;
    const rocprofiler_buffer_tracing_kernel_dispatch_record_t *dispatch = header->payload;
    const rocprofiler_buffer_tracing_memory_copy_record_t *copy = header->payload;
    const char *kind = "", *operation = "";
    check(rocprofiler_query_buffer_tracing_kind_name(call->kind, &kind, NULL));
    check(rocprofiler_query_buffer_tracing_kind_operation_name(call->kind, call->operation,
                                                               &operation, NULL));
    if (header->kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH) {
        const rocprofiler_kernel_dispatch_info_t *info = &dispatch->dispatch_info;
        say("record",
            HEAD NUMBER("agent") NUMBER("queue") NUMBER("kernel") NUMBER(
                "dispatch") ", \"grid\": [%u, %u, %u], \"workgroup\": [%u, %u, %u], \"lds\": %u",
            HEAD_OF(dispatch), info->agent_id.handle, info->queue_id.handle, info->kernel_id,
            info->dispatch_id, info->grid_size.x, info->grid_size.y, info->grid_size.z,
            info->workgroup_size.x, info->workgroup_size.y, info->workgroup_size.z,
            info->group_segment_size);
    } else if (header->kind == ROCPROFILER_BUFFER_TRACING_MEMORY_COPY) {
        say("record", HEAD NUMBER("from") NUMBER("to") NUMBER("bytes"), HEAD_OF(copy),
            copy->src_agent_id.handle, copy->dst_agent_id.handle, copy->bytes);
    } else {
        say("record", HEAD NUMBER("ancestor"), HEAD_OF(call), call->correlation_id.ancestor);
    }
}

static void on_batch(rocprofiler_context_id_t from, rocprofiler_buffer_id_t source,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)from, (void)source, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++)
        say_record(headers[i]);
}

static int is_wanted(const char *form, const char *name)
{
    char item[128], list[1024];
    snprintf(item, sizeof item, " %s:%s ", form, name);
    snprintf(list, sizeof list, " %s ", getenv("PROBE_KINDS"));
    return strstr(list, item) != NULL;
}

static int add_callback(rocprofiler_callback_tracing_kind_t kind, void *data)
{
    const char *name = "";
    check(rocprofiler_query_callback_tracing_kind_name(kind, &name, NULL));
    if (is_wanted("callback", name))
        check(
            rocprofiler_configure_callback_tracing_service(context, kind, NULL, 0, on_event, data));
    return 0;
}

static int add_buffered(rocprofiler_buffer_tracing_kind_t kind, void *data)
{
    (void)data;
    const char *name = "";
    check(rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL));
    if (is_wanted("buffer", name))
        check(rocprofiler_configure_buffer_tracing_service(context, kind, NULL, 0, buffer));
    return 0;
}

static int initialize(rocprofiler_client_finalize_t finish, void *data)
{
    (void)finish;
    say("initialize", " ");
    check(rocprofiler_create_context(&context));
    check(rocprofiler_create_buffer(context, 8192, 4096, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                    on_batch, data, &buffer));
    check(rocprofiler_iterate_callback_tracing_kinds(add_callback, data));
    check(rocprofiler_iterate_buffer_tracing_kinds(add_buffered, data));
    check(rocprofiler_start_context(context));
    return 0;
}

static void finalize(void *data)
{
    (void)data;
    check(rocprofiler_stop_context(context));
    check(rocprofiler_flush_buffer(buffer));
    if (!strstr(last_uri, "://"))
        check(ROCPROFILER_STATUS_ERROR);
    say("finalize", " ");
}

// It runs when the static objects of a C++ tool would be destroyed.
static void destroy(void)
{
    say("destroyed", " ");
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *version_text,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text;
    const char *path = getenv("PROBE_OUTPUT");
    if (!path)
        return NULL;
    client->name = PROBE_NAME;
    output = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    atexit(destroy);
    say("configure", ", \"priority\": %u", priority);
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
