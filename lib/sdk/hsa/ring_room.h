// Keeping the real ring of an intercept queue from filling, which ROCm 5's runtime does not
// survive.
//
// That ring's read index is hidden from us. So a barrier packet that waits for nothing is added now
// and then; once it has completed, everything before it has left the ring.
#pragma once

#include "sdk/hsa/runtime.h"

// Returns NULL if memory or signals run out.
struct ring_room *ring_room_create(uint32_t ring_size);
void ring_room_destroy(struct ring_room *room); // which may be NULL

// Waits until the ring can take the packets, as the program would have for a full ring. It may
// append one to them. Returns their new number.
size_t ring_room_admit(struct ring_room *room, hsa_kernel_dispatch_packet_t *packets, size_t count);
