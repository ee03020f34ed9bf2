// A tool that charges each kernel to the marker range in which it was launched. The kernel may end
// long after the range has closed, so the range travels with it as its external correlation id.
//
//     LD_PRELOAD=./libexternal_ids.so softgpu-run ./program
#include "check.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUFFER_SIZE = 1 << 16
};

// An id is a word of the tool's own. Here it points to one of these.
struct range {
    struct range *older;
    uint64_t kernel_count, kernel_time;
    char name[];
};

static struct range *_Atomic newest;

static struct range *new_range(const char *name)
{
    size_t size = strlen(name) + 1;
    struct range *range = calloc(1, sizeof *range + size);
    if (range) {
        memcpy(range->name, name, size);
        range->older = atomic_exchange(&newest, range);
    }
    return range;
}

// Each context has a stack of ids for each thread. What a thread starts gets the id on top.
static void on_marker(rocprofiler_callback_tracing_record_t record,
                      rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_EXIT)
        return;
    if (record.operation == ROCPROFILER_MARKER_CORE_API_ID_roctxRangePushA) {
        const rocprofiler_callback_tracing_marker_api_data_t *call = record.payload;
        const char *name = call->args.roctxRangePushA.message;
        rocprofiler_user_data_t id = {.ptr = new_range(name ? name : "")};
        CHECK(rocprofiler_push_external_correlation_id(record.context_id, record.thread_id, id));
    } else if (record.operation == ROCPROFILER_MARKER_CORE_API_ID_roctxRangePop) {
        CHECK(rocprofiler_pop_external_correlation_id(record.context_id, record.thread_id, NULL));
    }
}

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_buffer_tracing_kernel_dispatch_record_t *kernel = headers[i]->payload;
        struct range *range = kernel->correlation_id.external.ptr;
        if (range) {
            range->kernel_count++;
            range->kernel_time += kernel->end_timestamp - kernel->start_timestamp;
        }
    }
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    rocprofiler_context_id_t context = {0};
    rocprofiler_buffer_id_t buffer = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API, NULL, 0, on_marker, NULL));
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL, &buffer));
    CHECK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

static void finalize(void *tool_data)
{
    (void)tool_data;
    for (const struct range *range = newest; range; range = range->older)
        fprintf(stderr, "%s: %" PRIu64 " kernels, %" PRIu64 " ns\n", range->name,
                range->kernel_count, range->kernel_time);
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "external ids sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
