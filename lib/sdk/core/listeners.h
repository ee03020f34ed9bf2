// Who listens to each operation: an immutable snapshot that the warm path finds with one load.
//
// Snapshots are replaced when a context starts, stops or gains a service. They are never freed, so
// an event may keep the one it began with; equal ones are shared, so they do not pile up.
#pragma once

#include "sdk/core/context.h"

struct call;
struct listeners;
struct thread;

// One context's interest in one operation.
struct listener {
    struct context *context;
    rocprofiler_callback_tracing_cb_t callback; // or NULL
    void *callback_data;
    uint64_t callback_operations; // where one snapshot serves a whole domain: a bit for each
    struct buffer *batches;       // at most one of these two
    struct buffer *storage;
    size_t lane_index;                    // of a thread's ordinary lane in it
    uint32_t arguments_size, result_size; // of what a call's entry in `storage` has of them
    struct buffer *extended; // of either sort: for the record that has the call's arguments
    bool is_stopped;         // it is here only for a device service that claims while stopped
};

// Calls the runtime with the arguments that a wrapper has put aside, and leaves the result there.
typedef void call_forwarder(void *held);

// What is done about a call. call.c chooses the steps that suit its listeners. `text` is a
// marker's.
struct call_steps {
    // Traces one whole call, which it makes through `forward`. It keeps errno.
    void (*surround)(const struct listeners *listeners, call_forwarder *forward, void *held,
                     void *payload, uint64_t stream_id, const char *text);
    // Its halves, for what is not one call of one function.
    void (*begin)(struct thread *thread, struct call *call, const struct listeners *listeners,
                  const char *text);
    void (*end)(struct thread *thread, struct call *call, const struct listeners *listeners);
};

struct listeners {
    const struct domain *domain;
    const struct operation *described;
    struct call_steps steps;
    rocprofiler_buffer_tracing_kind_t buffer_kind; // the domain's, laid out as in a record
    rocprofiler_tracing_operation_t operation;
    uint32_t count;
    const struct listeners *stream_listeners; // to what the call does with a stream, or NULL
    // Whether any listener has one.
    bool has_callback, has_batches, has_storage, has_extended, has_request;
    bool needs_arguments; // or a call leaves its payload unfilled
    // Storage buffers want the stream of device work, and its end as soon as the program may know
    // of it. Calls that serve those ends are watched, even if `count` is 0.
    bool follows_streams, settles;
    // Of dispatches: graph launches are traced, so dispatches are watched even if `count` is 0.
    bool follows_graphs;
    // Of dispatches: a listener has a device service that is asked about each.
    bool has_jobs;
    // Of dispatches: some may have to run alone, so all are watched even if `count` is 0. That
    // holds while the context is stopped too, since its kernels may still run when it starts.
    bool has_gates;
    struct listener items[];
};

// A kernel's two operations are one event, and so are a code object's. Each of those domains has
// one snapshot, at its first index.
extern const struct listeners *_Atomic current_listeners[OPERATION_COUNT]
    __attribute__((visibility("hidden")));

// Stands in for NULL until the tools have been started, so that the first call comes to start them.
// After that, it stands in for a snapshot that is left to its function's next call to build.
extern const struct listeners listeners_pending __attribute__((visibility("hidden")));

// Returns NULL if nobody listens. For a call, it may return &listeners_pending.
static inline const struct listeners *listeners_of(unsigned index)
{
    // Pairs with the release in listeners_rebuild.
    return atomic_load_explicit(&current_listeners[index], memory_order_acquire);
}

// The same, but never that: it builds such a snapshot.
const struct listeners *listeners_resolve(unsigned index);

// Call under the configuration lock. Returns false, having changed nothing, when memory runs out.
bool listeners_rebuild(void);

// How often this thread has done that.
extern __thread uint32_t own_listener_changes;

void listeners_await_tools(void);
bool listeners_are_awaiting_tools(void);
void listeners_stop_awaiting_tools(void);
