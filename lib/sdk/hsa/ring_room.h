// Keeping the real ring of an intercept queue from filling, which ROCm 5's runtime does not
// survive.
//
// That ring's read index is hidden from us. So a barrier packet that waits for nothing is added now
// and then; once it has completed, everything before it has left the ring.
//
// The packet handler has to wait for room, and our packets make a ring fill sooner than the program
// expects. So when its packets may not fit, a thread of the queue's own rings the doorbell and does
// that waiting. The program goes on until its own ring is full, as it would have.
#pragma once

#include "sdk/hsa/runtime.h"

// Returns NULL if memory or signals run out. Callers of these two take turns.
struct ring_room *ring_room_create(const hsa_queue_t *handle);
void ring_room_destroy(struct ring_room *room); // which may be NULL

// Ends any wait, for a queue that is about to be destroyed. `room` may be NULL.
void ring_room_close(struct ring_room *room);

// Rings a doorbell, or has that done. Returns false, having done nothing, for any other signal.
bool ring_room_ring(hsa_signal_t doorbell, hsa_signal_value_t value);

// Waits until the ring can take the packets. It may append one to them. Returns their new number,
// which is 0 if the queue is being destroyed.
size_t ring_room_admit(struct ring_room *room, hsa_kernel_dispatch_packet_t *packets, size_t total);

void ring_rooms_after_fork(void);
