// The stand-in for the amdkfd kernel driver. Its state belongs to one process: a forked child
// starts with none. Any thread may call these.
#pragma once

#include <stddef.h>

// Before anything else. Reads no file and starts no thread.
void kfd_init(void);

// An ioctl on /dev/kfd. Returns 0 or a negative errno.
int kfd_ioctl(unsigned long request, void *argument);

// The program is about to unmap these pages.
void kfd_notify_unmap(const void *address, size_t size);
