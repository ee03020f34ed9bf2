// Turns each line of vector_integer.def into a lane function and a row of the instruction set.
#include "softgpu/shader/vector_alu.h"

#include <stdlib.h>
#include <sys/param.h>

#define MEDIAN(a, b, c) MAX(MIN(a, b), MIN(MAX(a, b), c))
#define saturate_U16(value) saturate(value, 0, UINT16_MAX)
#define saturate_I16(value) saturate(value, INT16_MIN, INT16_MAX)
#define saturate_U32(value) saturate(value, 0, UINT32_MAX)
#define saturate_I32(value) saturate(value, INT32_MIN, INT32_MAX)
// A 64-bit value has wrapped already, and `flag` is the bit above it.
#define saturate_U64(value) unwrap_unsigned(value, &flag)
#define saturate_I64(value) unwrap_signed(value, &flag)

// Carries and 64-bit shifts are worked out in 32-bit pieces, which is how they vectorise.
ALWAYS_INLINE int64_t add(uint32_t a, uint32_t b, uint32_t carry_in, bool *carry)
{
    *carry = (a + b < a) | (a + b + carry_in < carry_in);
    return (int64_t)a + b + carry_in;
}

ALWAYS_INLINE int64_t subtract(uint32_t a, uint32_t b, uint32_t borrow_in, bool *borrow)
{
    *borrow = (a < b) | (a - b < borrow_in);
    return (int64_t)a - b - borrow_in;
}

// The count is below 32.
ALWAYS_INLINE uint32_t funnel_right(uint32_t low, uint32_t high, uint32_t count)
{
    return low >> count | high << 1 << (31 - count);
}

ALWAYS_INLINE struct dword_pair shift_left(struct dword_pair value, uint32_t count)
{
    uint32_t low = value.low << count % 32;
    uint32_t high = value.high << count % 32 | value.low >> 1 >> (31 - count % 32);
    return (struct dword_pair){count & 32 ? 0 : low, count & 32 ? low : high};
}

// `fill` is the dword that comes in from above.
ALWAYS_INLINE struct dword_pair shift_right(struct dword_pair value, uint32_t count, uint32_t fill)
{
    uint32_t low = funnel_right(value.low, value.high, count % 32);
    uint32_t high = funnel_right(value.high, fill, count % 32);
    return (struct dword_pair){count & 32 ? high : low, count & 32 ? fill : high};
}

ALWAYS_INLINE int64_t product_u24(uint32_t a, uint32_t b)
{
    return (int64_t)((uint64_t)(a << 8 >> 8) * (b << 8 >> 8));
}

ALWAYS_INLINE int64_t product_i24(uint32_t a, uint32_t b)
{
    return (int64_t)((int32_t)(a << 8) >> 8) * ((int32_t)(b << 8) >> 8);
}

// In these two, the second result is bit 64 of the exact sum.
ALWAYS_INLINE uint64_t mad_u64(uint32_t a, uint32_t b, uint64_t c, bool *carry)
{
    uint64_t product = (uint64_t)a * b, sum = product + c;
    *carry = (uint32_t)(((product & c) | ((product | c) & ~sum)) >> 32) >> 31;
    return sum;
}

ALWAYS_INLINE uint64_t mad_i64(int32_t a, int32_t b, int64_t c, bool *sign)
{
    uint64_t product = (int64_t)a * b, sum = product + c;
    *sign = (uint32_t)(((product & c) | ((product | c) & sum)) >> 32) >> 31;
    return sum;
}

ALWAYS_INLINE uint64_t unwrap_unsigned(uint64_t sum, const bool *carry)
{
    return *carry ? UINT64_MAX : sum;
}

ALWAYS_INLINE uint64_t unwrap_signed(uint64_t sum, const bool *sign)
{
    return sum >> 63 == *sign ? sum : (uint64_t)(*sign ? INT64_MIN : INT64_MAX);
}

ALWAYS_INLINE uint32_t count_bits(uint32_t value)
{
    value -= value >> 1 & 0x55555555;
    value = (value & 0x33333333) + (value >> 2 & 0x33333333);
    value = (value + (value >> 4)) & 0x0f0f0f0f;
    value += value >> 8;
    return (value + (value >> 16)) & 0x3f;
}

ALWAYS_INLINE uint32_t count_bits_below(uint32_t value, int position)
{
    return count_bits(value & (uint32_t)low_bits(MAX(position, 0)));
}

static uint32_t permute_bytes(uint64_t bytes, uint32_t selectors)
{
    enum {
        FIRST_SIGN = 8,
        ZERO = 12
    };
    uint32_t result = 0;
    for (unsigned offset = 0; offset < 32; offset += 8) {
        unsigned selector = field(selectors, offset + 7, offset);
        uint8_t byte = selector == ZERO ? 0 : UINT8_MAX;
        if (selector < FIRST_SIGN)
            byte = bytes >> 8 * selector;
        else if (selector < ZERO)
            byte = -bit(bytes, 16 * (selector - FIRST_SIGN) + 15);
        result |= (uint32_t)byte << offset;
    }
    return result;
}

// If `masked`, elements that are zero in the reference do not count.
static int64_t differences(uint32_t values, uint32_t reference, unsigned width, bool masked)
{
    int64_t sum = 0;
    for (unsigned low = 0; low < 32; low += width) {
        int64_t wanted = field(reference, low + width - 1, low);
        if (wanted || !masked)
            sum += llabs(field(values, low + width - 1, low) - wanted);
    }
    return sum;
}

// Compares the reference with four windows, a byte apart, and adds to four sums of that width.
static unsigned __int128 sliding_differences(uint64_t values, uint32_t reference,
                                             unsigned __int128 sums, unsigned width, bool masked)
{
    unsigned __int128 result = 0;
    for (unsigned i = 0; i < 4; i++) {
        uint64_t sum =
            (uint64_t)(sums >> width * i) + differences(values >> 8 * i, reference, 8, masked);
        result |= (unsigned __int128)(sum & low_bits(width)) << width * i;
    }
    return result;
}

static uint32_t average_bytes(uint32_t a, uint32_t b, uint32_t round_up)
{
    uint32_t result = 0;
    for (unsigned low = 0; low < 32; low += 8)
        result |= (field(a, low + 7, low) + field(b, low + 7, low) + bit(round_up, low)) / 2 << low;
    return result;
}

static int64_t dot(uint32_t a, uint32_t b, unsigned width, bool is_signed)
{
    int64_t sum = 0;
    for (unsigned low = 0; low < 32; low += width)
        sum += is_signed ? sign_extend(a >> low, width) * sign_extend(b >> low, width)
                         : (int64_t)field(a, low + width - 1, low) * field(b, low + width - 1, low);
    return sum;
}

#define VALU(encoding, number, name, D, A, B, C, flags, value) \
    LANE_FUNCTION(name, D, A, B, C, flags, value)
#define VSAT(encoding, number, name, D, A, B, C, flags, value) \
    LANE_FUNCTION(name, D, A, B, C, flags, value)              \
    LANE_FUNCTION(name##_saturated, D, A, B, C, (flags) | COSTLY, saturate_##D(value))
#define VDOT VSAT
#include "softgpu/shader/vector_integer.def"
#undef VALU
#undef VSAT
#undef VDOT

#define VALU(encoding, number, name, D, A, B, C, flags, value) \
    VECTOR_ROW(encoding, number, name, D, A, B, C, flags, NULL)
#define VSAT(encoding, number, name, D, A, B, C, flags, value) \
    VECTOR_ROW(encoding, number, name, D, A, B, C, flags, name##_saturated)
#define VDOT(encoding, number, name, D, A, B, C, flags, value) \
    {                                                          \
        #name,                                                 \
        encoding,                                              \
        number,                                                \
        D,                                                     \
        {A, B, C},                                             \
        flags,                                                 \
        vector_execute_dot,                                    \
        .compute = (name),                                     \
        name##_saturated},

const struct opcode vector_integer_opcodes[] = {
#include "softgpu/shader/vector_integer.def"
    {0},
};
