// Following the dispatches of sampled GPUs, and the thread that brings their samples to the tools.
//
// It works in rounds, while a dispatch is being followed, samples keep coming, or somebody asks.
// For each session:
//
//   1. Note which dispatches have ended. All their samples are on the device.
//   2. Fetch the device's samples.
//   3. Learn of the dispatches that have been placed or have ended since, for they may have some.
//   4. Parse the samples into the buffer.
//   5. Forget the dispatches of step 1, and let their correlation ids retire.
//
// The runtime's own thread cannot be relied on for this: it keeps samples until it has a whole
// buffer, and after a stop it never runs again.
#pragma once

#include "base/clock.h"
#include "sdk/hsa/jobs.h"

#define DRAIN_PERIOD_NS (10 * NS_PER_MS)

extern const struct job_hooks sampling_job_hooks;

// Returns once all that has been sampled so far is in the buffers, unless the device or a full
// lossless buffer holds that up for long. Returns false if there was nothing to wait for.
bool drain_now(void);

// The same, except that a buffer's callback does not wait for a round that is writing, which may
// need that callback to return. A tool may flush in every one.
void drain_for_flush(void);

// Keeps the rounds going for a little while, for kernels that nobody follows: those launched before
// the service was configured, or on a queue that is not traced.
void drain_expect_samples(void);

void drain_start_thread(void);
void drain_after_fork(void);
