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
