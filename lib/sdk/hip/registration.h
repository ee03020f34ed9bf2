// Noting the kernels that the compiler's code registers with HIP, whether or not anyone listens.
#pragma once

#include "sdk/core/table.h"

extern const struct hook registration_hooks[];
