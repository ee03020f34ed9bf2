// An application that measures its own kernels. It links the SDK, and turns tracing on only for the
// part that it cares about.
//
//     softgpu-run ./linked_tool
#include "check.h"

#include <hip/hip_runtime_api.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    BUFFER_SIZE = 1 << 16,
    ARRAY_SIZE = 1 << 20,
};

struct totals {
    uint64_t count, time;
};

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)drop_count;
    struct totals *totals = data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_buffer_tracing_kernel_dispatch_record_t *kernel = headers[i]->payload;
        totals->count++;
        totals->time += kernel->end_timestamp - kernel->start_timestamp;
    }
}

static void require(hipError_t status)
{
    if (status != hipSuccess) {
        fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(status));
        exit(EXIT_FAILURE);
    }
}

// HIP fills memory with a kernel of its own, so this file needs no HIP compiler.
static void work(void *array, int times)
{
    for (int i = 0; i < times; i++)
        require(hipMemsetAsync(array, i, ARRAY_SIZE, NULL));
    require(hipDeviceSynchronize());
}

int main(void)
{
    void *array;
    require(hipMalloc(&array, ARRAY_SIZE));
    work(array, 2); // a warm-up

    // Contexts may be made at any time, with no rocprofiler_configure.
    static struct totals totals;
    rocprofiler_context_id_t context = {0};
    rocprofiler_buffer_id_t buffer = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                    ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, &totals,
                                    &buffer));
    CHECK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer));

    CHECK(rocprofiler_start_context(context));
    work(array, 5);
    CHECK(rocprofiler_stop_context(context));
    work(array, 3);

    CHECK(rocprofiler_flush_buffer(buffer));
    printf("%" PRIu64 " kernels took %" PRIu64 " ns\n", totals.count, totals.time);
    require(hipFree(array));
    return EXIT_SUCCESS;
}
