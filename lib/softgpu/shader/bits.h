// Bit fields, bit counts and the bits of floating-point numbers.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Bits high:low, as the ISA manual writes a field. It is at most 32 bits wide.
static inline uint32_t field(uint64_t word, unsigned high, unsigned low)
{
    return word >> low & ((UINT64_C(2) << (high - low)) - 1);
}

static inline bool bit(uint64_t word, unsigned index)
{
    return word >> index & 1;
}

static inline uint64_t low_bits(unsigned count)
{
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

// The width is from 1 to 64.
static inline int64_t sign_extend(uint64_t value, unsigned width)
{
    return (int64_t)(value << (64 - width)) >> (64 - width);
}

static inline int64_t extract_signed(int64_t value, unsigned offset, unsigned width)
{
    return width ? sign_extend(value >> offset, width < 64 ? width : 64) : 0;
}

static inline uint64_t join_dwords(uint32_t low, uint32_t high)
{
    return (uint64_t)high << 32 | low;
}

static inline uint32_t join_halves(uint32_t low, uint32_t high)
{
    return high << 16 | (low & UINT16_MAX);
}

static inline uint64_t reverse_bits(uint64_t value)
{
    value = (value & 0x5555555555555555) << 1 | (value >> 1 & 0x5555555555555555);
    value = (value & 0x3333333333333333) << 2 | (value >> 2 & 0x3333333333333333);
    value = (value & 0x0f0f0f0f0f0f0f0f) << 4 | (value >> 4 & 0x0f0f0f0f0f0f0f0f);
    return __builtin_bswap64(value);
}

// These two give -1 when no bit is set.
static inline int32_t zeros_below(uint64_t value)
{
    return value ? __builtin_ctzll(value) : -1;
}

static inline int32_t zeros_above(uint64_t value, unsigned width)
{
    return value ? __builtin_clzll(value) - (int)(64 - width) : -1;
}

// How many bits from the top equal the sign, or -1 when all do.
static inline int32_t sign_bits(int64_t value, unsigned width)
{
    return zeros_above(value < 0 ? ~value : value, width);
}

static inline int64_t saturate(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

static inline float float_from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_from_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint64_t double_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}
