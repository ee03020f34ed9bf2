// What fits one pass.
#pragma once

#include "sdk/counter_model/catalog.h"

// Gives EXCEEDS_HW_LIMIT, with a counter_error about `subject` that names the block.
rocprofiler_status_t pass_check(const struct event_set *events, const char *subject);
