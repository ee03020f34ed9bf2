// Events: what a host thread sleeps on until a device, or another thread, has news.
// Any thread may call these. They return 0 or a negative errno.
#pragma once

#include "softgpu/command/processor.h"
#include "softgpu/driver/kfd_abi.h"

int events_create(struct kfd_ioctl_create_event_args *args);
int events_destroy(struct kfd_ioctl_event_args *args);
int events_set(struct kfd_ioctl_event_args *args);
int events_reset(struct kfd_ioctl_event_args *args);
int events_wait(struct kfd_ioctl_wait_events_args *args);

extern const struct interrupt_handlers events_interrupt_handlers;

void events_reset_after_fork(void);
