// The device memory that a trace is written to, with the packets that start and stop it.
//
// A GPU makes one trace at a time, and that is read before it starts the next. So one buffer serves
// all of a tracer's traces. The host reads only the part that the GPU has written.
#pragma once

#include "base/array.h"
#include "sdk/programming/readback.h"
#include "sdk/thread_trace/settings.h"

#include <stdatomic.h>

struct trace_buffer {
    const rocprofiler_agent_t *gpu;
    aqlprofile_packet_t start, stop; // with headers, and no signal
    atomic_bool is_stale;            // its runtime has stopped, and its memory is left to that

    // For trace_buffer.c.
    aqlprofile_handle_t handle;
    _Atomic size_t users;
    size_t blocks; // that aqlprofile has
    bool may_free, has_copy_failed;
    void *device_memory; // NULL if the trace is written to the host's memory
    size_t device_size;
    struct readback readback;
};

// For a running runtime. It has one user. Returns NULL, which is counted, on failure.
struct trace_buffer *trace_buffer_create(const rocprofiler_agent_t *gpu,
                                         const struct trace_settings *settings);

// Any thread may call these two.
void trace_buffer_retain(struct trace_buffer *buffer);
void trace_buffer_release(struct trace_buffer *buffer);

struct trace_stream {
    uint32_t shader_engine;
    void *data;
    size_t size;
};

// A zeroed one is empty.
struct trace {
    ARRAY_OF(struct trace_stream) streams;
    size_t size; // of them all
    bool is_incomplete;
};

// Copies out the last trace, once the stop packet has run. It waits, with a bound. One thread
// reads a buffer at a time. What is lost or cut short is counted.
void trace_buffer_read(struct trace_buffer *buffer, struct trace *trace);

void trace_free(struct trace *trace);

// For a trace that was asked for and cannot be had, because a GPU or its runtime has stopped.
void trace_count_lost(void);
