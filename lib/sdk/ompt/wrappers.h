// What the generated callbacks for the OpenMP runtime use, and what they define.
#pragma once

#include "sdk/ompt/events.h"

// Indexed by operation. The function is NULL for callback_functions, which is no runtime's event.
extern const struct openmp_callback {
    ompt_callbacks_t event;
    ompt_callback_t function;
} openmp_callbacks[ROCPROFILER_OMPT_ID_LAST];
