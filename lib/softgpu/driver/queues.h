// The process's queues: their ids and doorbells.
// Any thread may call these. They return 0 or a negative errno.
#pragma once

#include "softgpu/driver/kfd_abi.h"

int queues_create(struct kfd_ioctl_create_queue_args *args);
int queues_destroy(struct kfd_ioctl_destroy_queue_args *args);
int queues_update(struct kfd_ioctl_update_queue_args *args);
int queues_set_cu_mask(struct kfd_ioctl_set_cu_mask_args *args);
int queues_allocate_gws(struct kfd_ioctl_alloc_queue_gws_args *args);

// Where in the device file a GPU's doorbells are, given the offset that came with a queue. Any
// other offset is returned as it is.
uint64_t queues_resolve_doorbell_offset(uint64_t offset);

void queues_reset_after_fork(void);
