// The parts of libdrm and libdrm_amdgpu that runtimes and profilers call. They are replaced by
// name, because the real ones accept only a character device of the DRM class.
#include "softgpu/driver/buffers.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/topology.h"
#include "softgpu/preload/interpose.h"

#include <amdgpu.h>
#include <amdgpu_drm.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    AMDGPU_DRM_MAJOR = 3,
    AMDGPU_DRM_MINOR = 57,
    KHZ_PER_MHZ = 1000,
};

struct amdgpu_device {
    unsigned gpu;
    int descriptor;
};

struct amdgpu_bo {
    unsigned gpu;
    uint64_t handle; // the driver's, which serves as the GEM handle too
    struct buffer *buffer;
    bool owns_handle;
};

EXPORT int drmOpenRender(int minor)
{
    char path[sizeof "/dev/dri/renderD-2147483648"];
    snprintf(path, sizeof path, "/dev/dri/renderD%d", minor);
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    return descriptor < 0 ? -errno : descriptor;
}

EXPORT int amdgpu_device_initialize(int fd, uint32_t *major_version, uint32_t *minor_version,
                                    amdgpu_device_handle *device_handle)
{
    *device_handle = NULL;
    struct node node = device_file_identify(fd);
    if (node.kind != NODE_RENDER)
        return -EBADF;
    struct amdgpu_device *device = malloc(sizeof *device);
    if (!device)
        return -ENOMEM;
    *device = (struct amdgpu_device){node.number, fcntl(fd, F_DUPFD_CLOEXEC, 0)};
    if (device->descriptor < 0) {
        free(device);
        return -EMFILE;
    }
    *major_version = AMDGPU_DRM_MAJOR;
    *minor_version = AMDGPU_DRM_MINOR;
    *device_handle = device;
    return 0;
}

EXPORT int amdgpu_device_deinitialize(amdgpu_device_handle device_handle)
{
    if (device_handle)
        close(device_handle->descriptor);
    free(device_handle);
    return 0;
}

EXPORT int amdgpu_device_get_fd(amdgpu_device_handle device_handle)
{
    return device_handle->descriptor;
}

EXPORT const char *amdgpu_get_marketing_name(amdgpu_device_handle dev)
{
    (void)dev;
    return "Software GPU (gfx90a)";
}

EXPORT int amdgpu_query_gpu_info(amdgpu_device_handle dev, struct amdgpu_gpu_info *info)
{
    if (!dev || !info)
        return -EINVAL;
    *info = (struct amdgpu_gpu_info){
        .asic_id = GPU_DEVICE_ID,
        .family_id = AMDGPU_FAMILY_AI,
        .max_engine_clk = SHADER_CLOCK_MHZ * KHZ_PER_MHZ,
        .max_memory_clk = GPU_MEMORY_CLOCK_MHZ * KHZ_PER_MHZ,
        .num_shader_engines = SHADER_ENGINES,
        .num_shader_arrays_per_engine = 1,
        .gpu_counter_freq = GPU_CLOCK_MHZ * KHZ_PER_MHZ,
        .cu_active_number = COMPUTE_UNITS,
        .vram_type = AMDGPU_VRAM_TYPE_HBM,
        .vram_bit_width = GPU_MEMORY_BUS_BITS,
    };
    // The bitmap has four columns, and the engines beyond them continue in the next row.
    for (unsigned engine = 0; engine < SHADER_ENGINES; engine++)
        info->cu_bitmap[engine % 4][engine / 4] = (1U << (COMPUTE_UNITS / SHADER_ENGINES)) - 1;
    return 0;
}

EXPORT int amdgpu_bo_import(amdgpu_device_handle dev, enum amdgpu_bo_handle_type type,
                            uint32_t shared_handle, struct amdgpu_bo_import_result *output)
{
    if (type != amdgpu_bo_handle_type_dma_buf_fd)
        return -EINVAL;
    struct amdgpu_bo *object = malloc(sizeof *object);
    if (!object)
        return -ENOMEM;
    *object = (struct amdgpu_bo){.gpu = dev->gpu};
    if (!buffers_find_or_import((int)shared_handle, &object->handle, &object->owns_handle))
        object->buffer = buffer_acquire(object->handle);
    if (!object->buffer) {
        free(object);
        return -EINVAL;
    }
    *output = (struct amdgpu_bo_import_result){object, buffer_size(object->buffer)};
    return 0;
}

EXPORT int amdgpu_bo_export(amdgpu_bo_handle buf_handle, enum amdgpu_bo_handle_type type,
                            uint32_t *shared_handle)
{
    if (type != amdgpu_bo_handle_type_kms || buf_handle->handle > UINT32_MAX)
        return -EINVAL;
    *shared_handle = buf_handle->handle;
    return 0;
}

EXPORT int amdgpu_bo_free(amdgpu_bo_handle buf_handle)
{
    if (buf_handle->owns_handle)
        buffers_free(&(struct kfd_ioctl_free_memory_of_gpu_args){buf_handle->handle});
    buffer_release(buf_handle->buffer);
    free(buf_handle);
    return 0;
}

EXPORT int amdgpu_bo_cpu_map(amdgpu_bo_handle buf_handle, void **cpu)
{
    *cpu = buffer_view(buf_handle->buffer);
    return 0;
}

// libdrm ignores the flags, and always maps for reading and writing.
EXPORT int amdgpu_bo_va_op(amdgpu_bo_handle bo, uint64_t offset, uint64_t size, uint64_t addr,
                           uint64_t flags, uint32_t ops)
{
    (void)flags;
    size = (size + GPU_PAGE_SIZE - 1) / GPU_PAGE_SIZE * GPU_PAGE_SIZE;
    if (ops == AMDGPU_VA_OP_MAP)
        return buffer_map_at(bo->buffer, bo->gpu, offset, size, addr);
    if (ops != AMDGPU_VA_OP_UNMAP)
        return -EINVAL;
    buffer_unmap_at(bo->buffer, bo->gpu, size, addr);
    return 0;
}

// ROCr asks for a buffer's offset through the real libdrm, which makes this ioctl.
int render_node_ioctl(unsigned long request, void *argument)
{
    union drm_amdgpu_gem_mmap *args = argument;
    if ((uint32_t)request != DRM_IOCTL_AMDGPU_GEM_MMAP || !args)
        return -EINVAL;
    struct buffer *buffer = buffer_acquire(args->in.handle);
    if (!buffer)
        return -ENOENT;
    args->out.addr_ptr = buffer_mmap_offset(buffer);
    buffer_release(buffer);
    return 0;
}
