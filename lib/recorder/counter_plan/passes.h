// A request, looked up on each GPU and divided among passes.
#pragma once

#include "recorder/counter_plan/gpus.h"

struct gpu_passes {
    const rocprofiler_agent_v0_t *gpu;
    ARRAY_OF(counter_array) passes; // none is empty
};
typedef ARRAY_OF(struct gpu_passes) counter_plan;

// Gives every GPU the fewest passes for each group in turn. A counter that cannot be collected gets
// one complaint for each architecture and is left out. Returns false when memory runs out.
bool passes_plan(counter_plan *plan, const struct counter_request *request,
                 complaint_function *complain);

void passes_free(counter_plan *plan);

bool counters_hold(const counter_array *counters, rocprofiler_counter_id_t counter);
