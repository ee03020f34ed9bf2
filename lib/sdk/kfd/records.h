// The driver's events as records in the buffers of whoever listens.
#pragma once

#include "model/domains.h"
#include "sdk/core/thread.h"
#include "sdk/kfd/line.h"

bool is_driver_domain(enum domain_id domain);

// The mask of events that the active contexts need.
uint64_t records_wanted_events(void);

// Whether a context wants the ranges that this type of event starts or ends.
bool records_want_range_of(enum kfd_smi_event type);

// One thread at a time calls these two. They may wait for a lossless buffer.
void records_write_event(struct thread *thread, const struct driver_event *event);
void records_write_range(struct thread *thread, const struct driver_event *start,
                         const struct driver_event *end);
