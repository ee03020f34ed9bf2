// A tool's thread-trace parameters, checked against one GPU and put as aqlprofile takes them.
#pragma once

#include "sdk/aqlprofile/aqlprofile.h"

#include <rocprofiler/experimental/thread-trace/core.h>

enum {
    MOST_TRACE_COUNTERS = 8,
    MOST_OTHER_PARAMETERS = 6,
};

struct trace_settings {
    aqlprofile_att_parameter_t parameters[MOST_OTHER_PARAMETERS + MOST_TRACE_COUNTERS];
    uint32_t parameter_count;
    bool samples_counters, serializes_all;
};

// Each refusal comes with a warning that names its cause.
rocprofiler_status_t trace_settings_read(const rocprofiler_agent_t *gpu,
                                         const rocprofiler_thread_trace_parameter_t *parameters,
                                         size_t count, struct trace_settings *settings);
