// Requests to the kernel driver. Any thread may make them. They return 0 or the error's number,
// keep errno, and are not cancellation points.
#pragma once

#include <stdint.h>

#define KFD_PATH "/dev/kfd"

struct kfd_version {
    uint32_t major, minor;
};

int kfd_request(unsigned long number, void *arguments);
int kfd_get_version(struct kfd_version *version);
