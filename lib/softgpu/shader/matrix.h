// The shape of a matrix instruction. For each of its blocks it computes D = A * B + C, in which A
// has `side` rows and `depth` columns, and C and D are square.
#pragma once

#include <stdint.h>

// The type of A and B. C and D are 32 bits wide, but for MATRIX_F64.
enum matrix_input {
    MATRIX_I8,
    MATRIX_F16,
    MATRIX_BF16,
    MATRIX_F32,
    MATRIX_F64,
};

struct matrix_shape {
    uint8_t side, depth, blocks;
    uint8_t input;  // an enum matrix_input
    uint8_t cycles; // for which it occupies a matrix core
};

// Multiplications and additions.
static inline unsigned matrix_operations(const struct matrix_shape *shape)
{
    return 2U * shape->side * shape->side * shape->depth * shape->blocks;
}
