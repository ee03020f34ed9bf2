// The families that make up the instruction set.
#include "softgpu/shader/opcode.h"

#include <stddef.h>

const struct opcode *const instruction_set[] = {
    scalar_alu_opcodes,
    program_control_opcodes,
    scalar_memory_opcodes,
    global_wave_sync_opcodes,
    vector_integer_opcodes,
    vector_float_opcodes,
    vector_compare_opcodes,
    matrix_opcodes,
    cross_lane_opcodes,
    lds_opcodes,
    flat_opcodes,
    buffer_opcodes,
    image_opcodes,
    unimplemented_opcodes,
    NULL,
};
