// Packets' headers.
#pragma once

#include <hsa/hsa.h>

#include <stdbool.h>

#define HEADER_FIELD(name) \
    (((1u << HSA_PACKET_HEADER_WIDTH_##name) - 1) << HSA_PACKET_HEADER_##name)

enum {
    HEADER_BARRIER_AND = HSA_PACKET_TYPE_BARRIER_AND << HSA_PACKET_HEADER_TYPE,
    HEADER_VENDOR = HSA_PACKET_TYPE_VENDOR_SPECIFIC << HSA_PACKET_HEADER_TYPE,
    HEADER_WAITS_FOR_EARLIER = HEADER_FIELD(BARRIER),
    HEADER_SYSTEM_FENCES = HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
                           HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE,
};

#define PM4_HEADER(opcode, dwords) (3U << 30 | ((dwords)-2) << 16 | (opcode) << 8)

static inline bool is_dispatch(const hsa_kernel_dispatch_packet_t *packet)
{
    return (packet->header & HEADER_FIELD(TYPE)) == HSA_PACKET_TYPE_KERNEL_DISPATCH;
}
