// Who asked for a piece of device work. A runtime may hand the work on later and from another
// thread, so this is taken at the first sight of it and kept until its event begins.
#pragma once

#include "sdk/core/call.h"

enum {
    // Listeners beyond these get the id that is pushed when the event begins.
    ORIGIN_EXTERNAL_IDS = 3
};

struct origin {
    const struct listeners *listeners;
    struct correlation correlation; // a share in the asking call's; the id is 0 if none is traced
    uint64_t ancestor, thread_id, stream_id;
    rocprofiler_user_data_t external[ORIGIN_EXTERNAL_IDS];
    bool is_graph_launch;
    struct event *begun; // for whoever hands the work on, if the asking thread has begun its event
};

// A launch of a HIP graph, which is among its thread's calls while HIP submits the nodes.
struct graph_launch {
    struct call call;
    uint64_t dispatch_count;
    rocprofiler_agent_id_t agent_id; // 0 until it has queued a packet
};

// The launch that is asking for the thread's present work, or NULL.
struct graph_launch *graph_launch_of(const struct thread *thread);

void origin_find_asking_call(struct origin *origin, struct thread *thread, bool or_hsa_call);

// The asking call is the innermost traced one above HSA. If there is none and `or_hsa_call` is
// set, it is the innermost traced HSA call.
static inline void origin_capture(struct origin *origin, struct thread *thread,
                                  const struct listeners *listeners, bool or_hsa_call)
{
    origin->listeners = listeners;
    origin->correlation = (struct correlation){0};
    origin->ancestor = thread->range_id;
    origin->thread_id = thread->id;
    origin->stream_id = 0;
    origin->is_graph_launch = false;
    if (thread->call)
        origin_find_asking_call(origin, thread, or_hsa_call);
    for (uint32_t i = 0; i < listeners->count && i < ORIGIN_EXTERNAL_IDS; i++)
        origin->external[i] = external_pushed_id(thread, listeners->items[i].context);
}

// For an origin that turns out to have no event.
void origin_discard(const struct origin *origin, struct thread *thread);

// Moves the origin into an event whose states are set, issuing an id if it had none, and asks for
// the external ids.
__attribute__((always_inline)) static inline void
origin_begin_event(const struct origin *origin, struct thread *thread, struct event *event,
                   rocprofiler_tracing_operation_t operation)
{
    const struct listeners *listeners = event->listeners = origin->listeners;
    event->correlation = origin->correlation.id ? origin->correlation : correlation_issue();
    event->ancestor = origin->ancestor;
    event->thread_id = origin->thread_id;
    event->stream_id = origin->stream_id;
    for (uint32_t i = 0; i < listeners->count; i++)
        event->states[i] = (struct listener_state){
            .external = i < ORIGIN_EXTERNAL_IDS
                            ? origin->external[i]
                            : external_pushed_id(thread, listeners->items[i].context)};
    event_ask_external_ids(thread, event, operation);
}

// Both steps at once, for an event that the thread's present call asks for.
static inline void event_begin_here(struct thread *thread, struct event *event,
                                    const struct listeners *listeners,
                                    rocprofiler_tracing_operation_t operation)
{
    struct origin origin;
    origin_capture(&origin, thread, listeners, true);
    origin_begin_event(&origin, thread, event, operation);
}
