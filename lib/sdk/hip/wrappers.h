// What the generated wrappers of HIP's tables use, and what they define.
#pragma once

#include "model/function_types.h"
#include "sdk/core/call.h"
#include "sdk/core/table.h"
#include "sdk/core/tools.h"
#include "sdk/hip/streams.h"

extern void *const hip_runtime_wrappers[], *const hip_compiler_wrappers[];

// HIP implements some of its functions by calling others, which are not the program's calls.
static __attribute__((noinline, unused)) bool is_inside_hip(const struct call *outer)
{
    const struct domain *domain = outer->event.listeners->domain;
    return domain == &domains[DOMAIN_HIP_GRAPH] ||
           (outer->is_in_runtime && domain->runtime == RUNTIME_HIP);
}

static inline __attribute__((always_inline)) const struct listeners *
hip_call_listeners(unsigned index)
{
    const struct listeners *listeners = call_listeners(index);
    const struct call *outer = listeners ? this_thread->call : NULL;
    return __builtin_expect(outer != NULL, 0) && is_inside_hip(outer) ? NULL : listeners;
}

static inline uint32_t stream_listener_count(const struct listeners *listeners)
{
    return listeners->stream_listeners ? listeners->stream_listeners->count : 0;
}

static __attribute__((noinline, unused)) void
surround_and_show_stream(const struct listeners *listeners, call_forwarder *forward, void *held,
                         void *payload, hipStream_t stream, bool null_is_per_thread)
{
    struct listener_state states[stream_listener_count(listeners) + 1];
    struct stream_use use;
    stream_use_begin(&use, listeners, states, stream, null_is_per_thread);
    listeners->steps.surround(listeners, forward, held, payload, use.data.stream_id.handle, NULL);
    stream_use_end(&use);
}

// Traces a call that names a stream, and neither creates nor destroys it.
static inline __attribute__((always_inline)) void
surround_with_stream(const struct listeners *listeners, call_forwarder *forward, void *held,
                     void *payload, hipStream_t stream, bool null_is_per_thread)
{
    if (listeners->stream_listeners ||
        (listeners->follows_streams && (stream || null_is_per_thread)))
        surround_and_show_stream(listeners, forward, held, payload, stream, null_is_per_thread);
    else
        listeners->steps.surround(listeners, forward, held, payload, 0, NULL);
}
