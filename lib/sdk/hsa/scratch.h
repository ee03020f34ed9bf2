// Tracing the scratch memory that the runtime gives to queues and takes back.
#pragma once

#include <stddef.h>

// Takes the slots of the runtime's table of tool events. ROCm 5 has none.
void scratch_attach(void **slots, size_t count);

// Counts it as unsupported, once, if a context wants these events of a runtime that has none.
void scratch_check_support(void);
