// Hooks on HIP's functions for executable graphs. Graphs are numbered whether or not a tool
// listens.
#include "sdk/hip/graphs.h"

#include "base/clock.h"
#include "base/map.h"
#include "sdk/core/incidents.h"
#include "sdk/core/origin.h"

#include <errno.h>

#define CREATE ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_CREATE
#define DESTROY ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_DESTROY
#define LAUNCH ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_LAUNCH

typedef rocprofiler_callback_tracing_hip_graph_data_t graph_data;

struct graph {
    uint64_t id;
    ARRAY_OF(const struct context *) told; // of its creation
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // not held during a callback
static struct map graphs;                                // by hipGraphExec_t
static uint64_t last_id;

static const struct listeners *listeners_to(rocprofiler_hip_graph_operation_t operation)
{
    return listeners_of(FIRST_OF_HIP_GRAPH + operation);
}

static graph_data data_of(hipGraphExec_t handle, uint64_t id)
{
    return (graph_data){sizeof(graph_data), {id}, {.ptr = handle}};
}

static void graph_free(struct graph *graph)
{
    if (graph)
        array_free(&graph->told);
    free(graph);
}

// Replaces any graph that had the handle. Call under the lock. Returns NULL when memory runs out.
static struct graph *put(hipGraphExec_t handle, struct graph *graph)
{
    graph_free(map_remove(&graphs, (uintptr_t)handle));
    if (graph && map_put(&graphs, (uintptr_t)handle, graph))
        return graph;
    graph_free(graph);
    incident_count(&out_of_memory, 1);
    return NULL;
}

// Returns the graph's id, or 0. `*is_new` says on entry whether the graph must be a new one, and on
// return whether it was.
static uint64_t number(hipGraphExec_t handle, bool *is_new)
{
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    struct graph *graph = *is_new ? NULL : map_get(&graphs, (uintptr_t)handle);
    *is_new = !graph;
    if (!graph && (graph = put(handle, calloc(1, sizeof *graph))))
        graph->id = ++last_id;
    uint64_t id = graph ? graph->id : 0;
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
    return id;
}

static struct graph *take(hipGraphExec_t handle)
{
    pthread_mutex_lock(&lock);
    struct graph *graph = map_remove(&graphs, (uintptr_t)handle);
    pthread_mutex_unlock(&lock);
    return graph;
}

// True only the first time for each context.
static bool is_news(hipGraphExec_t handle, const struct context *context)
{
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    struct graph *graph = map_get(&graphs, (uintptr_t)handle);
    bool is_untold = graph != NULL;
    for (size_t i = 0; is_untold && i < graph->told.count; i++)
        is_untold = graph->told.items[i] != context;
    if (is_untold && !array_append(&graph->told, context))
        incident_count(&out_of_memory, 1);
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
    return is_untold;
}

// The call that has come to our hook, if it is traced or watched.
static struct call *hip_call_of(const struct thread *thread)
{
    struct call *call = thread->call;
    return call && call->is_in_runtime && call->event.listeners->domain->runtime == RUNTIME_HIP
               ? call
               : NULL;
}

static void notify(rocprofiler_hip_graph_operation_t operation, hipGraphExec_t handle, uint64_t id)
{
    const struct listeners *listeners = listeners_to(operation);
    struct thread *thread = listeners && listeners->has_callback ? thread_current() : NULL;
    if (!thread)
        return;
    graph_data data = data_of(handle, id);
    rocprofiler_callback_tracing_record_t record = {
        .thread_id = thread->id,
        .kind = ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH,
        .operation = operation,
        .phase = ROCPROFILER_CALLBACK_PHASE_NONE,
        .payload = &data,
    };
    const struct call *call = hip_call_of(thread);
    if (call && call->event.correlation.id) {
        record.correlation_id.internal = call->event.correlation.id;
        record.correlation_id.ancestor = call->event.ancestor;
    }
    for (uint32_t i = 0; i < listeners->count; i++) {
        const struct listener *listener = &listeners->items[i];
        if (!listener->callback || (operation == CREATE && !is_news(handle, listener->context)))
            continue;
        record.correlation_id.external = external_pushed_id(thread, listener->context);
        listener_notify(thread, listener, record, &(rocprofiler_user_data_t){0});
    }
}

static hipError_t instantiated(hipError_t status, const hipGraphExec_t *handle)
{
    if (status == hipSuccess && handle && *handle)
        notify(CREATE, *handle, number(*handle, &(bool){true}));
    return status;
}

static hipError_t hook_instantiate(hipGraphExec_t *handle, hipGraph_t graph,
                                   hipGraphNode_t *error_node, void *log, size_t log_size)
{
    return instantiated(ORIGINAL(hipGraphInstantiate)(handle, graph, error_node, log, log_size),
                        handle);
}

static hipError_t hook_instantiate_with_flags(hipGraphExec_t *handle, hipGraph_t graph,
                                              unsigned long long flags)
{
    return instantiated(ORIGINAL(hipGraphInstantiateWithFlags)(handle, graph, flags), handle);
}

static hipError_t hook_instantiate_with_params(hipGraphExec_t *handle, hipGraph_t graph,
                                               rocprofiler_hipGraphInstantiateParams *params)
{
    return instantiated(ORIGINAL(hipGraphInstantiateWithParams)(handle, graph, params), handle);
}

static hipError_t hook_destroy(hipGraphExec_t handle)
{
    struct graph *graph = take(handle); // first, since a new graph may get the address at once
    hipError_t status = ORIGINAL(hipGraphExecDestroy)(handle);
    if (graph && status == hipSuccess) {
        notify(DESTROY, handle, graph->id);
        graph_free(graph);
    } else if (graph) {
        pthread_mutex_lock(&lock);
        put(handle, graph);
        pthread_mutex_unlock(&lock);
    }
    return status;
}

// The launch has the id of its HIP call, or one of its own if that is not traced.
static void begin_launch(struct thread *thread, struct event *event)
{
    struct call *call = hip_call_of(thread);
    event->thread_id = thread->id;
    event->stream_id = call ? call->event.stream_id : 0;
    if (call && call->event.correlation.id) {
        event->correlation = correlation_share(thread, &call->event.correlation);
        event->ancestor = call->event.ancestor;
    } else {
        event->correlation = correlation_issue();
        for (call = thread->call; call && !call->event.correlation.id;)
            call = call->outer;
        event->ancestor = call ? call->event.correlation.id : thread->range_id;
    }
    event_take_pushed_ids(thread, event);
}

static void record_launch(struct thread *thread, const struct graph_launch *launch, uint64_t id,
                          uint64_t end)
{
    const struct event *event = &launch->call.event;
    rocprofiler_buffer_tracing_hip_graph_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_HIP_GRAPH,
        .operation = LAUNCH,
        .correlation_id = {.internal = event->correlation.id, .ancestor = event->ancestor},
        .thread_id = thread->id,
        .start_timestamp = launch->call.start,
        .end_timestamp = end,
        .agent_id = launch->agent_id,
        .graph_exec_id = {id},
        .kernel_dispatch_count = launch->dispatch_count,
    };
    for (uint32_t i = 0; i < event->listeners->count; i++) {
        record.correlation_id.external = event->states[i].external;
        listener_write(thread, &event->listeners->items[i], LANE_ORDINARY, record.kind, &record,
                       sizeof record);
    }
}

static __attribute__((noinline)) hipError_t trace_launch(pointer_to_hipGraphLaunch original,
                                                         hipGraphExec_t handle, hipStream_t stream)
{
    const struct listeners *listeners = listeners_to(LAUNCH);
    struct thread *thread = listeners ? thread_current() : NULL;
    if (!thread)
        return original(handle, stream);
    bool was_unknown = false; // it was made before we reached HIP, or is no graph at all
    uint64_t id = handle ? number(handle, &was_unknown) : 0;
    notify(CREATE, handle, id); // to the contexts that have started since

    graph_data data = data_of(handle, id);
    struct listener_state states[listeners->count];
    struct graph_launch launch = {
        .call = {.event = {.listeners = listeners, .states = states, .payload = &data},
                 .outer = thread->call}};
    struct event *event = &launch.call.event;
    begin_launch(thread, event);
    event_notify(thread, event, LAUNCH, ROCPROFILER_CALLBACK_PHASE_ENTER);

    launch.call.start = clock_now();
    thread->call = &launch.call;
    hipError_t status = original(handle, stream);
    thread->call = launch.call.outer;
    uint64_t end = clock_now();

    event_notify(thread, event, LAUNCH, ROCPROFILER_CALLBACK_PHASE_EXIT);
    if (status == hipSuccess) {
        record_launch(thread, &launch, id, end);
    } else if (was_unknown) {
        graph_free(take(handle));
        notify(DESTROY, handle, id);
    }
    correlation_release(thread, &event->correlation);
    return status;
}

static hipError_t launch_through(pointer_to_hipGraphLaunch original, hipGraphExec_t handle,
                                 hipStream_t stream)
{
    return listeners_to(LAUNCH) ? trace_launch(original, handle, stream) : original(handle, stream);
}

static hipError_t hook_launch(hipGraphExec_t handle, hipStream_t stream)
{
    return launch_through(ORIGINAL(hipGraphLaunch), handle, stream);
}

static hipError_t hook_launch_per_thread(hipGraphExec_t handle, hipStream_t stream)
{
    return launch_through(ORIGINAL(hipGraphLaunch_spt), handle, stream);
}

const struct hook graph_hooks[] = {
    HOOK(hipGraphInstantiate, hook_instantiate),
    HOOK(hipGraphInstantiateWithFlags, hook_instantiate_with_flags),
    HOOK(hipGraphInstantiateWithParams, hook_instantiate_with_params),
    HOOK(hipGraphExecDestroy, hook_destroy),
    HOOK(hipGraphLaunch, hook_launch),
    HOOK(hipGraphLaunch_spt, hook_launch_per_thread),
    {0},
};

void graphs_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    graphs = (struct map){0};
}
