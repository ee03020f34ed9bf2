// Allocating until a large enough hole is the best fit.
#include "sdk/pc_sampling/plugs.h"

enum {
    TIMES_CLEARED = 4,
    GRANULE = 4096,
    MOST_PLUGS = 4096,
};

static hsa_status_t find_fine_grained(hsa_amd_memory_pool_t pool, void *found)
{
    hsa_amd_segment_t segment;
    uint32_t flags;
    if (HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT, &segment) ||
        segment != HSA_AMD_SEGMENT_GLOBAL ||
        HSA(hsa_amd_memory_pool_get_info)(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS, &flags) ||
        flags != HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED)
        return HSA_STATUS_SUCCESS;
    *(hsa_amd_memory_pool_t *)found = pool;
    return HSA_STATUS_INFO_BREAK;
}

bool plugs_insert(plug_list *plugs, hsa_agent_t gpu, size_t bytes)
{
    hsa_amd_memory_pool_t pool = {0};
    HSA(hsa_amd_agent_iterate_memory_pools)(gpu, find_fine_grained, &pool);
    if (!pool.handle) // it is hidden from the program too
        return true;
    bytes = (bytes + GRANULE - 1) / GRANULE * GRANULE;
    char *expected = NULL;
    for (int in_a_row = 0; in_a_row < TIMES_CLEARED;) {
        void *plug;
        if (plugs->count == MOST_PLUGS || !array_reserve(plugs, plugs->count + 1) ||
            HSA(hsa_amd_memory_pool_allocate)(pool, bytes, 0, &plug))
            return false;
        plugs->items[plugs->count++] = plug;
        in_a_row = plug == expected ? in_a_row + 1 : 1;
        expected = (char *)plug + bytes;
    }
    for (int i = 0; i < TIMES_CLEARED; i++)
        HSA(hsa_amd_memory_pool_free)(plugs->items[--plugs->count]);
    return true;
}

void plugs_remove(plug_list *plugs)
{
    for (size_t i = 0; i < plugs->count; i++)
        HSA(hsa_amd_memory_pool_free)(plugs->items[i]);
    array_free(plugs);
}
