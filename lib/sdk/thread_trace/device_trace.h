// Thread trace of a whole GPU.
#pragma once

// For a runtime that has started, and one that is about to stop: the traces of active contexts
// begin, or end and are delivered.
void device_trace_resume(void);
void device_trace_suspend(void);

void device_trace_after_fork(void);
