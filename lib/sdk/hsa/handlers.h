// The program's signal handlers, through which HIP's stream callbacks run too. One may tell the
// program that a kernel has ended, so by then a storage buffer must have that, as after a wait.
#pragma once

#include "sdk/hsa/runtime.h"

extern const struct hook handler_hooks[];

void handlers_after_fork(void);
