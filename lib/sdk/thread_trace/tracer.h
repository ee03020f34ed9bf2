// What the two services have alike: a context's settings and callback for each GPU, the buffer, and
// the rule that one active context traces a GPU. Any thread may call these functions.
#pragma once

#include "sdk/core/device_service.h"
#include "sdk/thread_trace/trace_buffer.h"

// One GPU in one service. It is the first member of the service's own struct, and is never freed.
struct tracer {
    const rocprofiler_agent_t *gpu;
    struct device_service *service;
    rocprofiler_thread_trace_shader_data_callback_t receive;
    struct trace_settings settings;

    // For tracer.c, under its lock.
    struct trace_buffer *buffer; // NULL until there is something to trace
    bool is_active;
};

extern struct registry tracers;

// The first step of configuring. Fills in all but the service.
rocprofiler_status_t tracer_describe(struct tracer *tracer, rocprofiler_agent_id_t agent,
                                     const rocprofiler_thread_trace_parameter_t *parameters,
                                     size_t parameter_count,
                                     rocprofiler_thread_trace_shader_data_callback_t receive);

// The second. Adds a copy of the `size` bytes that begin with `tracer` to the context's service of
// that type, and starts it if the context is active.
rocprofiler_status_t tracer_add(struct context *context, const struct device_service_type *type,
                                const struct tracer *tracer, size_t size);

// Returns NULL if the service does not trace that GPU.
struct tracer *tracer_find(const struct device_service *service, const rocprofiler_agent_t *gpu);

// Gives the service all its GPUs, or CONTEXT_CONFLICT if another has one.
rocprofiler_status_t tracers_activate(struct device_service *service);
void tracers_deactivate(struct device_service *service);
bool tracer_is_active(const struct tracer *tracer);

// Returns its buffer, with a user for the caller; or NULL, which is counted.
struct trace_buffer *tracer_obtain_buffer(struct tracer *tracer);

// Runs the tool's callback on each stream.
void tracer_deliver(const struct tracer *tracer, const struct trace *trace,
                    rocprofiler_user_data_t user_data);

// These two give up buffers: those of a tool, and all, for a runtime that is about to stop.
void tracers_tool_finishing(struct tool *tool);
void tracers_detach(void);

void tracers_after_fork(void);
