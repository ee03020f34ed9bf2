// A tool that puts a function of its own into HIP's table. Unlike a tracing callback, it can change
// what the call does: this one refuses allocations above a limit, to try a program's error paths.
//
//     ALLOCATION_LIMIT=65536 LD_PRELOAD=./libintercept_table.so softgpu-run ./program
#include "check.h"

#include <stdlib.h>

// HIP declares its table only for C++, as HipDispatchTable.
struct hip_table {
    size_t size; // in bytes
    void *functions[];
};

static hipError_t (*next_malloc)(void **pointer, size_t size);
static size_t limit = SIZE_MAX;

static hipError_t limited_malloc(void **pointer, size_t size)
{
    fprintf(stderr, "hipMalloc of %zu bytes: %s\n", size, size > limit ? "refused" : "allowed");
    return size > limit ? hipErrorOutOfMemory : next_malloc(pointer, size);
}

static void on_table(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                     void **tables, uint64_t count, void *data)
{
    (void)type, (void)version, (void)instance, (void)count, (void)data;
    struct hip_table *table = tables[0];
    void **slot = &table->functions[ROCPROFILER_HIP_RUNTIME_API_ID_hipMalloc];
    if ((char *)slot < (char *)table + table->size) {
        next_malloc = *slot;
        *slot = limited_malloc;
    }
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "intercept table sample";
    const char *given = getenv("ALLOCATION_LIMIT");
    if (given)
        limit = strtoull(given, NULL, 0);
    CHECK(
        rocprofiler_at_intercept_table_registration(on_table, ROCPROFILER_HIP_RUNTIME_TABLE, NULL));
    static rocprofiler_tool_configure_result_t result = {sizeof result, NULL, NULL, NULL};
    return &result;
}
