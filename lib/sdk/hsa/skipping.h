// Making the device pass over the packets of a kernel's jobs, which are already in its ring.
//
// Those packets are out of reach, but their commands are in host memory. They are shared, so other
// kernels' jobs on that GPU may be passed over too. Call these under the settling lock.
#pragma once

#include "sdk/hsa/pending.h"

// Returns false, having changed nothing, when memory runs out.
bool skipping_begin(const struct pending *pending);

// Call when the device is past the packets, and before the jobs are released.
void skipping_end(const struct pending *pending);

void skipping_after_fork(void);
