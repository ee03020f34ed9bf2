// Who is using the parts of a GPU that can do one thing at a time. Any number of dispatches may
// have a part, since they take turns; or one service that covers the whole device. Any thread may
// call these functions.
#pragma once

#include <rocprofiler/agent.h>

#include <stdbool.h>

enum gpu_part {
    GPU_COUNTERS,
    GPU_THREAD_TRACE,
    GPU_PARTS,
};

// The other functions need a true result; false means that memory ran out.
bool tenure_prepare(void);

bool tenure_take_for_dispatch(const rocprofiler_agent_t *gpu, enum gpu_part part);
void tenure_return_from_dispatch(const rocprofiler_agent_t *gpu, enum gpu_part part);

// Waits a moment for dispatches that are about to end.
bool tenure_take_for_device(const rocprofiler_agent_t *gpu, enum gpu_part part);
void tenure_return_from_device(const rocprofiler_agent_t *gpu, enum gpu_part part);

void tenure_after_fork(void);
