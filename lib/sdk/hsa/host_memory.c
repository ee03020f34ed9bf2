// Choosing among the host's memory pools.
#include "sdk/hsa/host_memory.h"

#include <string.h>

// ROCm 6.4 and later need this for memory that commands are fetched from. ROCm 5 refuses it.
#define POOL_EXECUTABLE_FLAG (1u << 2)

struct pool_search {
    hsa_agent_t gpu;
    bool is_uncached;
    hsa_amd_memory_pool_t found;
};

// The pool for kernel arguments is the uncached one. Any fine-grained one will do in its absence.
static hsa_status_t consider(hsa_amd_memory_pool_t pool, void *data)
{
    struct pool_search *search = data;
    hsa_amd_segment_t segment;
    uint32_t flags;
    hsa_amd_memory_pool_access_t access;
    if (HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT, &segment) ||
        segment != HSA_AMD_SEGMENT_GLOBAL ||
        HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS, &flags) ||
        !(flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED) ||
        HSA(hsa_amd_agent_memory_pool_get_info)(search->gpu, pool,
                                                HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS, &access) ||
        access == HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED)
        return HSA_STATUS_SUCCESS;
    search->found = pool;
    bool is_uncached = flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;
    return is_uncached == search->is_uncached ? HSA_STATUS_INFO_BREAK : HSA_STATUS_SUCCESS;
}

void *host_memory_allocate(const rocprofiler_agent_t *gpu, size_t size, bool is_uncached)
{
    struct pool_search search = {.gpu = runtime_agent_of(gpu), .is_uncached = is_uncached};
    HSA(hsa_amd_agent_iterate_memory_pools)(host_agent(), consider, &search);
    void *memory;
    if (!search.found.handle ||
        (HSA(hsa_amd_memory_pool_allocate)(search.found, size, POOL_EXECUTABLE_FLAG, &memory) &&
         HSA(hsa_amd_memory_pool_allocate)(search.found, size, 0, &memory)))
        return NULL;
    if (HSA(hsa_amd_agents_allow_access)(1, &search.gpu, NULL, memory)) {
        host_memory_free(memory);
        return NULL;
    }
    return memset(memory, 0, size);
}

void host_memory_free(void *memory)
{
    HSA(hsa_amd_memory_pool_free)(memory);
}
