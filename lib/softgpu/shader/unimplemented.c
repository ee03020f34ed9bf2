// Rows of the instruction set.
#include "softgpu/shader/opcode.h"

const struct opcode unimplemented_opcodes[] = {{0}};
