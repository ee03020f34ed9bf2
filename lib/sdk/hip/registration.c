// Hooks on HIP's compiler table.
#include "sdk/hip/registration.h"

#include "sdk/core/host_symbols.h"

// What clang passes to __hipRegisterFatBinary.
struct fat_binary_wrapper {
    uint32_t magic, version;
    const void *image;
};

#define EXTENT(given) \
    ((given) ? (rocprofiler_dim3_t){(given)->x, (given)->y, (given)->z} : (rocprofiler_dim3_t){0})

static void **hook_register_binary(const void *wrapper)
{
    void **handle = ORIGINAL(__hipRegisterFatBinary)(wrapper);
    if (handle)
        host_bundle_add(handle, ((const struct fat_binary_wrapper *)wrapper)->image);
    return handle;
}

static void hook_register_function(void **handle, const void *host_function, char *device_function,
                                   const char *device_name, unsigned thread_limit, uint3 *thread,
                                   uint3 *block, dim3 *block_size, dim3 *grid_size, int *wave_size)
{
    // First, because HIP may be set to load the kernel at once.
    if (device_name)
        host_symbol_add(&(host_symbol){
            .size = sizeof(host_symbol),
            .host_function.ptr = host_function,
            .modules.ptr = handle,
            .device_function = device_name,
            .thread_limit = thread_limit,
            .thread_ids = EXTENT(thread),
            .block_ids = EXTENT(block),
            .block_dims = EXTENT(block_size),
            .grid_dims = EXTENT(grid_size),
            .workgroup_size = wave_size ? *wave_size : 0,
        });
    ORIGINAL(__hipRegisterFunction)
    (handle, host_function, device_function, device_name, thread_limit, thread, block, block_size,
     grid_size, wave_size);
}

static void hook_unregister_binary(void **handle)
{
    host_bundle_remove(handle);
    ORIGINAL(__hipUnregisterFatBinary)(handle);
}

const struct hook registration_hooks[] = {
    HOOK(__hipRegisterFatBinary, hook_register_binary),
    HOOK(__hipRegisterFunction, hook_register_function),
    HOOK(__hipUnregisterFatBinary, hook_unregister_binary),
    {0},
};
