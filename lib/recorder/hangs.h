// --hang-timeout: notes each kernel that runs too long, and has rocprofv3 diagnose it.
#pragma once

#include <rocprofiler/fwd.h>

// `timeout` is in nanoseconds. With 0, the queues are only watched, for `rocprofv3 status`.
rocprofiler_status_t hangs_configure(rocprofiler_context_id_t context, uint64_t timeout);

// Gives the diagnoses that are under way some seconds, since the journal may go when we do.
void hangs_finish(void);

void hangs_after_fork(void);
