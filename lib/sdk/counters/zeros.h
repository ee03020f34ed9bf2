// Noticing that a GPU's counters do not count, and saying why that may be.
#pragma once

#include "sdk/counter_model/config.h"

// Looks at the values that a kernel's packets have read. Call under the settling lock.
void zeros_check(const struct counter_config *config, const uint64_t *raw);

// Reports the GPUs that have given nothing but zeros, now that no more is to be expected.
void zeros_conclude(void);

void zeros_after_fork(void);
