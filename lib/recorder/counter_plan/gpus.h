// The machine's GPUs and their counters, as the SDK's public interface gives them.
#pragma once

#include "recorder/counter_plan/request.h"

#include <rocprofiler/agent.h>
#include <rocprofiler/counters.h>

typedef ARRAY_OF(const rocprofiler_agent_v0_t *) gpu_array;
typedef ARRAY_OF(rocprofiler_counter_id_t) counter_array;

// Adds the definitions that the environment holds, if any. Returns false, having complained, if the
// SDK refuses them.
bool load_extra_counters(complaint_function *complain);

// These two return false when memory runs out. A GPU of an unknown architecture has no counters.
bool list_gpus(gpu_array *gpus);
bool list_counters(const rocprofiler_agent_v0_t *gpu, counter_array *counters);

const char *counter_name(rocprofiler_counter_id_t counter);

// Why the last counter function of this thread returned `status`.
const char *counter_failure(rocprofiler_status_t status);

// Says that the GPU has no such counter, and which names are near it.
void complain_of_name(const rocprofiler_agent_v0_t *gpu, const char *name,
                      complaint_function *complain);
