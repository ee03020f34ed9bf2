// The settings of thread trace, which both the launcher and the recorder read.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    THREAD_TRACE_PROBLEM_MAX = 320,
    THREAD_TRACE_COUNTERS_MAX = 8,
    THREAD_TRACE_COUNTER_NAME_MAX = 128,
    THREAD_TRACE_GPUS_MAX = 256,
    THREAD_TRACE_ALL_SIMDS = 0xf,
};

struct thread_trace_request {
    uint64_t target_cu, simd_select, buffer_size, shader_engine_mask;
    uint64_t counter_period; // 0 if none is sampled
    bool serializes_all;

    struct thread_trace_counter {
        char name[THREAD_TRACE_COUNTER_NAME_MAX];
        uint64_t simd_mask;
    } counters[THREAD_TRACE_COUNTERS_MAX];
    size_t counter_count;

    bool names_gpus; // otherwise all are traced
    bool is_named[THREAD_TRACE_GPUS_MAX];
};

bool thread_trace_is_requested(void);

// Returns false, with a sentence in `problem`, if a variable is malformed. Limits that depend on
// the GPU are left to the SDK.
bool thread_trace_request_read(struct thread_trace_request *request,
                               char problem[THREAD_TRACE_PROBLEM_MAX]);
