// Rows of the instruction set.
#include "softgpu/shader/opcode.h"

const struct opcode vector_float_opcodes[] = {{0}};
