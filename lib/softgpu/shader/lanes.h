// Operations on whole vector registers, written so that the compiler vectorises them.
#pragma once

#include "softgpu/shader/wave.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// A loop in which no lane touches what another writes, though registers may coincide.
#ifdef __clang__
#define FOR_EACH_LANE(lane) for (size_t lane = 0; (lane) < WAVE_LANES; (lane)++)
#else
#define FOR_EACH_LANE(lane) \
    _Pragma("GCC ivdep") for (size_t lane = 0; (lane) < WAVE_LANES; (lane)++)
#endif

// Four or eight lanes, as the host's vector registers hold.
#ifdef __AVX2__
typedef uint32_t lane_chunk __attribute__((vector_size(32), may_alias, aligned(1)));
#define LANE_CHUNK_BITS ((lane_chunk){1, 2, 4, 8, 16, 32, 64, 128})
#else
typedef uint32_t lane_chunk __attribute__((vector_size(16), may_alias, aligned(1)));
#define LANE_CHUNK_BITS ((lane_chunk){1, 2, 4, 8})
#endif

enum {
    CHUNK_LANES = sizeof(lane_chunk) / sizeof(uint32_t)
};

#define FOR_EACH_CHUNK(lane) \
    _Pragma("GCC unroll 8") for (size_t lane = 0; (lane) < WAVE_LANES; (lane) += CHUNK_LANES)

// All ones in each lane whose bit is set.
ALWAYS_INLINE lane_chunk chunk_of_mask(uint64_t mask, size_t first_lane)
{
    return (LANE_CHUNK_BITS & (uint32_t)(mask >> first_lane)) == LANE_CHUNK_BITS;
}

ALWAYS_INLINE void lanes_fill(uint32_t *to, uint32_t value)
{
    FOR_EACH_CHUNK(lane)
        *(lane_chunk *)&to[lane] = (lane_chunk){0} + value;
}

ALWAYS_INLINE void lanes_copy(void *to, const void *from)
{
    FOR_EACH_CHUNK(lane)
        ((lane_chunk *)to)[lane / CHUNK_LANES] = ((const lane_chunk *)from)[lane / CHUNK_LANES];
}

// Copies the lanes in the mask. The others are written with the values that they had.
ALWAYS_INLINE void lanes_merge(uint32_t *to, const uint32_t *from, uint64_t mask)
{
    FOR_EACH_CHUNK(lane) {
        lane_chunk chosen = chunk_of_mask(mask, lane), *target = (lane_chunk *)&to[lane];
        *target = (*(const lane_chunk *)&from[lane] & chosen) | (*target & ~chosen);
    }
}

ALWAYS_INLINE void lanes_from_mask(uint32_t *to, uint64_t mask)
{
    FOR_EACH_CHUNK(lane)
        *(lane_chunk *)&to[lane] = chunk_of_mask(mask, lane);
}

// Gathers the top bit of each lane.
ALWAYS_INLINE uint64_t lanes_to_mask(const uint32_t *from)
{
    uint64_t mask = 0;
#if defined __AVX2__
    FOR_EACH_CHUNK(lane)
        mask |= (uint64_t)_mm256_movemask_ps(_mm256_loadu_ps((const float *)&from[lane])) << lane;
#elif defined __x86_64__
    FOR_EACH_CHUNK(lane)
        mask |= (uint64_t)_mm_movemask_ps(_mm_loadu_ps((const float *)&from[lane])) << lane;
#else
    FOR_EACH_LANE(lane)
        mask |= (uint64_t)(from[lane] >> 31) << lane;
#endif
    return mask;
}
