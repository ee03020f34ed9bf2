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
