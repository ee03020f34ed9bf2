// The three instructions around a Newton-Raphson division. v_div_scale moves the operands to where
// no step under- or overflows, v_div_fmas takes the last step and moves the quotient back, and
// v_div_fixup settles the special cases. Floats pass through here as doubles.
#pragma once

#include "softgpu/shader/floats.h"
#include "softgpu/shader/lanes.h"

struct division_limits {
    double scale;
    double smallest_normal;
    double large_ratio;    // of the operands' binades, from which the quotient may overflow
    double tiny_numerator; // below which the remainder would be denormal
    double epsilon;
};

static const struct division_limits single_division = {0x1p64, FLT_MIN, 0x1p96, 0x1p-103,
                                                       FLT_EPSILON};
static const struct division_limits double_division = {0x1p128, DBL_MIN, 0x1p768, 0x1p-969,
                                                       DBL_EPSILON};

// The power of two that the exponent field stands for, were it not special for denormals.
ALWAYS_INLINE double binade_of(double value, const struct division_limits *limits)
{
    double binade = double_from_bits(double_bits(value) & F64_EXPONENT);
    return binade < limits->smallest_normal ? limits->smallest_normal / 2 : binade;
}

// `value` is one of the other two. `changes_quotient` is set when only one of them is scaled.
ALWAYS_INLINE double division_scale(double value, double denominator, double numerator,
                                    const struct division_limits *limits, bool *changes_quotient)
{
    double n = fabs(numerator), d = fabs(denominator), up = limits->scale, down = 1 / up;
    bool is_large = binade_of(n, limits) >= binade_of(d, limits) * limits->large_ratio;
    bool is_denormal = n / limits->smallest_normal < d;
    bool reciprocal_is_denormal = d > 1 / limits->smallest_normal;
    bool has_zero = (n == 0) | (d == 0);

    // From the weakest rule to the strongest.
    double both = (n < limits->tiny_numerator) | (d < limits->smallest_normal) ? up : 1;
    double factor = reciprocal_is_denormal ? down : both;
    double if_denominator_shrinks = value == denominator ? down : 1;
    double if_numerator_grows = value == numerator ? up : 1;
    double if_denominator_grows = value == denominator ? up : 1;
    double if_denormal = reciprocal_is_denormal ? if_denominator_shrinks : if_numerator_grows;
    factor = is_denormal ? if_denormal : factor;
    factor = is_large ? if_denominator_grows : factor;
    *changes_quotient = (is_large | is_denormal) & !has_zero;
    return has_zero ? -NAN : value * factor;
}

#ifdef __x86_64__
typedef __float128 quadruple;
#else
typedef long double quadruple;
#endif

// The result is so wide that only the caller rounds it, denormal or not. The size of the scaled
// quotient `c` shows which way it was moved.
static __attribute__((noinline)) quadruple unscaled_fma(double a, double b, double c,
                                                        const struct division_limits *limits)
{
    return ((quadruple)a * b + c) * (fabs(c) >= 1 ? limits->scale : 1 / limits->scale);
}

ALWAYS_INLINE double division_fixup(double quotient, double denominator, double numerator,
                                    const struct division_limits *limits)
{
    double n = fabs(numerator), d = fabs(denominator);
    // Less than half of the smallest denormal.
    bool underflows = n / limits->smallest_normal / limits->epsilon * 2 < d;
    double size = isnan(quotient) ? INFINITY : fabs(quotient);
    size = underflows | (d == INFINITY) | (n == 0) ? 0 : size;
    size = (d == 0) | (n == INFINITY) ? INFINITY : size;
    double result = size * copysign(1, numerator) * copysign(1, denominator);
    result = (n == d) & ((d == 0) | (d == INFINITY)) ? -NAN : result;
    result = isnan(denominator) ? quiet_double(denominator) : result;
    return isnan(numerator) ? quiet_double(numerator) : result;
}
