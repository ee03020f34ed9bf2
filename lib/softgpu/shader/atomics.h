// The functions that atomics.def describes, named atomic_op_NAME.
#pragma once

#include "softgpu/shader/opcode.h"

#define ATOMIC(name, type, value) atomic_function atomic_op_##name;
#include "softgpu/shader/atomics.def"
#undef ATOMIC
