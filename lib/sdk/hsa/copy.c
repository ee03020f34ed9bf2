// Hooks on the runtime's three functions for asynchronous copies.
#include "sdk/hsa/copy.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/forwarder.h"
#include "sdk/hsa/signal_times.h"

struct copy {
    const void *destination, *source;
    hsa_agent_t destination_agent, source_agent;
    uint64_t bytes;
    hsa_signal_t signal; // the one to give the runtime
    struct pending *pending;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct node *spare; // under the lock
static bool is_timing_on;  // likewise

static bool is_gpu(const rocprofiler_agent_t *agent)
{
    return agent && agent->type == ROCPROFILER_AGENT_TYPE_GPU;
}

// A caller may name a GPU for host memory, to choose the engine that copies; HIP does.
static const rocprofiler_agent_t *owner_of(const void *address, const rocprofiler_agent_t *named)
{
    hsa_amd_pointer_info_t info = {.size = sizeof info};
    if (HSA(hsa_amd_pointer_info)(address, &info, NULL, NULL, NULL) ||
        info.type == HSA_EXT_POINTER_TYPE_UNKNOWN)
        return named;
    const rocprofiler_agent_t *owner =
        agent_of(info.type == HSA_EXT_POINTER_TYPE_LOCKED ? host_agent() : info.agentOwner);
    return owner ? owner : named;
}

// For another process's memory, HIP names the GPU that opened it.
static const rocprofiler_agent_t *gpu_that_has(const void *address,
                                               const rocprofiler_agent_t *named)
{
    const rocprofiler_agent_t *owner = is_gpu(named) ? owner_of(address, named) : NULL;
    return is_gpu(owner) ? owner : named;
}

static rocprofiler_memory_copy_operation_t direction_of(const rocprofiler_agent_t *from,
                                                        const rocprofiler_agent_t *to)
{
    if (is_gpu(from))
        return is_gpu(to) ? ROCPROFILER_MEMORY_COPY_DEVICE_TO_DEVICE
                          : ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST;
    return is_gpu(to) ? ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE
                      : ROCPROFILER_MEMORY_COPY_HOST_TO_HOST;
}

static bool is_any_direction_traced(void)
{
    for (int direction = 0; direction < ROCPROFILER_MEMORY_COPY_LAST; direction++)
        if (listeners_of(FIRST_OF_MEMORY_COPY + direction))
            return true;
    return false;
}

static struct pending *take_pending(const struct listeners *listeners)
{
    if (!forwarder_prepare()) {
        incident_count(&runtime_refused, 1);
        return NULL;
    }
    pthread_mutex_lock(&lock);
    if (!is_timing_on)
        is_timing_on = HSA(hsa_amd_profiling_async_copy_enable)(true) == HSA_STATUS_SUCCESS;
    struct pending *pending = pending_take(PENDING_COPY, &spare, listeners);
    pthread_mutex_unlock(&lock);
    return pending;
}

static struct pending *trace(const struct copy *copy)
{
    // The runtime refuses a copy with no signal, and leaves the signal of an empty one alone.
    if (!copy->bytes || !copy->signal.handle || !is_any_direction_traced())
        return NULL;
    const rocprofiler_agent_t *from = agent_of(copy->source_agent);
    const rocprofiler_agent_t *to = agent_of(copy->destination_agent);
    if (!from || !to) {
        incident_count(&unknown_agent, 1);
        return NULL;
    }
    if (is_gpu(from) && is_gpu(to)) {
        from = owner_of(copy->source, from);
        to = owner_of(copy->destination, to);
    } else {
        from = gpu_that_has(copy->source, from);
        to = gpu_that_has(copy->destination, to);
    }
    rocprofiler_memory_copy_operation_t direction = direction_of(from, to);
    const struct listeners *listeners = listeners_of(FIRST_OF_MEMORY_COPY + direction);
    struct thread *thread = listeners ? thread_current() : NULL;
    struct pending *pending = thread ? take_pending(listeners) : NULL;
    if (!pending)
        return NULL;

    event_begin_here(thread, &pending->event, listeners, direction);
    pending->program_signal = copy->signal;
    pending->record.copy = (rocprofiler_buffer_tracing_memory_copy_record_t){
        .size = sizeof pending->record.copy,
        .kind = ROCPROFILER_BUFFER_TRACING_MEMORY_COPY,
        .operation = direction,
        .correlation_id.internal = pending->event.correlation.id,
        .thread_id = thread->id,
        .dst_agent_id = to->id,
        .src_agent_id = from->id,
        .bytes = copy->bytes,
        .dst_address.ptr = copy->destination,
        .src_address.ptr = copy->source,
    };
    pending_notify(thread, pending, direction, ROCPROFILER_CALLBACK_PHASE_ENTER);
    completion_expect(thread, pending, sizeof pending->record.copy);
    return pending;
}

static void copy_begin(struct copy *copy)
{
    copy->pending = trace(copy);
    if (copy->pending)
        copy->signal = copy->pending->signal;
    else
        signal_times_forget(copy->signal);
}

static void cancel(struct thread *thread, struct pending *refused)
{
    event_finish_notes(thread, &refused->event, &refused->record, pending_record_size(refused),
                       ROCPROFILER_EXT_ENTRY_CANCELLED);
    pending_notify_end(thread, refused);
    completion_let_go(thread, refused);
}

static hsa_status_t copy_end(const struct copy *copy, hsa_status_t status)
{
    if (copy->pending && status == HSA_STATUS_SUCCESS) {
        signal_times_expect(copy->pending);
        forwarder_watch(copy->pending);
    } else if (copy->pending) {
        cancel(this_thread, copy->pending);
    }
    return status;
}

static hsa_status_t hook_copy(void *to, hsa_agent_t to_agent, const void *from,
                              hsa_agent_t from_agent, size_t bytes, uint32_t dependency_count,
                              const hsa_signal_t *dependencies, hsa_signal_t signal)
{
    struct copy copy = {to, from, to_agent, from_agent, bytes, signal, NULL};
    copy_begin(&copy);
    return copy_end(&copy,
                    HSA(hsa_amd_memory_async_copy)(to, to_agent, from, from_agent, bytes,
                                                   dependency_count, dependencies, copy.signal));
}

static hsa_status_t hook_copy_on_engine(void *to, hsa_agent_t to_agent, const void *from,
                                        hsa_agent_t from_agent, size_t bytes,
                                        uint32_t dependency_count, const hsa_signal_t *dependencies,
                                        hsa_signal_t signal,
                                        rocprofiler_hsa_amd_sdma_engine_id_t engine,
                                        bool force_sdma)
{
    struct copy copy = {to, from, to_agent, from_agent, bytes, signal, NULL};
    copy_begin(&copy);
    return copy_end(&copy, HSA(hsa_amd_memory_async_copy_on_engine)(
                               to, to_agent, from, from_agent, bytes, dependency_count,
                               dependencies, copy.signal, engine, force_sdma));
}

static const void *corner_of(const hsa_pitched_ptr_t *memory, const hsa_dim3_t *offset)
{
    return (const char *)memory->base + offset->z * memory->slice + offset->y * memory->pitch +
           offset->x;
}

static hsa_status_t hook_copy_rect(const hsa_pitched_ptr_t *to, const hsa_dim3_t *to_offset,
                                   const hsa_pitched_ptr_t *from, const hsa_dim3_t *from_offset,
                                   const hsa_dim3_t *range, hsa_agent_t agent,
                                   hsa_amd_copy_direction_t direction, uint32_t dependency_count,
                                   const hsa_signal_t *dependencies, hsa_signal_t signal)
{
    struct copy copy = {.signal = signal};
    if (to && to_offset && from && from_offset && range) {
        copy.destination = corner_of(to, to_offset);
        copy.source = corner_of(from, from_offset);
        copy.destination_agent = direction == hsaDeviceToHost ? host_agent() : agent;
        copy.source_agent = direction == hsaHostToDevice ? host_agent() : agent;
        copy.bytes = (uint64_t)range->x * range->y * range->z;
    }
    copy_begin(&copy);
    return copy_end(&copy, HSA(hsa_amd_memory_async_copy_rect)(
                               to, to_offset, from, from_offset, range, agent, direction,
                               dependency_count, dependencies, copy.signal));
}

// Once a copy has been traced, the program cannot turn the timing of copies off.
static hsa_status_t hook_enable_timing(bool enable)
{
    pthread_mutex_lock(&lock);
    hsa_status_t status = HSA(hsa_amd_profiling_async_copy_enable)(enable || is_timing_on);
    pthread_mutex_unlock(&lock);
    return status;
}

const struct hook copy_hooks[] = {
    HOOK(hsa_amd_memory_async_copy, hook_copy),
    HOOK(hsa_amd_memory_async_copy_on_engine, hook_copy_on_engine),
    HOOK(hsa_amd_memory_async_copy_rect, hook_copy_rect),
    HOOK(hsa_amd_profiling_async_copy_enable, hook_enable_timing),
    {0},
};

void copies_detach(void)
{
    pthread_mutex_lock(&lock);
    is_timing_on = false;
    pthread_mutex_unlock(&lock);
}

void copies_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    spare = NULL;
    is_timing_on = false;
}
