// Host memory for the commands that the SDK gives a GPU, and for their results.
#pragma once

#include "sdk/hsa/runtime.h"

// Returns zeroed memory that `gpu` can reach and run commands from, or NULL. What a GPU writes to
// uncached memory does not linger in its caches.
void *host_memory_allocate(const rocprofiler_agent_t *gpu, size_t size, bool is_uncached);

void host_memory_free(void *memory);
