// Rows of the instruction set.
#include "softgpu/shader/opcode.h"

const struct opcode buffer_opcodes[] = {{0}};
