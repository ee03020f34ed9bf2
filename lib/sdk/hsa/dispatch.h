// Tracing kernel dispatches: rewriting their packets, and seeing them finish.
#pragma once

#include "sdk/hsa/queue.h"

// Each packet may gain a barrier, and the whole a checkpoint.
static inline size_t rewrite_size_for(size_t packets)
{
    return 2 * packets + 1;
}

// The packet handler of an intercept queue. `data` is its struct queue.
void dispatches_intercept(const void *packets, uint64_t count, uint64_t index, void *data,
                          hsa_amd_queue_intercept_packet_writer write);

// Finishes the dispatches of all queues that the device has. Call under the settling lock.
void dispatches_settle(struct thread *thread);

// Finishes or abandons the dispatches of a queue that the device has stopped, and abandons any
// later ones. `occasion` is for unfinished_name.
void dispatches_fail(struct queue *queue, const char *occasion);

// Finishes or abandons all the dispatches of a queue that has been destroyed.
void dispatches_close(struct queue *queue);
