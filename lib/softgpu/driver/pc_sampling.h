// The driver's PC-sampling sessions. Any thread may call these.
#pragma once

#include "softgpu/driver/kfd_abi.h"

// Returns 0 or a negative errno.
int pc_sampling_ioctl(struct kfd_ioctl_pc_sample_args *args);

void pc_sampling_reset_after_fork(void);
