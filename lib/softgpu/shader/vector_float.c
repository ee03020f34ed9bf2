// Turns each line of vector_float.def into a lane function and a row of the instruction set.
#include "softgpu/shader/division.h"
#include "softgpu/shader/vector_alu.h"

// Zero times anything, even an infinity or a NaN, is zero.
ALWAYS_INLINE float legacy_product(float a, float b)
{
    return (a == 0) | (b == 0) ? 0 : a * b;
}

static double mad_f16(float a, float b, float c)
{
    float product = half_to_float(half_from_double(a * b));
    return (double)(fabsf(product) < F16_SMALLEST_NORMAL ? copysignf(0, product) : product) + c;
}

// Denormal halves are zero in every mode.
static double dot_halves(uint32_t a, uint32_t b)
{
    return (double)half_to_float(flush_half(a)) * half_to_float(flush_half(b)) +
           (double)half_to_float(flush_half(a >> 16)) * half_to_float(flush_half(b >> 16));
}

// -0 is less than +0, and a NaN gives way to a number. In IEEE mode a signalling one does not.
ALWAYS_INLINE float min_f32(const struct vector_alu *alu, float a, float b)
{
    uint32_t x = float_bits(a), y = float_bits(b), excused = alu->mode & MODE_IEEE ? 0 : F32_QUIET;
    uint32_t least = isnan(a) ? y : (a < b) | isnan(b) ? x : y;
    least = a == b ? x | y : least;
    least = isnan(b) & !((y | excused) & F32_QUIET) ? y | F32_QUIET : least;
    least = isnan(a) & !((x | excused) & F32_QUIET) ? x | F32_QUIET : least;
    return float_from_bits(least);
}

ALWAYS_INLINE double min_f64(const struct vector_alu *alu, double a, double b)
{
    uint64_t x = double_bits(a), y = double_bits(b),
             excused = alu->mode & MODE_IEEE ? 0 : F64_QUIET;
    uint64_t least = isnan(a) ? y : (a < b) | isnan(b) ? x : y;
    least = a == b ? x | y : least;
    least = isnan(b) & !((y | excused) & F64_QUIET) ? y | F64_QUIET : least;
    least = isnan(a) & !((x | excused) & F64_QUIET) ? x | F64_QUIET : least;
    return double_from_bits(least);
}

ALWAYS_INLINE float max_f32(const struct vector_alu *alu, float a, float b)
{
    return -min_f32(alu, -a, -b);
}

static float min3(const struct vector_alu *alu, float a, float b, float c)
{
    return min_f32(alu, min_f32(alu, a, b), c);
}

static float median(const struct vector_alu *alu, float a, float b, float c)
{
    if (isnan(a) || isnan(b) || isnan(c))
        return min3(alu, a, b, c);
    float largest = -min3(alu, -a, -b, -c);
    return max_f32(alu, largest == a ? b : a, largest == a || largest == b ? c : b);
}

// Stays below 1 even when a tiny negative number would round up to it.
ALWAYS_INLINE double fraction(double value, unsigned mantissa_bits)
{
    double part = value - floor(value), most = 1 - 0.5 / (double)(UINT64_C(1) << mantissa_bits);
    return part > most ? most : part;
}

// For types narrower than a double, in which the product is exact.
ALWAYS_INLINE double scale_narrow(double value, int32_t exponent)
{
    enum {
        BEYOND_ANY_FLOAT = 512
    };
    exponent = exponent < -BEYOND_ANY_FLOAT ? -BEYOND_ANY_FLOAT : exponent;
    exponent = exponent > BEYOND_ANY_FLOAT ? BEYOND_ANY_FLOAT : exponent;
    return value * double_from_bits((uint64_t)(exponent + DBL_MAX_EXP - 1) << F64_MANTISSA_BITS);
}

static double mantissa_of(double value)
{
    int exponent;
    return frexp(value, &exponent);
}

static int exponent_of(double value)
{
    int exponent = 0;
    if (isfinite(value))
        frexp(value, &exponent);
    return exponent;
}

// Folding the angle into the first quadrant is exact, so zeros fall where they should.
static double sine_of_turns(double turns)
{
    if (turns == 0)
        return turns;
    double rest = turns - roundeven(turns), size = fabs(rest);
    double sine = sin(2 * M_PI * (size > 0.25 ? 0.5 - size : size));
    return isinf(turns) ? -NAN : sine == 0 ? 0 : copysign(sine, rest);
}

static double cosine_of_turns(double turns)
{
    return isinf(turns) ? -NAN : sine_of_turns(0.25 - fabs(turns - roundeven(turns)));
}

// 53 bits of 2/pi, from where they begin to matter in a product with `value`.
static double two_over_pi_segment(double value, unsigned segment)
{
    enum {
        KNOWN_BITS = 1201,
        FIRST_SKIPPING_EXPONENT = 1077,
        FIRST_SCALED_EXPONENT = 1968, // from here the segments would be denormal
        SCALE = 128,
    };
    static const uint64_t two_over_pi[] = {
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
        0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
        0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
        0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
        0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000, 0,
    };
    int exponent = field(double_bits(value), 62, F64_MANTISSA_BITS);
    int skipped = (int)segment * DBL_MANT_DIG +
                  (exponent > FIRST_SKIPPING_EXPONENT ? exponent - FIRST_SKIPPING_EXPONENT : 0);
    if (skipped >= KNOWN_BITS)
        return 0;
    const uint64_t *words = &two_over_pi[skipped / 64];
    uint64_t bits =
        ((unsigned __int128)words[0] << 64 | words[1]) << skipped % 64 >> (128 - DBL_MANT_DIG);
    return ldexp((double)bits,
                 -DBL_MANT_DIG - skipped + (exponent >= FIRST_SCALED_EXPONENT ? SCALE : 0));
}

ALWAYS_INLINE int32_t to_int32(double value)
{
    return (int32_t)confine(value, INT32_MIN, INT32_MAX);
}

static int32_t to_snorm16(double value)
{
    return (int32_t)roundeven(confine(value, -1, 1) * INT16_MAX);
}

static int32_t to_unorm16(double value)
{
    return (int32_t)roundeven(confine(value, 0, 1) * UINT16_MAX);
}

static uint32_t insert_byte(float value, uint32_t place, uint32_t others)
{
    unsigned offset = place % 4 * 8;
    return (others & ~(0xffU << offset)) | (uint32_t)roundeven(confine(value, 0, UINT8_MAX))
                                               << offset;
}

struct cube_point {
    float face, s, t, major;
};

static struct cube_point cube_point(float x, float y, float z)
{
    enum {
        FACE_X = 0,
        FACE_Y = 2,
        FACE_Z = 4
    }; // the negative face follows each
    if (fabsf(z) >= fabsf(x) && fabsf(z) >= fabsf(y))
        return (struct cube_point){FACE_Z + (z < 0), z < 0 ? -x : x, -y, z};
    if (fabsf(y) >= fabsf(x))
        return (struct cube_point){FACE_Y + (y < 0), x, y < 0 ? -z : z, y};
    return (struct cube_point){FACE_X + (x < 0), x < 0 ? z : -z, -y, x};
}

#define VALU(encoding, number, name, D, A, B, C, flags, value) \
    LANE_FUNCTION(name, D, A, B, C, flags, value)
#define VDOT VALU
#define VMIX VALU
#include "softgpu/shader/vector_float.def"
#undef VALU
#undef VDOT
#undef VMIX

// clang-format off
#define VALU(encoding, number, name, D, A, B, C, flags, value) \
    VECTOR_ROW(encoding, number, name, D, A, B, C, flags, NULL)
#define VDOT(encoding, number, name, D, A, B, C, flags, value) \
    {#name, encoding, number, D, {A, B, C}, flags, vector_execute_dot, .compute = (name)},
#define VMIX(encoding, number, name, D, A, B, C, flags, value) \
    {#name, encoding, number, D, {A, B, C}, flags, vector_execute_mixed, .compute = (name)},
// clang-format on

const struct opcode vector_float_opcodes[] = {
#include "softgpu/shader/vector_float.def"
    {0},
};
