// The driver's event streams (SMI): a descriptor for one GPU, to which the program writes a mask of
// events and from which it reads them, one line each. Any thread may call these.
#pragma once

#include "softgpu/driver/kfd_abi.h"

#include <stdbool.h>
#include <sys/types.h>

// Returns 0 or a negative errno.
int smi_open(struct kfd_ioctl_smi_events_args *args);

// These two return false, having taken no lock and kept errno, if the descriptor is not a stream.
// Otherwise `*result` is a count of bytes or a negative errno.
bool smi_read(int descriptor, void *data, size_t size, int *result);
bool smi_write(int descriptor, const void *data, size_t size, int *result);

// Tells the GPU's streams. The format gives what follows the event's number, time and process.
void smi_report(unsigned gpu, enum kfd_smi_event event, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void smi_reset_after_fork(void);
