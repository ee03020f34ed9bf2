// Counting for each kernel. The public functions are in <rocprofiler/dispatch_counting_service.h>.
#pragma once

void dispatch_counting_after_fork(void);
