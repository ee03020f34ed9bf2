// The class of a vector ALU instruction, by its operation and its type.
#pragma once

#include "softgpu/perf/totals.h"
#include "softgpu/shader/opcode.h"

// One of CU_ADD_F16 to CU_OTHER_VALU. From any thread.
enum unit_quantity valu_class(const struct opcode *opcode);

static inline bool is_transcendental(enum unit_quantity class)
{
    return class == CU_TRANS_F16 || class == CU_TRANS_F32 || class == CU_TRANS_F64;
}

// Where the operations of a class of matrix instructions are counted.
static inline enum unit_quantity mops_quantity(enum unit_quantity class)
{
    return CU_MOPS_I8 + (class - CU_MFMA_I8);
}

// A matrix instruction's operations, in the unit of the counters.
static inline unsigned mops_of(const struct opcode *opcode)
{
    enum {
        OPERATIONS_PER_MOP = 512
    };
    return matrix_operations(&opcode->matrix) / OPERATIONS_PER_MOP;
}
