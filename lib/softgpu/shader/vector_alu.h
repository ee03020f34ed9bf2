// The vector ALU has two stages. An executor gathers an instruction's sources into arrays of lanes,
// with their modifiers applied, and afterwards puts the results in place. Between the two, the
// opcode's lane function does the arithmetic, and knows nothing of encodings.
#pragma once

#include "softgpu/shader/floats.h"
#include "softgpu/shader/lanes.h"

// The upper half of a 64-bit value is WAVE_LANES further on, as it is in the register file.
struct vector_alu {
    const uint32_t *source[3];
    uint32_t *result; // may be one of the sources
    uint32_t *flags;  // all ones where a comparison holds or a carry comes out
    uint64_t lanes;   // those whose results will be used
    uint64_t vcc;
    uint32_t mode;
};

execute_function vector_execute PER_BUILD(vector_execute);
// For VOP3P: on each half; on both halves at once; on floats of either precision.
execute_function vector_execute_packed PER_BUILD(vector_execute_packed);
execute_function vector_execute_dot PER_BUILD(vector_execute_dot);
execute_function vector_execute_mixed PER_BUILD(vector_execute_mixed);

struct dword_pair {
    uint32_t low, high;
};

// How a lane function sees each type of operand. Values narrower than 32 bits are widened.
#define LANE_READER(name, type, value)                                \
    ALWAYS_INLINE type read_##name(const uint32_t *from, size_t lane) \
    {                                                                 \
        (void)from, (void)lane;                                       \
        return (value);                                               \
    }
LANE_READER(NONE, uint32_t, 0)
LANE_READER(U16, uint32_t, from[lane] & UINT16_MAX)
LANE_READER(I16, int32_t, (int32_t)(from[lane] << 16) >> 16)
LANE_READER(F16, float, half_to_float(from[lane]))
LANE_READER(F16X2, uint32_t, from[lane])
LANE_READER(U32, uint32_t, from[lane])
LANE_READER(I32, int32_t, (int32_t)from[lane])
LANE_READER(F32, float, float_from_bits(from[lane]))
LANE_READER(U64, uint64_t, join_dwords(from[lane], from[WAVE_LANES + lane]))
LANE_READER(I64, int64_t, (int64_t)read_U64(from, lane))
LANE_READER(F64, double, double_from_bits(read_U64(from, lane)))
LANE_READER(PAIR, struct dword_pair, ((struct dword_pair){from[lane], from[WAVE_LANES + lane]}))
LANE_READER(MASK, uint32_t, from[lane] & 1)
LANE_READER(B128, unsigned __int128,
            (unsigned __int128)read_U64(from + 2 * WAVE_LANES, lane) << 64 | read_U64(from, lane))

// With FP16_OVFL, only an infinite value gives an infinite half.
static inline uint32_t half_result(double value, uint32_t mode)
{
    uint32_t half = half_from_double(value);
    return half - (mode & MODE_FP16_OVFL && (half & ~F16_SIGN) == F16_EXPONENT && isfinite(value));
}

#define LANE_WRITER(name, type, dwords, value_bits)                                        \
    ALWAYS_INLINE void write_##name(const struct vector_alu *alu, size_t lane, type value) \
    {                                                                                      \
        __auto_type bits = (value_bits);                                                   \
        _Pragma("GCC unroll 4") for (unsigned i = 0; i < (dwords); i++)                    \
            alu->result[i * WAVE_LANES + lane] = bits >> 32 * i;                           \
    }
LANE_WRITER(U16, uint32_t, 1, value &UINT16_MAX)
LANE_WRITER(I16, uint32_t, 1, value &UINT16_MAX)
LANE_WRITER(F16, double, 1, half_result(value, alu->mode))
LANE_WRITER(U32, uint32_t, 1, value)
LANE_WRITER(I32, uint32_t, 1, value)
LANE_WRITER(F32, float, 1, float_bits(value))
LANE_WRITER(U64, uint64_t, 2, value)
LANE_WRITER(I64, uint64_t, 2, value)
LANE_WRITER(F64, double, 2, double_bits(value))
LANE_WRITER(B128, unsigned __int128, 4, value)

ALWAYS_INLINE void write_PAIR(const struct vector_alu *alu, size_t lane, struct dword_pair value)
{
    alu->result[lane] = value.low;
    alu->result[WAVE_LANES + lane] = value.high;
}

ALWAYS_INLINE void write_MASK(const struct vector_alu *alu, size_t lane, bool value)
{
    alu->flags[lane] = -(uint32_t)value;
}

// Defines a lane function. The value is written in terms of the sources `a`, `b` and `c`, `lane`
// and `alu`. With WRITES_MASK, it assigns `flag` too.
#define LANE_FUNCTION(name, D, A, B, C, opcode_flags, value)                        \
    static void name(const struct vector_alu *shared)                               \
    {                                                                               \
        const struct vector_alu own = *shared, *alu = &own;                         \
        FOR_EACH_LANE(lane) {                                                       \
            if ((opcode_flags)&COSTLY && !bit(alu->lanes, lane))                    \
                continue;                                                           \
            __attribute__((unused)) __auto_type a = read_##A(alu->source[0], lane); \
            __attribute__((unused)) __auto_type b = read_##B(alu->source[1], lane); \
            __attribute__((unused)) __auto_type c = read_##C(alu->source[2], lane); \
            bool flag = false;                                                      \
            write_##D(alu, lane, (value));                                          \
            if ((opcode_flags)&WRITES_MASK)                                         \
                write_MASK(alu, lane, flag);                                        \
        }                                                                           \
    }

// The row of an instruction whose lane function has its name.
#define VECTOR_ROW(encoding, number, name, D, A, B, C, flags, saturated) \
    {#name,                                                              \
     encoding,                                                           \
     number,                                                             \
     D,                                                                  \
     {A, B, C},                                                          \
     flags,                                                              \
     (flags)&PACKED ? vector_execute_packed : vector_execute,            \
     .compute = (name),                                                  \
     saturated},
