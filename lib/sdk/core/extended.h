// The records of calls that carry arguments and result: the kinds whose names end in _EXT.
#pragma once

#include "sdk/core/event.h"

// Writes one to each listener that wants it. `plain` is the call's ordinary record.
void extended_write(struct thread *thread, const struct event *event,
                    const rocprofiler_buffer_tracing_hip_api_record_t *plain);

void kept_texts_after_fork(void);
