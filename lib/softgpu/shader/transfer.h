// Moves data between vector registers and memory, once each lane's address is known. LDS, flat and
// buffer instructions differ only in how they arrive at those addresses.
#pragma once

#include "softgpu/shader/lanes.h"
#include "softgpu/shader/observer.h"

typedef uint64_t lane_addresses[WAVE_LANES] __attribute__((aligned(64)));

// The register side of a load or store. Less than a dword is the low part of `data`, and a load
// clears the rest.
struct transfer {
    enum direction direction;
    unsigned size; // bytes for each lane: 1, 2, 4, 8, 12 or 16
    vector_register *data;
    vector_register staged; // stands in for a register that is sign-extended or used by halves
};

// Every load or store instruction begins and ends with these.
void transfer_begin(struct wave *wave, const struct instruction *instruction,
                    struct transfer *transfer) PER_BUILD(transfer_begin);
void transfer_end(struct wave *wave, const struct instruction *instruction,
                  struct transfer *transfer) PER_BUILD(transfer_end);

void transfer_lanes(struct wave *wave, enum memory_space space, enum direction direction,
                    vector_register *data, unsigned size, const uint64_t *addresses, uint64_t lanes)
    PER_BUILD(transfer_lanes);

// For swizzled memory, in which a lane's consecutive dwords lie `dword_distance` bytes apart. A
// lane's first dword is at its origin, and its offset counts only its own bytes.
void transfer_swizzled(struct wave *wave, const struct transfer *transfer, const uint64_t *origins,
                       const uint32_t *offsets, unsigned dword_distance, uint64_t lanes)
    PER_BUILD(transfer_swizzled);

// Carries out an atomic instruction, lane by lane.
void transfer_atomic(struct wave *wave, const struct instruction *instruction,
                     enum memory_space space, const uint64_t *addresses, uint64_t lanes)
    PER_BUILD(transfer_atomic);

static inline uint64_t swizzled_offset(uint32_t offset, unsigned dword_distance)
{
    return (uint64_t)(offset / 4) * dword_distance + offset % 4;
}
