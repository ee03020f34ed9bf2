// Rows of the instruction set.
#include "softgpu/shader/opcode.h"

const struct opcode lds_opcodes[] = {{0}};
