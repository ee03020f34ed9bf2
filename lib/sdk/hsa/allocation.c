// Hooks on the three pairs of functions that allocate and free.
#include "sdk/hsa/allocation.h"

#include "base/clock.h"
#include "sdk/core/origin.h"

#define ALLOCATE ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE
#define VMEM_ALLOCATE ROCPROFILER_MEMORY_ALLOCATION_VMEM_ALLOCATE
#define FREE ROCPROFILER_MEMORY_ALLOCATION_FREE
#define VMEM_FREE ROCPROFILER_MEMORY_ALLOCATION_VMEM_FREE

// One call of any of them.
struct request {
    unsigned index;
    rocprofiler_memory_allocation_operation_t operation;
    uint64_t pool; // or region: the runtime gives both the same handles
    size_t size;
    uint64_t flags;
    rocprofiler_hsa_amd_memory_type_t type;
    void *result;     // where an allocation's address or handle goes; each is a word
    uint64_t address; // or handle
};

static hsa_status_t perform(const struct request *request)
{
    hsa_amd_memory_pool_t pool = {request->pool};
    switch (request->index) {
    case INDEX_OF_hsa_memory_allocate:
        return HSA(hsa_memory_allocate)((hsa_region_t){request->pool}, request->size,
                                        request->result);
    case INDEX_OF_hsa_amd_memory_pool_allocate:
        return HSA(hsa_amd_memory_pool_allocate)(pool, request->size, request->flags,
                                                 request->result);
    case INDEX_OF_hsa_amd_vmem_handle_create:
        return HSA(hsa_amd_vmem_handle_create)(pool, request->size, request->type, request->flags,
                                               request->result);
    case INDEX_OF_hsa_memory_free:
        return HSA(hsa_memory_free)((void *)request->address);
    case INDEX_OF_hsa_amd_memory_pool_free:
        return HSA(hsa_amd_memory_pool_free)((void *)request->address);
    default:
        return HSA(hsa_amd_vmem_handle_release)(
            (rocprofiler_hsa_amd_vmem_alloc_handle_t){request->address});
    }
}

static void notify(struct thread *thread, struct event *event,
                   const rocprofiler_buffer_tracing_memory_allocation_record_t *record,
                   rocprofiler_callback_phase_t phase)
{
    rocprofiler_callback_tracing_memory_allocation_data_t payload = {
        .size = sizeof payload,
        .start_timestamp = record->start_timestamp,
        .end_timestamp = record->end_timestamp,
        .agent_id = record->agent_id,
        .address = record->address,
        .allocation_size = record->allocation_size,
    };
    event->payload = &payload;
    event_notify(thread, event, record->operation, phase);
    event->payload = NULL;
}

static hsa_status_t trace(struct request request)
{
    const struct listeners *listeners =
        listeners_of(FIRST_OF_MEMORY_ALLOCATION + request.operation);
    struct thread *thread = listeners ? thread_current() : NULL;
    if (!thread)
        return perform(&request);

    struct listener_state states[listeners->count];
    struct event event = {.states = states};
    event_begin_here(thread, &event, listeners, request.operation);
    rocprofiler_buffer_tracing_memory_allocation_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_MEMORY_ALLOCATION,
        .operation = request.operation,
        .correlation_id = {.internal = event.correlation.id, .ancestor = event.ancestor},
        .thread_id = thread->id,
        .agent_id = owner_of_pool(request.pool),
        .address.value = request.address,
        .allocation_size = request.size,
    };
    notify(thread, &event, &record, ROCPROFILER_CALLBACK_PHASE_ENTER);
    record.start_timestamp = clock_now();
    event_note(thread, &event, &record, sizeof record, NULL);

    hsa_status_t status = perform(&request);
    record.end_timestamp = clock_now();
    if (status == HSA_STATUS_SUCCESS && request.result)
        memcpy(&record.address, request.result, sizeof record.address);

    event_finish_notes(thread, &event, &record, sizeof record, ROCPROFILER_EXT_ENTRY_FINISHED);
    notify(thread, &event, &record, ROCPROFILER_CALLBACK_PHASE_EXIT);
    event_write(thread, &event, LANE_ORDINARY, &record, sizeof record);
    correlation_release(thread, &event.correlation);
    return status;
}

static hsa_status_t hook_allocate(hsa_region_t region, size_t size, void **address)
{
    return trace((struct request){INDEX_OF_hsa_memory_allocate, ALLOCATE, region.handle, size,
                                  .result = address});
}

static hsa_status_t hook_pool_allocate(hsa_amd_memory_pool_t pool, size_t size, uint32_t flags,
                                       void **address)
{
    return trace((struct request){INDEX_OF_hsa_amd_memory_pool_allocate, ALLOCATE, pool.handle,
                                  size, flags, .result = address});
}

static hsa_status_t hook_handle_create(hsa_amd_memory_pool_t pool, size_t size,
                                       rocprofiler_hsa_amd_memory_type_t type, uint64_t flags,
                                       rocprofiler_hsa_amd_vmem_alloc_handle_t *handle)
{
    return trace((struct request){INDEX_OF_hsa_amd_vmem_handle_create, VMEM_ALLOCATE, pool.handle,
                                  size, flags, type, .result = handle});
}

static hsa_status_t hook_free(void *address)
{
    return trace((struct request){INDEX_OF_hsa_memory_free, FREE, .address = (uintptr_t)address});
}

static hsa_status_t hook_pool_free(void *address)
{
    return trace(
        (struct request){INDEX_OF_hsa_amd_memory_pool_free, FREE, .address = (uintptr_t)address});
}

static hsa_status_t hook_handle_release(rocprofiler_hsa_amd_vmem_alloc_handle_t handle)
{
    return trace((struct request){INDEX_OF_hsa_amd_vmem_handle_release, VMEM_FREE,
                                  .address = handle.handle});
}

const struct hook allocation_hooks[] = {
    HOOK(hsa_memory_allocate, hook_allocate),
    HOOK(hsa_amd_memory_pool_allocate, hook_pool_allocate),
    HOOK(hsa_amd_vmem_handle_create, hook_handle_create),
    HOOK(hsa_memory_free, hook_free),
    HOOK(hsa_amd_memory_pool_free, hook_pool_free),
    HOOK(hsa_amd_vmem_handle_release, hook_handle_release),
    {0},
};
