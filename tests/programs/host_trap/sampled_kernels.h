// What the kernels of kernels.hip and their tests agree on.
#pragma once

#include <stdint.h>

enum {
    LOOP_LENGTH = 16, // instructions of four bytes; it divides every sampling period
    NAP_UNITS = 7,
    MIXED_GROUP = 128,
    GRID_SIDE = 3, // workgroups in each dimension of `identify`
    WAVES_IN_GROUP = 4,
};

// What a kernel leaves in `out`.
struct report {
    uint64_t start; // the address of its first loop
    uint32_t words[];
};

#ifdef __HIP__
__attribute__((device))
#endif
static inline uint32_t
scramble(uint32_t value)
{
    for (uint32_t rounds = value % 13; rounds; rounds--)
        value = value & 1 ? 3 * value + 1 : value >> 1 ^ 0x9e3779b9;
    return value;
}
