// Wraps the kernel in a code object of version 4, which ROCm 5, 6 and 7 all load.
#pragma once

#include "kernel.h"

#include <stddef.h>

// Returns the ELF file, which lasts until the next call.
const void *code_object_of(const struct kernel *kernel, size_t *size);
