// As an HSA tool that is loaded before the SDK, this refuses the SDK's calls of the runtime.
#include "refusals.h"

#include <rocprofiler/hsa.h>

#include <stdatomic.h>

// The program sets this once it has what it needs itself, which it gets through the SDK too.
extern EXPORTED atomic_bool runtime_may_refuse;

// The start of the runtime's tables, whose own header is C++.
struct table {
    uint32_t major, size, step, reserved;
    void *entries[];
};
enum {
    CORE,
    AMD_EXT
};

// Every argument is an integer or a pointer.
typedef hsa_status_t function(long a, long b, long c, long d, long e, long f, long g, long h);

// A queue of the other type is the program's.
// clang-format off
#define REFUSED_FUNCTIONS(each)                                  \
    each(CORE, hsa_queue_create, (int)c == HSA_QUEUE_TYPE_SINGLE) \
    each(AMD_EXT, hsa_amd_signal_create, true) \
    each(AMD_EXT, hsa_amd_queue_intercept_create, true) \
    each(AMD_EXT, hsa_amd_queue_intercept_register, true) \
    each(AMD_EXT, hsa_amd_queue_set_priority, true) \
    each(AMD_EXT, hsa_amd_profiling_set_profiler_enabled, true) \
    each(AMD_EXT, hsa_amd_profiling_async_copy_enable, true) \
    each(AMD_EXT, hsa_amd_profiling_get_async_copy_time, true) \
    each(AMD_EXT, hsa_amd_profiling_convert_tick_to_system_domain, true) \
    each(AMD_EXT, hsa_amd_agent_iterate_memory_pools, true) \
    each(AMD_EXT, hsa_amd_memory_pool_allocate, true) \
    each(AMD_EXT, hsa_amd_agents_allow_access, true)
// clang-format on

#define DEFINE(table, name, condition)                                                          \
    static function *real_##name;                                                               \
    static hsa_status_t refusing_##name(long a, long b, long c, long d, long e, long f, long g, \
                                        long h)                                                 \
    {                                                                                           \
        if (runtime_may_refuse && (condition) && IS_REFUSED(#name))                             \
            return HSA_STATUS_ERROR_OUT_OF_RESOURCES;                                           \
        return real_##name(a, b, c, d, e, f, g, h);                                             \
    }
REFUSED_FUNCTIONS(DEFINE)

#define INSTALL(part, name, condition)                                                           \
    slot =                                                                                       \
        &((struct table *)root->entries[part])->entries[ROCPROFILER_HSA_##part##_API_ID_##name]; \
    real_##name = *slot;                                                                         \
    *slot = refusing_##name;

EXPORTED bool OnLoad(struct table *root)
{
    void **slot;
    REFUSED_FUNCTIONS(INSTALL)
    return true;
}
