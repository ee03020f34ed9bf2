// Shared virtual memory: ranges of the program's own pages that GPUs may reach at the same address.
// The runtimes use it for managed memory and for locking host memory. Any thread may call these.
#pragma once

#include "softgpu/device/gpu_memory.h"
#include "softgpu/driver/kfd_abi.h"

#include <stdbool.h>

// Returns 0 or a negative errno.
int svm_ioctl(struct kfd_ioctl_svm_args *args);

// The pages are gone: no GPU reaches them any more, and their attributes are dropped.
void svm_forget(uint64_t address, uint64_t size);

// The handler for accesses under XNACK.
retry_handler svm_retry;

// Whether something is mapped at every page of a page-aligned range.
bool program_has_pages(uint64_t address, uint64_t size);

void svm_reset_after_fork(void);
