// Kernels: what their descriptors say, and which one a packet names.
#pragma once

#include <rocprofiler/callback_tracing.h>

#include <stdatomic.h>

typedef rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t kernel_symbol;

enum {
    KERNEL_CACHE_SIZE = 256,
    KERNEL_DESCRIPTOR_SIZE = 64,
};

// Saves one thread at a time from taking the lock. A zeroed one is empty.
struct kernel_cache {
    uint64_t generation;
    struct cached_kernel {
        uint64_t kernel_object, id;
    } entries[KERNEL_CACHE_SIZE];
};

// Fills in the registers and the entry point from the 64-byte descriptor, as the host sees it.
void kernel_read_descriptor(kernel_symbol *kernel, const void *descriptor,
                            uint32_t gfx_target_version);

// Gives the kernel its id. It must stay where it is until it is removed.
void kernel_add(kernel_symbol *kernel);
void kernel_remove(const kernel_symbol *kernel);

// Slow. The text stays valid; an id that no loaded kernel has gets a placeholder.
const char *kernel_name_of(rocprofiler_kernel_id_t id);

// The calling thread's own, or NULL when memory runs out.
struct kernel_cache *kernel_cache_of_thread(void);

// Changes when an address may come to mean another kernel.
extern _Atomic uint64_t kernel_generation __attribute__((visibility("hidden")));

static inline struct cached_kernel *kernel_cache_entry(struct kernel_cache *cache,
                                                       uint64_t kernel_object)
{
    return &cache->entries[kernel_object / KERNEL_DESCRIPTOR_SIZE % KERNEL_CACHE_SIZE];
}

rocprofiler_kernel_id_t kernel_look_up(struct kernel_cache *cache, uint64_t kernel_object);

// Returns 0, and counts that, for an unknown one. The cache may be NULL.
static inline rocprofiler_kernel_id_t kernel_id_of(struct kernel_cache *cache,
                                                   uint64_t kernel_object)
{
    const struct cached_kernel *entry = cache ? kernel_cache_entry(cache, kernel_object) : NULL;
    return entry && entry->kernel_object == kernel_object && entry->id &&
                   cache->generation == kernel_generation
               ? entry->id
               : kernel_look_up(cache, kernel_object);
}

void kernels_after_fork(void);
