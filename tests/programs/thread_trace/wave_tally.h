// Lets a test program trace its own kernels on every engine, and count the waves in the traces. It
// uses the context and GPUs of tally.h.
#pragma once

#include "tally.h"

#include <rocprofiler-sdk/experimental/thread_trace.h>

#define PARAMETER(name) ROCPROFILER_THREAD_TRACE_PARAMETER_##name

ROCPROFILER_EXTERN_C_INIT

enum {
    MOST_TRACES = 1 << 10 // kernels with a higher id are left alone
};

// What came with one value of the user data. For a kernel, that is its external id, or else its
// dispatch id.
struct traced {
    rocprofiler_agent_id_t gpu;
    uint64_t streams, waves;
};

// Valid after `await_traces`.
extern struct traced traces[MOST_TRACES];

// If set, it runs at the start of each callback for a stream.
extern void (*before_each_stream)(void);

// These configure one GPU. `extra` may be NULL.
rocprofiler_status_t trace_dispatches(rocprofiler_context_id_t context, size_t gpu,
                                      const rocprofiler_thread_trace_parameter_t *extra,
                                      size_t extra_count);
rocprofiler_status_t trace_device(rocprofiler_context_id_t context, size_t gpu, uint64_t user_data,
                                  const rocprofiler_thread_trace_parameter_t *extra,
                                  size_t extra_count);

// Makes the context, and traces the dispatches of every GPU.
void start_tracing(void);

// The two parameters that sample SQ_WAVES.
const rocprofiler_thread_trace_parameter_t *sampled_counter(void);

rocprofiler_context_id_t new_context(void);

// Waits until so many have come in all, and requires that no more have.
void await_traces(size_t count);

void check_trace(uint64_t user_data, size_t gpu, uint64_t waves);

ROCPROFILER_EXTERN_C_FINI
