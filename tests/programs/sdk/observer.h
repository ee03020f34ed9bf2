// Lets a test program trace itself, and look at the records as it runs.
#pragma once

#include "scenario.h"

#include <rocprofiler-sdk/rocprofiler.h>

#define SDK(call) CHECK_EQUAL(call, ROCPROFILER_STATUS_SUCCESS)

ROCPROFILER_EXTERN_C_INIT

enum {
    MOST_RECORDS = 1 << 16
};

typedef rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch_record;
typedef rocprofiler_buffer_tracing_memory_copy_record_t copy_record;
typedef rocprofiler_buffer_tracing_hip_api_record_t call_record;

// Valid after `flush`. The runtime's own kernels are left out.
extern struct seen {
    rocprofiler_context_id_t context;
    size_t dispatch_count, copy_count;
    dispatch_record dispatches[MOST_RECORDS];
    copy_record copies[MOST_RECORDS];
} seen;

// Starts a context that records dispatches, copies and HIP calls.
void observe(void);
void flush(void);

const char *name_of(const dispatch_record *dispatch);

// The HIP call with this correlation id, or NULL.
const call_record *call_with_id(uint64_t id);

// Among the agents of its type.
int position_of(rocprofiler_agent_id_t agent);

// The sum of the SDK's counts of what it dropped or could not trace.
uint64_t lost_events(void);

ROCPROFILER_EXTERN_C_FINI
