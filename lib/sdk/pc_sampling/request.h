// Requests to the runtime's samplers. It waits for the device inside them with no bound, so a
// thread of their own makes them, and the caller gives up in time. Callers take turns.
#pragma once

#include "base/clock.h"
#include "sdk/pc_sampling/extension.h"

#define REQUEST_PATIENCE_NS (10 * NS_PER_S)

enum reply {
    REPLY_DONE,
    REPLY_REFUSED,
    REPLY_NONE,
};

enum reply request_make(const rocprofiler_agent_t *gpu, hsa_status_t (*function)(runtime_sampler),
                        runtime_sampler sampler);

// Whether an earlier request is still inside the runtime. It holds a lock there that every GPU's
// sampler needs, so later ones get no answer.
bool requests_are_stuck(void);

void requests_start_thread(void);
void requests_after_fork(void);
