// The driver's half of sampling: what a GPU offers, and reserving it. Any thread may call these.
// What is not SUCCESS has been logged, with the way out.
#pragma once

#include <rocprofiler/pc_sampling.h>

#include <stdbool.h>

// A way to sample, with its interval.
struct choice {
    rocprofiler_pc_sampling_method_t method;
    rocprofiler_pc_sampling_unit_t unit;
    uint64_t interval;
};

enum {
    MOST_OFFERS = 16
};

struct offers {
    rocprofiler_pc_sampling_configuration_t items[MOST_OFFERS];
    size_t count;
    bool is_in_use; // by any process; then these are the ways in which it is used
};

// Those that the driver is known to do safely, and whose samples we can read. A refusal is routine
// here, and is logged as information.
rocprofiler_status_t driver_query(const rocprofiler_agent_t *gpu, struct offers *offers);

// The reservation lasts until it is destroyed, here or by the runtime, or the process ends.
rocprofiler_status_t driver_reserve(const rocprofiler_agent_t *gpu, struct choice choice,
                                    uint32_t *trace_id);
void driver_unreserve(const rocprofiler_agent_t *gpu, uint32_t trace_id);
