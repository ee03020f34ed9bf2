// Buffer objects. The device reaches each through a view of its own, whatever the host has mapped
// at the buffer's address:
// - coarse-grained VRAM is anonymous memory that only the device's threads know of;
// - GTT memory, fine-grained VRAM, and VRAM for the virtual-memory calls, is part of the device
//   file, for the host to map too;
// - a user pointer's view is the program's own pages;
// - whatever is exported moves to the device file, which importers map too.
#include "softgpu/driver/buffers.h"

#include "base/map.h"
#include "softgpu/device/gpu_memory.h"
#include "softgpu/device/injection.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/shares.h"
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
    BACKING_SHARED,
};

struct buffer {
    unsigned references;
    unsigned gpu;
    uint32_t flags;
    enum backing backing;
    uint64_t address; // 0 if it has none of its own
    uint64_t size, mmap_offset, file_offset;
    void *view;
    struct share share;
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
        int result = device_file_allocate(buffer->size, &buffer->file_offset, &buffer->view);
        buffer->mmap_offset = buffer->file_offset | DEVICE_FILE_OPEN_TO_HOST;
        return result;
    }
    // The host maps doorbells by the offset that comes with a queue; no device rings one.
    bool hidden_from_host =
        (is_vram(buffer) && buffer->address) || (buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL);
    if (!hidden_from_host) {
        buffer->backing = BACKING_DEVICE_FILE;
        int result = device_file_allocate(buffer->size, &buffer->file_offset, &buffer->view);
        buffer->mmap_offset = buffer->file_offset;
        return result;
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
    if (buffer->backing == BACKING_SHARED)
        share_release(&buffer->share);
    if (buffer->backing == BACKING_ANONYMOUS || buffer->backing == BACKING_SHARED)
        munmap(buffer->view, buffer->size);
    else if (buffer->backing == BACKING_DEVICE_FILE)
        device_file_free(buffer->view, buffer->size);
    if (is_vram(buffer) && !buffer->share.is_import)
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

// Each process has an L2 of its own here, so memory that they share must stay out of it.
static bool is_cacheable(const struct buffer *buffer)
{
    return !(buffer->flags &
             (KFD_IOC_ALLOC_MEM_FLAGS_COHERENT | KFD_IOC_ALLOC_MEM_FLAGS_UNCACHED)) &&
           buffer->backing != BACKING_SHARED && (uintptr_t)buffer->view % GPU_PAGE_SIZE == 0;
}

static bool enter_in_page_table(const struct buffer *buffer, unsigned gpu)
{
    return gpu_memory_map(gpu,
                          (struct gpu_mapping){buffer->address, buffer->size, buffer->view,
                                               buffer->flags & KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE,
                                               buffer, is_cacheable(buffer)});
}

static int map_own_address(struct buffer *buffer, unsigned gpu)
{
    if (!(buffer->mapped_gpus >> gpu & 1) && !enter_in_page_table(buffer, gpu))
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

struct relocation {
    uint8_t *from, *to;
    uint64_t size;
    bool is_done;
};

// Pages of zeros stay holes. The new pages then take the address of the old.
static void relocate(void *argument)
{
    static const uint8_t zeros[GPU_PAGE_SIZE];
    struct relocation *move = argument;
    for (uint64_t at = 0; at < move->size; at += GPU_PAGE_SIZE)
        if (memcmp(move->from + at, zeros, GPU_PAGE_SIZE) != 0)
            memcpy(move->to + at, move->from + at, GPU_PAGE_SIZE);
    move->is_done = mremap(move->to, move->size, move->size, MREMAP_MAYMOVE | MREMAP_FIXED,
                           move->from) != MAP_FAILED;
}

static int move_to_device_file(struct buffer *buffer)
{
    void *view;
    int result = device_file_allocate(buffer->size, &buffer->file_offset, &view);
    if (result)
        return result;
    struct relocation move = {buffer->view, view, .size = buffer->size};
    gpu_memory_exclude_holders(relocate, &move);
    if (!move.is_done) {
        device_file_free(view, buffer->size);
        return -ENOMEM;
    }
    buffer->backing = BACKING_DEVICE_FILE;
    return 0;
}

// The program's own pages cannot be exported.
static int make_shared_locked(uint64_t handle, struct share **share)
{
    struct buffer *buffer = map_get(&buffers.by_handle, handle);
    if (!buffer)
        return -EINVAL;
    if (buffer->backing == BACKING_PROGRAM)
        return -EPERM;
    *share = &buffer->share;
    int result = buffer->backing == BACKING_ANONYMOUS ? move_to_device_file(buffer) : 0;
    if (result || buffer->backing == BACKING_SHARED)
        return result;
    result = share_create(*share, (struct shared_memory){buffer->file_offset, buffer->size, handle,
                                                         buffer->gpu, buffer->flags,
                                                         .is_open_to_host = buffer->mmap_offset !=
                                                                            DEVICE_FILE_NOWHERE});
    if (result)
        return result;
    buffer->backing = BACKING_SHARED;
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        if (buffer->mapped_gpus >> gpu & 1 && !enter_in_page_table(buffer, gpu))
            result = -ENOMEM;
    return result;
}

int buffers_export(struct kfd_ioctl_export_dmabuf_args *args)
{
    struct share *share;
    pthread_mutex_lock(&lock);
    int result = make_shared_locked(args->handle, &share);
    if (!result)
        result = share_export_descriptor(share, args->flags & O_CLOEXEC);
    pthread_mutex_unlock(&lock);
    if (result < 0)
        return result;
    args->dmabuf_fd = result;
    return 0;
}

int buffers_export_handle(struct kfd_ioctl_ipc_export_handle_args *args)
{
    struct share *share;
    pthread_mutex_lock(&lock);
    int result =
        topology_find_gpu(args->gpu_id) < 0 ? -EINVAL : make_shared_locked(args->handle, &share);
    if (!result)
        result = share_set_runtime_flags(share, args->flags);
    if (!result)
        share_export_handle(share, args->share_handle);
    pthread_mutex_unlock(&lock);
    return result;
}

// Takes over the hold, and releases it on failure.
static int adopt(const struct share *share, uint64_t address, uint64_t *handle,
                 uint64_t *mmap_offset)
{
    const struct shared_memory *memory = &share->memory;
    if (memory->gpu >= topology_gpu_count() || (address && !is_in_gpuvm(address, memory->size))) {
        share_release(share);
        return -EINVAL;
    }
    struct buffer *buffer = malloc(sizeof *buffer);
    void *view = buffer ? mmap(NULL, memory->size, PROT_READ | PROT_WRITE, MAP_SHARED,
                               share->descriptor, (off_t)memory->offset)
                        : MAP_FAILED;
    if (view == MAP_FAILED) {
        free(buffer);
        share_release(share);
        return -ENOMEM;
    }
    madvise(view, memory->size, MADV_DONTFORK);
    if (address)
        svm_forget(address, memory->size);

    pthread_mutex_lock(&lock);
    *handle = ++buffers.last_handle;
    *mmap_offset = memory->is_open_to_host ? DEVICE_FILE_IMPORTED | *handle * GPU_PAGE_SIZE
                                           : DEVICE_FILE_NOWHERE;
    *buffer = (struct buffer){.references = 1,
                              .gpu = memory->gpu,
                              .flags = memory->flags,
                              .backing = BACKING_SHARED,
                              .address = address,
                              .size = memory->size,
                              .mmap_offset = *mmap_offset,
                              .view = view,
                              .share = *share};
    bool is_listed = map_put(&buffers.by_handle, *handle, buffer);
    if (!is_listed)
        release_locked(buffer);
    pthread_mutex_unlock(&lock);
    return is_listed ? 0 : -ENOMEM;
}

int buffers_import_handle(struct kfd_ioctl_ipc_import_handle_args *args)
{
    struct share share;
    int result = topology_find_gpu(args->gpu_id) < 0
                     ? -EINVAL
                     : share_import_handle(&share, args->share_handle);
    if (result)
        return result;
    args->flags = share.memory.runtime_flags;
    return adopt(&share, args->va_addr, &args->handle, &args->mmap_offset);
}

int buffers_import(struct kfd_ioctl_import_dmabuf_args *args)
{
    struct share share;
    uint64_t mmap_offset;
    int result = topology_find_gpu(args->gpu_id) < 0
                     ? -EINVAL
                     : share_import_descriptor(&share, (int)args->dmabuf_fd);
    return result ? result : adopt(&share, args->va_addr, &args->handle, &mmap_offset);
}

int buffers_describe_dmabuf(struct kfd_ioctl_get_dmabuf_info_args *args)
{
    struct share share;
    int result = share_import_descriptor(&share, (int)args->dmabuf_fd);
    if (result)
        return result;
    args->size = share.memory.size;
    args->metadata_size = 0;
    args->gpu_id = topology_gpu_id(share.memory.gpu);
    args->flags = share.memory.flags & (KFD_IOC_ALLOC_MEM_FLAGS_VRAM | KFD_IOC_ALLOC_MEM_FLAGS_GTT);
    share_release(&share);
    return 0;
}

int buffers_find_or_import(int descriptor, uint64_t *handle, bool *is_new)
{
    struct share share;
    int result = share_import_descriptor(&share, descriptor);
    if (result)
        return result;
    *handle = share.memory.owners_handle;
    pthread_mutex_lock(&lock);
    const struct buffer *own = map_get(&buffers.by_handle, *handle);
    *is_new = !own || own->share.token != share.token;
    pthread_mutex_unlock(&lock);
    uint64_t mmap_offset;
    if (*is_new)
        return adopt(&share, 0, handle, &mmap_offset);
    share_release(&share);
    return 0;
}

void buffers_resolve_import(int *descriptor, uint64_t *offset)
{
    pthread_mutex_lock(&lock);
    const struct buffer *buffer =
        map_get(&buffers.by_handle, (*offset & ~DEVICE_FILE_IMPORTED) / GPU_PAGE_SIZE);
    if (buffer && buffer->mmap_offset == *offset) {
        *descriptor = buffer->share.descriptor;
        *offset = buffer->share.memory.offset;
    }
    pthread_mutex_unlock(&lock);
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
