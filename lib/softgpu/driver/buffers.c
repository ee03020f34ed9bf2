// Buffer objects. The device reaches each through a view of its own, whatever the host has mapped
// at the buffer's address:
// - coarse-grained VRAM is anonymous memory that only the device's threads know of;
// - GTT memory, fine-grained VRAM, and VRAM for the virtual-memory calls, is part of the device
//   file, for the host to map too;
// - a user pointer's view is the program's own pages.
#include "softgpu/driver/buffers.h"

#include "base/map.h"
#include "softgpu/device/gpu_memory.h"
#include "softgpu/device/injection.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/svm.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

enum backing {
    BACKING_ANONYMOUS,
    BACKING_DEVICE_FILE,
    BACKING_PROGRAM,
};

struct buffer {
    unsigned references;
    unsigned gpu;
    uint32_t flags;
    enum backing backing;
    uint64_t address; // 0 if it has none of its own
    uint64_t size, mmap_offset;
    void *view;
    uint8_t mapped_gpus;  // at its own address
    uint8_t aliased_gpus; // at any other, ever
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    struct map by_handle;
    uint64_t last_handle;
    uint64_t vram_used[MAX_GPUS];
} buffers;

void buffers_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    // Handles go on counting, so that none of the parent's means anything here.
    buffers = (__typeof__(buffers)){.last_handle = buffers.last_handle};
}

static bool is_vram(const struct buffer *buffer)
{
    return buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_VRAM;
}

static bool is_in_gpuvm(uint64_t address, uint64_t size)
{
    return address % GPU_PAGE_SIZE == 0 && address >= GPUVM_BASE && address < GPUVM_END &&
           size <= GPUVM_END - address;
}

static int create_view(struct buffer *buffer)
{
    if (buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_USERPTR) {
        buffer->backing = BACKING_PROGRAM;
        buffer->view = (void *)buffer->mmap_offset;
        return program_has_pages(buffer->mmap_offset, buffer->size) ? 0 : -EFAULT;
    }
    // ROCr reads its PC-sampling buffer from the host, as only a large BAR would allow.
    if (is_vram(buffer) && buffer->address && (buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_COHERENT)) {
        buffer->backing = BACKING_DEVICE_FILE;
        int result = device_file_allocate(buffer->size, &buffer->mmap_offset, &buffer->view);
        buffer->mmap_offset |= DEVICE_FILE_OPEN_TO_HOST;
        return result;
    }
    // The host maps doorbells by the offset that comes with a queue; no device rings one.
    bool hidden_from_host =
        (is_vram(buffer) && buffer->address) || (buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL);
    if (!hidden_from_host) {
        buffer->backing = BACKING_DEVICE_FILE;
        return device_file_allocate(buffer->size, &buffer->mmap_offset, &buffer->view);
    }

    buffer->backing = BACKING_ANONYMOUS;
    buffer->mmap_offset = DEVICE_FILE_NOWHERE;
    buffer->view = mmap(NULL, buffer->size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (buffer->view == MAP_FAILED)
        return -ENOMEM;
    madvise(buffer->view, buffer->size, MADV_DONTFORK);
    madvise(buffer->view, buffer->size, MADV_DONTDUMP);
    madvise(buffer->view, buffer->size, MADV_HUGEPAGE);
    return 0;
}

static void release_locked(struct buffer *buffer)
{
    if (--buffer->references)
        return;
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        if (buffer->aliased_gpus >> gpu & 1)
            gpu_memory_unmap(gpu, 0, GPUVM_END, buffer);
    if (buffer->backing == BACKING_ANONYMOUS)
        munmap(buffer->view, buffer->size);
    else if (buffer->backing == BACKING_DEVICE_FILE)
        device_file_free(buffer->view, buffer->size);
    if (is_vram(buffer))
        buffers.vram_used[buffer->gpu] -= buffer->size;
    free(buffer);
}

static uint64_t free_vram(unsigned gpu)
{
    return injection_limit(INJECT_MEMORY_LIMIT, gpu, VRAM_BYTES) - buffers.vram_used[gpu];
}

static int allocate_locked(struct buffer wanted, struct kfd_ioctl_alloc_memory_of_gpu_args *args)
{
    if (is_vram(&wanted) && wanted.size > free_vram(wanted.gpu))
        return -ENOMEM;
    struct buffer *buffer = malloc(sizeof *buffer);
    int result = buffer ? create_view(&wanted) : -ENOMEM;
    if (result) {
        free(buffer);
        return result;
    }
    *buffer = wanted;
    if (is_vram(buffer))
        buffers.vram_used[buffer->gpu] += buffer->size;
    if (!map_put(&buffers.by_handle, ++buffers.last_handle, buffer)) {
        release_locked(buffer);
        return -ENOMEM;
    }
    args->handle = buffers.last_handle;
    args->mmap_offset = buffer->mmap_offset;
    return 0;
}

int buffers_allocate(struct kfd_ioctl_alloc_memory_of_gpu_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    if (gpu < 0 || args->size == 0 || args->size > GPUVM_END)
        return -EINVAL;
    struct buffer wanted = {.references = 1,
                            .gpu = gpu,
                            .flags = args->flags,
                            .address = args->va_addr,
                            .size = roundup(args->size, GPU_PAGE_SIZE),
                            .mmap_offset = args->mmap_offset};
    // With a small BAR, the driver refuses VRAM that the host could reach.
    if ((wanted.address && !is_in_gpuvm(wanted.address, wanted.size)) ||
        (is_vram(&wanted) && (wanted.flags & KFD_IOC_ALLOC_MEM_FLAGS_PUBLIC)))
        return -EINVAL;
    if (wanted.address)
        svm_forget(wanted.address, wanted.size);

    pthread_mutex_lock(&lock);
    int result = allocate_locked(wanted, args);
    pthread_mutex_unlock(&lock);
    return result;
}

static void unmap_own_address(struct buffer *buffer, unsigned gpu)
{
    if (buffer->mapped_gpus >> gpu & 1)
        gpu_memory_unmap(gpu, buffer->address, buffer->size, buffer);
    buffer->mapped_gpus &= ~(1U << gpu);
}

int buffers_free(struct kfd_ioctl_free_memory_of_gpu_args *args)
{
    pthread_mutex_lock(&lock);
    struct buffer *buffer = map_remove(&buffers.by_handle, args->handle);
    int result = buffer ? 0 : -EINVAL;
    if (buffer) {
        for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
            unmap_own_address(buffer, gpu);
        release_locked(buffer);
        // ROCr writes its own kernels to fresh memory and invalidates nothing.
        gpu_memory_invalidate_code();
    }
    pthread_mutex_unlock(&lock);
    return result;
}

static int map_own_address(struct buffer *buffer, unsigned gpu)
{
    struct gpu_mapping mapping = {buffer->address, buffer->size, buffer->view,
                                  buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE, buffer};
    if (!(buffer->mapped_gpus >> gpu & 1) && !gpu_memory_map(gpu, mapping))
        return -ENOMEM;
    buffer->mapped_gpus |= 1U << gpu;
    return 0;
}

static int change_mappings(struct kfd_ioctl_map_memory_args *args, bool mapping)
{
    const uint32_t *gpu_ids = (const uint32_t *)args->device_ids_array_ptr;
    pthread_mutex_lock(&lock);
    struct buffer *buffer = map_get(&buffers.by_handle, args->handle);
    int result = buffer && buffer->address && gpu_ids && args->n_devices ? 0 : -EINVAL;
    while (!result && args->n_success < args->n_devices) {
        int gpu = topology_find_gpu(gpu_ids[args->n_success]);
        if (gpu < 0)
            result = -EINVAL;
        else if (mapping)
            result = map_own_address(buffer, gpu);
        else
            unmap_own_address(buffer, gpu);
        args->n_success += !result;
    }
    pthread_mutex_unlock(&lock);
    return result;
}

int buffers_map(struct kfd_ioctl_map_memory_args *args)
{
    return change_mappings(args, true);
}

int buffers_unmap(struct kfd_ioctl_map_memory_args *args)
{
    return change_mappings(args, false);
}

int buffers_available_memory(struct kfd_ioctl_get_available_memory_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    if (gpu < 0)
        return -EINVAL;
    pthread_mutex_lock(&lock);
    args->available = free_vram(gpu);
    pthread_mutex_unlock(&lock);
    return 0;
}

// Only the buffers of the virtual-memory calls can be exported, and only to this process. So an
// attempt at sharing between processes fails at its first step.
int buffers_export(struct kfd_ioctl_export_dmabuf_args *args)
{
    struct buffer *buffer = buffer_acquire(args->handle);
    if (!buffer)
        return -EINVAL;
    int descriptor = buffer->address ? -EOPNOTSUPP
                                     : device_file_open((struct node){NODE_DMABUF, args->handle},
                                                        args->flags & O_CLOEXEC);
    buffer_release(buffer);
    if (descriptor < 0)
        return descriptor;
    args->dmabuf_fd = descriptor;
    return 0;
}

struct buffer *buffer_acquire(uint64_t handle)
{
    pthread_mutex_lock(&lock);
    struct buffer *buffer = map_get(&buffers.by_handle, handle);
    if (buffer)
        buffer->references++;
    pthread_mutex_unlock(&lock);
    return buffer;
}

void buffer_release(struct buffer *buffer)
{
    pthread_mutex_lock(&lock);
    release_locked(buffer);
    pthread_mutex_unlock(&lock);
}

uint64_t buffer_size(const struct buffer *buffer)
{
    return buffer->size;
}

void *buffer_view(const struct buffer *buffer)
{
    return buffer->view;
}

uint64_t buffer_mmap_offset(const struct buffer *buffer)
{
    return buffer->mmap_offset;
}

int buffer_map_at(struct buffer *buffer, unsigned gpu, uint64_t offset, uint64_t size,
                  uint64_t address)
{
    if (!is_in_gpuvm(address, size) || offset > buffer->size || size > buffer->size - offset)
        return -EINVAL;
    pthread_mutex_lock(&lock);
    buffer->aliased_gpus |= 1U << gpu;
    pthread_mutex_unlock(&lock);
    struct gpu_mapping mapping = {address, size, (uint8_t *)buffer->view + offset, .writable = true,
                                  .owner = buffer};
    return gpu_memory_map(gpu, mapping) ? 0 : -ENOMEM;
}

void buffer_unmap_at(struct buffer *buffer, unsigned gpu, uint64_t size, uint64_t address)
{
    gpu_memory_unmap(gpu, address, size, buffer);
}
