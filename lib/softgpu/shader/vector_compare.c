// v_cmp and v_cmpx: every condition, for every type.
#include "softgpu/shader/vector_alu.h"

// X is given the type's first opcode, suffix and operand type, then a condition's place and test.
// clang-format off
#define INTEGER_CONDITIONS(X, ...)      \
    X(__VA_ARGS__, 0, f, false)         \
    X(__VA_ARGS__, 1, lt, a < b)        \
    X(__VA_ARGS__, 2, eq, a == b)       \
    X(__VA_ARGS__, 3, le, a <= b)       \
    X(__VA_ARGS__, 4, gt, a > b)        \
    X(__VA_ARGS__, 5, ne, a != b)       \
    X(__VA_ARGS__, 6, ge, a >= b)       \
    X(__VA_ARGS__, 7, t, true)

#define FLOAT_CONDITIONS(X, ...)                     \
    X(__VA_ARGS__, 0, f, false)                      \
    X(__VA_ARGS__, 1, lt, a < b)                     \
    X(__VA_ARGS__, 2, eq, a == b)                    \
    X(__VA_ARGS__, 3, le, a <= b)                    \
    X(__VA_ARGS__, 4, gt, a > b)                     \
    X(__VA_ARGS__, 5, lg, islessgreater(a, b))       \
    X(__VA_ARGS__, 6, ge, a >= b)                    \
    X(__VA_ARGS__, 7, o, !isunordered(a, b))         \
    X(__VA_ARGS__, 8, u, isunordered(a, b))          \
    X(__VA_ARGS__, 9, nge, !(a >= b))                \
    X(__VA_ARGS__, 10, nlg, !islessgreater(a, b))    \
    X(__VA_ARGS__, 11, ngt, !(a > b))                \
    X(__VA_ARGS__, 12, nle, !(a <= b))               \
    X(__VA_ARGS__, 13, neq, a != b)                  \
    X(__VA_ARGS__, 14, nlt, !(a < b))                \
    X(__VA_ARGS__, 15, tru, true)

#define COMPARISONS(X)                   \
    FLOAT_CONDITIONS(X, 32, f16, F16)    \
    FLOAT_CONDITIONS(X, 64, f32, F32)    \
    FLOAT_CONDITIONS(X, 96, f64, F64)    \
    INTEGER_CONDITIONS(X, 160, i16, I16) \
    INTEGER_CONDITIONS(X, 168, u16, U16) \
    INTEGER_CONDITIONS(X, 192, i32, I32) \
    INTEGER_CONDITIONS(X, 200, u32, U32) \
    INTEGER_CONDITIONS(X, 224, i64, I64) \
    INTEGER_CONDITIONS(X, 232, u64, U64)
// clang-format on

enum {
    CMPX_DISTANCE = 16
}; // from the opcode of a v_cmp to that of its v_cmpx

// The bits of v_cmp_class's second source. The negative classes mirror the positive ones.
enum {
    CLASS_SIGNALLING_NAN,
    CLASS_QUIET_NAN,
    CLASS_POSITIVE_ZERO = 6,
    CLASS_POSITIVE_DENORMAL,
    CLASS_POSITIVE_NORMAL,
    CLASS_POSITIVE_INFINITY,
};

// `top` has the number's sign in bit 31, and in bit 0 whether anything was cut off below.
ALWAYS_INLINE bool is_in_class(uint32_t top, unsigned exponent_bits, uint32_t classes)
{
    uint32_t magnitude = top & ~F32_SIGN, smallest_normal = F32_SIGN >> exponent_bits;
    uint32_t infinity = F32_SIGN - smallest_normal;
    uint32_t rank = (magnitude > 0) + (magnitude >= smallest_normal) + (magnitude == infinity);
    uint32_t found = top & F32_SIGN ? CLASS_POSITIVE_ZERO - 1 - rank : CLASS_POSITIVE_ZERO + rank;
    if (magnitude > infinity)
        found = magnitude & smallest_normal >> 1 ? CLASS_QUIET_NAN : CLASS_SIGNALLING_NAN;
    return classes >> found & 1;
}

LANE_FUNCTION(class_f16, MASK, U16, U32, NONE, 0, is_in_class(a << 16, 5, b))
LANE_FUNCTION(class_f32, MASK, U32, U32, NONE, 0, is_in_class(a, 8, b))
LANE_FUNCTION(class_f64, MASK, U64, U32, NONE, 0, is_in_class(a >> 32 | ((uint32_t)a != 0), 11, b))

#define FUNCTION(first, suffix, type, place, condition, test) \
    LANE_FUNCTION(condition##_##suffix, MASK, type, type, NONE, 0, test)
COMPARISONS(FUNCTION)

#define ROW(prefix, name, number, A, B, flags) \
    {#prefix #name, VOPC, number, MASK, {A, B}, flags, vector_execute, .compute = (name)},
#define ROWS(first, suffix, type, place, condition, test)               \
    ROW(v_cmp_, condition##_##suffix, (first) + (place), type, type, 0) \
    ROW(v_cmpx_, condition##_##suffix, (first) + (place) + CMPX_DISTANCE, type, type, WRITES_EXEC)

// clang-format off
const struct opcode vector_compare_opcodes[] = {
    ROW(v_cmp_, class_f32, 16, F32, U32, KEEPS_DENORMS)
    ROW(v_cmpx_, class_f32, 17, F32, U32, KEEPS_DENORMS | WRITES_EXEC)
    ROW(v_cmp_, class_f64, 18, F64, U32, KEEPS_DENORMS)
    ROW(v_cmpx_, class_f64, 19, F64, U32, KEEPS_DENORMS | WRITES_EXEC)
    ROW(v_cmp_, class_f16, 20, F16, U32, KEEPS_DENORMS)
    ROW(v_cmpx_, class_f16, 21, F16, U32, KEEPS_DENORMS | WRITES_EXEC)
    COMPARISONS(ROWS)
    {0},
};
// clang-format on
