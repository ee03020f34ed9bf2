// The samples' way with a status: say what went wrong, and let the program run on.
#pragma once

#include <rocprofiler-sdk/rocprofiler.h>

#include <stdio.h>

#define CHECK(call) check(call, #call)

static inline void check(rocprofiler_status_t status, const char *call)
{
    if (status != ROCPROFILER_STATUS_SUCCESS)
        fprintf(stderr, "%s: %s\n", call, rocprofiler_get_status_string(status));
}
