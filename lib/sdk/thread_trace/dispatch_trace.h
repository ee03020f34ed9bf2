// Thread trace of single kernels.
#pragma once

// Starts the thread that reads traces, if the service has been configured.
void dispatch_trace_start_reader(void);

// For a runtime that is about to stop: reads the traces that are complete.
void dispatch_trace_suspend(void);

// Waits for the callbacks of the kernels that have been seen to end, for as long as they make
// progress. Inside a callback it does not wait.
void dispatch_trace_await_delivery(void);

void dispatch_trace_after_fork(void);
