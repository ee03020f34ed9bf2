// A tool that gathers kernels and copies in a buffer, and prints them in batches on another thread.
//
//     LD_PRELOAD=./libbuffered_tracing.so softgpu-run ./program
#include "check.h"

#include <inttypes.h>
#include <stdatomic.h>

enum {
    BUFFER_SIZE = 1 << 20,
    MOST_KERNELS = 1 << 16,
};

// A record names its kernel by id. The names come by callback, as code is loaded.
static const char *_Atomic kernel_names[MOST_KERNELS];
static uint64_t kernel_count, copy_count;

static void on_kernel_symbol(rocprofiler_callback_tracing_record_t record,
                             rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t *kernel =
        record.payload;
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_LOAD && kernel->kernel_id < MOST_KERNELS)
        kernel_names[kernel->kernel_id] = kernel->kernel_name;
}

static void print_kernel(const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record)
{
    uint64_t id = record->dispatch_info.kernel_id;
    const char *name = id < MOST_KERNELS ? kernel_names[id] : NULL;
    fprintf(stderr, "kernel %s on queue %" PRIu64 ": %" PRIu64 " ns\n", name ? name : "?",
            record->dispatch_info.queue_id.handle, record->end_timestamp - record->start_timestamp);
    kernel_count++;
}

static void print_copy(const rocprofiler_buffer_tracing_memory_copy_record_t *record)
{
    const char *direction = "?";
    CHECK(rocprofiler_query_buffer_tracing_kind_operation_name(record->kind, record->operation,
                                                               &direction, NULL));
    fprintf(stderr, "%s of %" PRIu64 " bytes: %" PRIu64 " ns\n", direction, record->bytes,
            record->end_timestamp - record->start_timestamp);
    copy_count++;
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count; // a lossless buffer drops nothing
    for (size_t i = 0; i < count; i++) {
        if (headers[i]->category != ROCPROFILER_BUFFER_CATEGORY_TRACING)
            continue;
        if (headers[i]->kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH)
            print_kernel(headers[i]->payload);
        else if (headers[i]->kind == ROCPROFILER_BUFFER_TRACING_MEMORY_COPY)
            print_copy(headers[i]->payload);
    }
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));

    rocprofiler_tracing_operation_t symbols = ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER;
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, &symbols, 1, on_kernel_symbol, NULL));

    rocprofiler_buffer_id_t buffer = {0};
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    CHECK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer));
    CHECK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_MEMORY_COPY, NULL, 0, buffer));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

// By now the SDK has flushed the buffer.
static void finalize(void *tool_data)
{
    (void)tool_data;
    fprintf(stderr, "%" PRIu64 " kernels, %" PRIu64 " copies\n", kernel_count, copy_count);
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "buffered tracing sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
