// The IEEE 754 formats, and conversions for the one that C lacks: half precision.
#pragma once

#include "softgpu/shader/bits.h"

#include <float.h>
#include <math.h>

enum {
    F16_MANTISSA_BITS = 10,
    F32_MANTISSA_BITS = 23,
    F64_MANTISSA_BITS = 52,
    F16_SIGN = 0x8000,
    F16_EXPONENT = 0x7c00,
    F16_LARGEST = 0x7bff,
    F16_ONE = 0x3c00,
    F16_TO_F32_SHIFT = F32_MANTISSA_BITS - F16_MANTISSA_BITS,
};

#define F32_SIGN UINT32_C(0x80000000)
#define F32_EXPONENT UINT32_C(0x7f800000)
#define F32_QUIET UINT32_C(0x00400000)
#define F64_EXPONENT UINT64_C(0x7ff0000000000000)
#define F64_QUIET UINT64_C(0x0008000000000000)
#define F16_SMALLEST_NORMAL 0x1p-14F
#define F16_TO_F32_BIAS 0x1p112F // 2 to the difference of the exponent biases

// Exact. A signalling NaN stays one.
static inline float half_to_float(uint32_t half)
{
    uint32_t magnitude = (half & (F16_SIGN - 1)) << F16_TO_F32_SHIFT;
    uint32_t bits = (half & F16_EXPONENT) == F16_EXPONENT
                        ? magnitude | F32_EXPONENT
                        : float_bits(float_from_bits(magnitude) * F16_TO_F32_BIAS);
    return float_from_bits(bits | (half & F16_SIGN) << 16);
}

// Rounds once, in the host's current direction.
static inline uint32_t half_from_double(double value)
{
    uint32_t sign = signbit(value) ? F16_SIGN : 0;
    double binade = double_from_bits(double_bits(value) & F64_EXPONENT);
    if (binade < 0x1p16) {
        // Adding a number whose last place is the half's own does the rounding.
        double shifter =
            copysign(binade < F16_SMALLEST_NORMAL ? F16_SMALLEST_NORMAL : binade, value) *
            (double)(UINT64_C(1) << (F64_MANTISSA_BITS - F16_MANTISSA_BITS));
        float rounded = (float)fabs((value + shifter) - shifter);
        return sign | float_bits(rounded / F16_TO_F32_BIAS) >> F16_TO_F32_SHIFT;
    }
    // With this scale a float overflows too: to infinity or the largest number, as is due.
    uint32_t bits = float_bits((float)(value * F16_TO_F32_BIAS));
    return sign | (bits >> F16_TO_F32_SHIFT & (F16_SIGN - 1));
}

static inline uint32_t flush_half(uint32_t half)
{
    return half & F16_EXPONENT ? half : half & F16_SIGN;
}

static inline float flush_float(float value)
{
    return fabsf(value) < FLT_MIN ? copysignf(0, value) : value;
}

static inline float quiet_float(float nan)
{
    return float_from_bits(float_bits(nan) | F32_QUIET);
}

static inline double quiet_double(double nan)
{
    return double_from_bits(double_bits(nan) | F64_QUIET);
}

// A NaN becomes zero.
static inline double confine(double value, double least, double most)
{
    value = isnan(value) ? 0 : value;
    value = value < least ? least : value;
    return value > most ? most : value;
}
