// How long the SDK lets one kernel keep others waiting.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BOUND_VARIABLE "ROCPROFILER_ALONE_TIMEOUT_MS"

// Starts the wait that `deadline` is for, unless it is under way: 0 means that it is not. Call
// under the settling lock.
bool has_waited_for_bound(uint64_t *deadline);
