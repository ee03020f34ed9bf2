// The packets of an AQL queue, as the HSA specification and AMD's extensions lay them out.
#pragma once

#include "softgpu/command/queue.h"

enum {
    AQL_BARRIER_DEPENDENCIES = 5,
};

struct aql_dispatch {
    uint16_t header, setup;
    uint16_t workgroup_size[3], reserved0;
    uint32_t grid_size[3];
    uint32_t private_segment_size, group_segment_size;
    uint64_t kernel_object, kernarg_address, reserved2;
    uint64_t completion_signal;
};

union aql_packet {
    struct {
        uint16_t header;
        uint8_t vendor_format, body[53];
        uint64_t completion_signal;
    };
    struct aql_dispatch dispatch;
    struct {
        uint64_t header, dependencies[AQL_BARRIER_DEPENDENCIES];
    } barrier;
    struct {
        uint64_t header, signal;
        int64_t value, mask;
        uint32_t condition;
    } barrier_value;
    struct {
        uint32_t header, indirect_buffer[4];
    } pm4;
};
_Static_assert(sizeof(union aql_packet) == 64, "an AQL packet has 64 bytes");

static inline enum fence_scope aql_acquire_scope(uint16_t header)
{
    return bit_field(header, 10, 9);
}

static inline enum fence_scope aql_release_scope(uint16_t header)
{
    return bit_field(header, 12, 11);
}

// Launches what packets it can without waiting. Returns whether anything changed.
bool aql_advance(struct queue *queue);
