// The calling thread's account of why a counter function refused its input.
#pragma once

#include <rocprofiler/fwd.h>

// Logs the message, keeps it for rocprofiler_ext_get_counter_error, and returns `status`.
rocprofiler_status_t counter_error(rocprofiler_status_t status, const char *format, ...)
    __attribute__((format(printf, 2, 3), cold));

void counter_error_clear(void);

static inline rocprofiler_status_t counter_out_of_memory(void)
{
    counter_error(ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES, "out of memory for counters");
    return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}
