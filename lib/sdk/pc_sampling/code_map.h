// Which code object had an address at a given time. One that has been unloaded is remembered until
// its last samples have been parsed, since another may have its address by then.
#pragma once

#include "base/array.h"
#include "sdk/hsa/kernel.h"

struct code_range {
    uint64_t base, size, code_object_id;
    uint64_t unloaded_at; // 0 while it is loaded
    struct kernel_entry {
        uint64_t address;
        rocprofiler_kernel_id_t kernel_id;
    } * kernels;
    size_t kernel_count;
};

// Any thread may call these three. Returns false when memory runs out.
bool code_map_add(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                  const kernel_symbol *kernels, size_t kernel_count);
void code_map_unload(uint64_t code_object_id, uint64_t time);
void code_map_forget_unloaded(uint64_t before);

// The rest need the lock, and what they return lasts while it is held.
void code_map_lock(void);
void code_map_unlock(void);

// Returns NULL if none had the address.
const struct code_range *code_map_find(uint64_t address, uint64_t time);

// The kernel whose entry point is the last at or before the address, or 0. This is slow.
rocprofiler_kernel_id_t code_range_kernel_at(const struct code_range *range, uint64_t address);

void code_map_after_fork(void);
