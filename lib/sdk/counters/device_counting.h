// Counting for a whole GPU. The public functions are in <rocprofiler/device_counting_service.h>.
#pragma once

// Writes the samples that were asked for with ASYNC.
void device_counting_collect(void);

// Counters run only while the runtime does. These stop and start those of the active contexts.
void device_counting_suspend(void);
void device_counting_resume(void);

void device_counting_after_fork(void);
