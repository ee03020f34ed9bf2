// What the SDK does when a queue or a GPU stops for good: it names the kernels, gives them up, and
// delivers what has finished. The runtime's and the program's own handling follows, unchanged, and
// usually ends the process.
#pragma once

#include "sdk/hsa/queue.h"

// Stands in front of the program's handler. `data` is the struct queue.
queue_error_handler fault_in_queue;

// Whether a memory fault or a reset has stopped all of this process's queues on a GPU. Nothing
// should then wait for it. Any thread may ask.
bool gpu_has_failed(const rocprofiler_agent_t *gpu);

void faults_attach(void);
void faults_after_fork(void);
