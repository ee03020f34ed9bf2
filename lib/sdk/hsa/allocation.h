// Tracing the HSA runtime's allocations and frees.
#pragma once

#include "sdk/hsa/runtime.h"

extern const struct hook allocation_hooks[];
