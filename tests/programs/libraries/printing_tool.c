// A tool that prints each event as a line of name=value fields, apart by tabs.
//
//   KINDS       the names of the kinds to trace, each in the forms that it has
//   OPERATIONS  the numbers of the operations, if not all
//   LATE        it traces nothing until the program calls printing_tool_begin
//   INTERCEPT   it prints the libraries' tables, and wraps ncclGetVersion
#include <rocprofiler-sdk/rccl/api_trace.h>
#include <rocprofiler-sdk/registration.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SDK(call) ((call) == ROCPROFILER_STATUS_SUCCESS ? (void)0 : abort())

enum {
    FIRST_LABEL = 1000000, // above any correlation id
    BUFFER_BYTES = 1 << 20,
    MOST_OPERATIONS = 64,
};

static rocprofiler_context_id_t context;
static rocprofiler_ompt_callback_functions_t openmp;

static int print_recorded_argument(rocprofiler_buffer_tracing_kind_t kind, int32_t operation,
                                   uint32_t number, const void *address, int32_t indirection,
                                   const char *type, const char *name, const char *value,
                                   void *data)
{
    (void)kind, (void)operation, (void)number, (void)address, (void)indirection, (void)type;
    (void)data;
    printf("\t.%s=%s", name, value);
    return 0;
}

static int print_argument(rocprofiler_callback_tracing_kind_t kind, int32_t operation,
                          uint32_t number, const void *address, int32_t indirection,
                          const char *type, const char *name, const char *value, int32_t followed,
                          void *data)
{
    (void)kind, (void)followed;
    if (strcmp(type, "ompt_data_t*") != 0)
        return print_recorded_argument(0, operation, number, address, indirection, type, name,
                                       value, data);
    const ompt_data_t *word = *(const ompt_data_t *const *)address;
    printf("\t.%s=%" PRIu64, name, word ? word->value : 0);
    return 0;
}

// The word in which an OpenMP tool would name what is beginning.
static ompt_data_t *new_object(int operation, const rocprofiler_ompt_args_t *args)
{
    switch (operation) {
    case ROCPROFILER_OMPT_ID_thread_begin:
        return args->thread_begin.thread_data;
    case ROCPROFILER_OMPT_ID_parallel_begin:
        return args->parallel_begin.parallel_data;
    case ROCPROFILER_OMPT_ID_task_create:
        return args->task_create.new_task_data;
    case ROCPROFILER_OMPT_ID_implicit_task:
        return args->implicit_task.task_data;
    case ROCPROFILER_OMPT_ID_target_emi:
        return args->target_emi.target_data;
    case ROCPROFILER_OMPT_ID_target_data_op_emi:
        return args->target_data_op_emi.host_op_id;
    case ROCPROFILER_OMPT_ID_target_submit_emi:
        return args->target_submit_emi.host_op_id;
    default:
        return NULL;
    }
}

static void follow_openmp(rocprofiler_callback_tracing_record_t record)
{
    const rocprofiler_callback_tracing_ompt_data_t *payload = record.payload;
    ompt_data_t *word = new_object(record.operation, &payload->args);
    if (word && record.phase != ROCPROFILER_CALLBACK_PHASE_EXIT)
        word->value = FIRST_LABEL + record.correlation_id.internal;
    if (record.operation == ROCPROFILER_OMPT_ID_callback_functions)
        openmp = payload->args.callback_functions;
    if (record.operation == ROCPROFILER_OMPT_ID_flush && openmp.ompt_get_task_info) {
        openmp.ompt_get_task_info(0, NULL, &word, NULL, NULL, NULL);
        printf("\ttask=%" PRIu64, word->value);
    }
}

static void print_head(const char *form, const char *kind, const char *operation, uint64_t thread,
                       rocprofiler_correlation_id_t id)
{
    printf("%s\tkind=%s\tname=%s\tthread=%" PRIu64 "\tid=%" PRIu64 "\tancestor=%" PRIu64, form,
           kind, operation, thread, id.internal, id.ancestor);
}

static void on_event(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *kept,
                     void *data)
{
    (void)data;
    static const char *const phases[] = {"instant", "enter", "exit"};
    const char *kind, *name;
    SDK(rocprofiler_query_callback_tracing_kind_name(record.kind, &kind, NULL));
    SDK(rocprofiler_query_callback_tracing_kind_operation_name(record.kind, record.operation, &name,
                                                               NULL));
    flockfile(stdout);
    print_head(phases[record.phase], kind, name, record.thread_id, record.correlation_id);
    printf("\tkept=%" PRIu64, kept->value);
    kept->value = record.correlation_id.internal;
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_OMPT)
        follow_openmp(record);
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_RCCL_API)
        printf("\tresult=%d", ((rocprofiler_callback_tracing_rccl_api_data_t *)record.payload)
                                  ->retval.ncclResult_t_retval);
    if (record.kind == ROCPROFILER_CALLBACK_TRACING_ROCJPEG_API)
        printf("\tresult=%d", ((rocprofiler_callback_tracing_rocjpeg_api_data_t *)record.payload)
                                  ->retval.rocJpegStatus_retval);
    rocprofiler_iterate_callback_tracing_kind_operation_args(record, print_argument, 1, NULL);
    putchar('\n');
    funlockfile(stdout);
}

static void print_target(const rocprofiler_buffer_tracing_ompt_record_t *record)
{
    if (record->operation == ROCPROFILER_OMPT_ID_target_emi)
        printf("\ttarget=%d %d %" PRIu64 " %" PRIu64 " %p", record->target.kind,
               record->target.device_num, record->target.task_id, record->target.target_id,
               record->target.codeptr_ra);
    if (record->operation == ROCPROFILER_OMPT_ID_target_data_op_emi)
        printf("\ttarget=%" PRIu64 " %d %d %d %" PRIu64 " %p", record->target_data_op.host_op_id,
               record->target_data_op.optype, record->target_data_op.src_device_num,
               record->target_data_op.dst_device_num, record->target_data_op.bytes,
               record->target_data_op.codeptr_ra);
    if (record->operation == ROCPROFILER_OMPT_ID_target_submit_emi)
        printf("\ttarget=%" PRIu64 " %d %u", record->target_kernel.host_op_id,
               record->target_kernel.device_num, record->target_kernel.requested_num_teams);
}

static void print_record(const rocprofiler_record_header_t *header)
{
    if (header->kind == ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT) {
        const rocprofiler_buffer_tracing_correlation_id_retirement_record_t *end = header->payload;
        printf("retired\tid=%" PRIu64 "\n", end->internal_correlation_id);
    } else if (header->kind == ROCPROFILER_BUFFER_TRACING_RUNTIME_INITIALIZATION) {
        const rocprofiler_buffer_tracing_runtime_initialization_record_t *arrival = header->payload;
        printf("arrival\tversion=%" PRIu64 "\n", arrival->version);
    } else if (header->kind != ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH) {
        const rocprofiler_buffer_tracing_rccl_api_record_t *call = header->payload;
        const char *kind, *name;
        SDK(rocprofiler_query_buffer_tracing_kind_name(call->kind, &kind, NULL));
        SDK(rocprofiler_query_buffer_tracing_kind_operation_name(call->kind, call->operation, &name,
                                                                 NULL));
        print_head("record", kind, name, call->thread_id, call->correlation_id);
        printf("\tsize=%" PRIu64 "\tstart=%" PRIu64 "\tend=%" PRIu64, call->size,
               call->start_timestamp, call->end_timestamp);
        if (call->kind == ROCPROFILER_BUFFER_TRACING_OMPT)
            print_target(header->payload);
        if (call->kind == ROCPROFILER_BUFFER_TRACING_ROCDECODE_API_EXT)
            printf("\tresult=%d",
                   ((rocprofiler_buffer_tracing_rocdecode_api_ext_record_t *)header->payload)
                       ->retval.rocDecStatus_retval);
        rocprofiler_iterate_buffer_tracing_record_args(*header, print_recorded_argument, NULL);
        putchar('\n');
    }
}

static void on_batch(rocprofiler_context_id_t owner, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t dropped)
{
    (void)owner, (void)buffer, (void)data, (void)dropped;
    flockfile(stdout);
    for (size_t i = 0; i < count; i++)
        print_record(headers[i]);
    funlockfile(stdout);
}

static ncclGetVersion_fn_t next_get_version;

static ncclResult_t get_version_plus_one(int *version)
{
    ncclResult_t result = next_get_version(version);
    ++*version;
    return result;
}

static void on_table(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                     void **tables, uint64_t count, void *data)
{
    (void)instance, (void)count, (void)data;
    const char *name;
    SDK(rocprofiler_query_intercept_table_name(type, &name, NULL));
    printf("table\tname=%s\tversion=%" PRIu64 "\tsize=%" PRIu64 "\n", name, version,
           *(uint64_t *)tables[0]);
    if (type == ROCPROFILER_RCCL_TABLE) {
        rcclApiFuncTable *table = tables[0];
        next_get_version = table->ncclGetVersion_fn;
        table->ncclGetVersion_fn = get_version_plus_one;
    }
}

static int is_chosen(const char *kind)
{
    char all[256], one[64];
    const char *kinds = getenv("KINDS");
    snprintf(all, sizeof all, " %s ", kinds ? kinds : "");
    snprintf(one, sizeof one, " %s ", kind);
    return strstr(all, one) != NULL;
}

ROCPROFILER_PUBLIC_API void printing_tool_pause(void)
{
    SDK(rocprofiler_stop_context(context));
}

ROCPROFILER_PUBLIC_API void printing_tool_begin(void)
{
    if (context.handle) {
        SDK(rocprofiler_start_context(context));
        return;
    }
    rocprofiler_tracing_operation_t chosen[MOST_OPERATIONS];
    size_t count = 0;
    for (char *text = getenv("OPERATIONS"); text && *text;)
        chosen[count++] = (int)strtol(text, &text, 10);

    rocprofiler_buffer_id_t buffer = {0};
    const char *name;
    SDK(rocprofiler_create_context(&context));
    SDK(rocprofiler_create_buffer(context, BUFFER_BYTES, BUFFER_BYTES,
                                  ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    for (int kind = 1; kind < ROCPROFILER_CALLBACK_TRACING_LAST; kind++)
        if (!rocprofiler_query_callback_tracing_kind_name(kind, &name, NULL) && is_chosen(name))
            SDK(rocprofiler_configure_callback_tracing_service(context, kind, chosen, count,
                                                               on_event, NULL));
    for (int kind = 1; kind < ROCPROFILER_BUFFER_TRACING_LAST; kind++)
        if (!rocprofiler_query_buffer_tracing_kind_name(kind, &name, NULL) && is_chosen(name))
            SDK(rocprofiler_configure_buffer_tracing_service(context, kind, chosen, count, buffer));
    if (getenv("INTERCEPT"))
        SDK(rocprofiler_at_intercept_table_registration(
            on_table,
            ROCPROFILER_RCCL_TABLE | ROCPROFILER_ROCDECODE_TABLE | ROCPROFILER_ROCJPEG_TABLE,
            NULL));
    SDK(rocprofiler_start_context(context));
}

static int initialise(rocprofiler_client_finalize_t finalise, void *data)
{
    (void)finalise, (void)data;
    if (!getenv("LATE"))
        printing_tool_begin();
    return 0;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version, const char *text,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *id)
{
    (void)version, (void)text, (void)priority, (void)id;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, NULL, NULL};
    return &result;
}
