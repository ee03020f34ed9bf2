// Thread trace of a whole GPU.
#pragma once

#include "sdk/thread_trace/markers.h"

// Writes the change into any trace that its GPU is making.
void device_trace_mark(const struct loaded_code *code, bool is_unload);

// For a runtime that has started, and one that is about to stop: the traces of active contexts
// begin, or end and are delivered.
void device_trace_resume(void);
void device_trace_suspend(void);

void device_trace_after_fork(void);
