// A tool that hears of dispatches in the way that DISPATCH_TOOL names, and prints how many it did:
// "buffered", "callback" (at their ends), or "stopped" (buffered, with graphs, but never started).
#include "meter.h"

#include <rocprofiler/rocprofiler.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) ((call) == ROCPROFILER_STATUS_SUCCESS ? (void)0 : abort())

enum {
    BUFFER_BYTES = 1 << 20,
};

static rocprofiler_buffer_id_t buffer;
static unsigned long heard;

static void take_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t from,
                       rocprofiler_record_header_t **headers, size_t count, void *unused,
                       uint64_t dropped)
{
    (void)context, (void)from, (void)headers, (void)unused, (void)dropped;
    heard += count;
}

static void take_one(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *data,
                     void *unused)
{
    (void)record, (void)data, (void)unused;
    heard++;
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *unused)
{
    (void)finalize_early, (void)unused;
    const char *way = getenv("DISPATCH_TOOL");
    if (!way)
        abort();
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_create_buffer(context, BUFFER_BYTES, BUFFER_BYTES / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, take_batch, NULL, &buffer));
    rocprofiler_tracing_operation_t end = ROCPROFILER_KERNEL_DISPATCH_COMPLETE;
    if (!strcmp(way, "callback"))
        CHECK(rocprofiler_configure_callback_tracing_service(
            context, ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, &end, 1, take_one, NULL));
    else
        CHECK(rocprofiler_configure_buffer_tracing_service(
            context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer));
    if (!strcmp(way, "stopped"))
        CHECK(rocprofiler_configure_buffer_tracing_service(
            context, ROCPROFILER_BUFFER_TRACING_HIP_GRAPH, NULL, 0, buffer));
    else
        CHECK(rocprofiler_start_context(context));
    return 0;
}

void listener_deliver(void)
{
    CHECK(rocprofiler_flush_buffer(buffer));
}

static void finalize(void *unused)
{
    (void)unused;
    listener_deliver();
    printf("heard %lu\n", heard);
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority, (void)client_id;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, finalize, NULL};
    return &result;
}
