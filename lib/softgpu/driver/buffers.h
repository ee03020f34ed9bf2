// Buffer objects: memory that the driver allocates or pins, and maps to GPUs on request.
// Any thread may call these. They return 0 or a negative errno.
#pragma once

#include "softgpu/driver/kfd_abi.h"

#include <stdbool.h>

int buffers_allocate(struct kfd_ioctl_alloc_memory_of_gpu_args *args);
int buffers_free(struct kfd_ioctl_free_memory_of_gpu_args *args);
int buffers_map(struct kfd_ioctl_map_memory_args *args);
int buffers_unmap(struct kfd_ioctl_map_memory_args *args);
int buffers_available_memory(struct kfd_ioctl_get_available_memory_args *args);
int buffers_export(struct kfd_ioctl_export_dmabuf_args *args);
int buffers_describe_dmabuf(struct kfd_ioctl_get_dmabuf_info_args *args);
int buffers_import(struct kfd_ioctl_import_dmabuf_args *args);
int buffers_export_handle(struct kfd_ioctl_ipc_export_handle_args *args);
int buffers_import_handle(struct kfd_ioctl_ipc_import_handle_args *args);

// Finds the handle of the buffer behind a dma-buf. One that `is_new` is the caller's to free.
int buffers_find_or_import(int descriptor, uint64_t *handle, bool *is_new);

// Turns an offset with DEVICE_FILE_IMPORTED into a file and an offset that can be mapped.
void buffers_resolve_import(int *descriptor, uint64_t *offset);

// A reference keeps a buffer's memory after its handle is freed. Returns NULL for a bad handle.
struct buffer *buffer_acquire(uint64_t handle);
void buffer_release(struct buffer *buffer);

uint64_t buffer_size(const struct buffer *buffer);
void *buffer_view(const struct buffer *buffer);
uint64_t buffer_mmap_offset(const struct buffer *buffer);

// Maps part of a buffer at an address of the caller's choice, as the virtual-memory calls do.
int buffer_map_at(struct buffer *buffer, unsigned gpu, uint64_t offset, uint64_t size,
                  uint64_t address);
void buffer_unmap_at(struct buffer *buffer, unsigned gpu, uint64_t size, uint64_t address);

void buffers_reset_after_fork(void);
