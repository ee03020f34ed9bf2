// A queue of the SDK's own, which runs one packet at a time and is hidden from the program and the
// tools. One thread uses it at a time. A zeroed one is closed.
#pragma once

#include "sdk/aqlprofile/aqlprofile.h"
#include "sdk/hsa/runtime.h"

struct own_queue {
    hsa_queue_t *handle;
    const rocprofiler_agent_t *gpu;
    hsa_signal_t unfinished; // how many packets are
    uint64_t deadline;       // for the last of them
    atomic_bool has_failed;
};

// Does nothing to one that is open. Returns false if the runtime refuses.
bool own_queue_open(struct own_queue *queue, const rocprofiler_agent_t *gpu);
void own_queue_close(struct own_queue *queue);

// Returns false if the queue is still stuck on an earlier packet.
bool own_queue_submit(struct own_queue *queue, const aqlprofile_packet_t *packet);

// Waits until the host can see what the packet wrote. Returns false if the queue or its GPU has
// failed, or ten seconds have passed since the packet was submitted.
bool own_queue_wait(struct own_queue *queue);
