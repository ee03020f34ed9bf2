// Kernels: what their descriptors say, and which one a packet names.
#pragma once

#include <rocprofiler/callback_tracing.h>

typedef rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t kernel_symbol;

enum {
    KERNEL_CACHE_SIZE = 64
};

// Saves one thread at a time from taking the lock. A zeroed one is empty.
struct kernel_cache {
    uint64_t generation;
    struct {
        uint64_t kernel_object, id;
    } entries[KERNEL_CACHE_SIZE];
};

// Fills in the registers and the entry point from the 64-byte descriptor, as the host sees it.
void kernel_read_descriptor(kernel_symbol *kernel, const void *descriptor,
                            uint32_t gfx_target_version);

// Gives the kernel its id. It must stay where it is until it is removed.
void kernel_add(kernel_symbol *kernel);
void kernel_remove(const kernel_symbol *kernel);

// The calling thread's own, or NULL when memory runs out.
struct kernel_cache *kernel_cache_of_thread(void);

// Returns 0, and counts that, for an unknown one. The cache may be NULL.
rocprofiler_kernel_id_t kernel_id_of(struct kernel_cache *cache, uint64_t kernel_object);

void kernels_after_fork(void);
