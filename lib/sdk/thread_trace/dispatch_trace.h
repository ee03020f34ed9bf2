// Thread trace of single kernels.
#pragma once

// For a runtime that is about to stop: reads the traces that are complete.
void dispatch_trace_suspend(void);

void dispatch_trace_after_fork(void);
