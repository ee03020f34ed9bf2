// What HSA runtimes after ROCm 7.0 add that would let work pass unseen. No header that we build
// against has these things, and the model does not: the functions are not reported as calls.
#pragma once

#include "sdk/core/table.h"
#include "sdk/hsa/packet.h"

// Hooks those that the table of AMD's extension has.
void later_functions_attach(struct table amd_ext);

enum {
    AMD_PACKET_TYPE_EXT_KERNEL_DISPATCH = 3, // in the byte after a vendor packet's header
};

void later_dispatch_count(void);

// For a packet that passes through untraced.
static inline void later_note_packet(const hsa_kernel_dispatch_packet_t *packet)
{
    if ((packet->header & HEADER_FIELD(TYPE)) == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
        (uint8_t)packet->setup == AMD_PACKET_TYPE_EXT_KERNEL_DISPATCH)
        later_dispatch_count();
}

// Whether the handler's packets are the program's own, one for each slot from `index` on. Later
// runtimes hand over all that a doorbell announces at once. Otherwise they are what another tool
// has made of one packet.
bool later_is_batch(const hsa_queue_t *handle, const hsa_kernel_dispatch_packet_t *packets,
                    uint64_t count, uint64_t index);
