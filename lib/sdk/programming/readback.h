// Copying from a GPU's memory with its command processor, on a queue of our own.
//
// The runtime's copies will not do. A DMA engine may be waiting, on the program's behalf, for a
// kernel that waits for this copy; and a copy kernel's waves would be counted as the program's.
#pragma once

#include "sdk/programming/own_queue.h"

// One thread uses it at a time. A zeroed one is closed.
struct readback {
    struct own_queue queue;
    struct readback_memory *memory;
};

// Returns false if the runtime refuses. It must be closed even then.
bool readback_open(struct readback *readback, const rocprofiler_agent_t *gpu);
void readback_close(struct readback *readback);

// It waits, with a bound. After a failure, the GPU may still be reading `from`.
bool readback_copy(struct readback *readback, void *to, const void *from, size_t size);
