// The slots and layouts are those of AMD's extension at its step 0x10.
#include "sdk/hsa/later_runtimes.h"

#include "sdk/core/incidents.h"
#include "sdk/core/listeners.h"
#include "sdk/hsa/runtime.h"
#include "sdk/hsa/signal_times.h"

// A function with our hook, and without the wrapper that tells the tools.
#define HOOKED(function) ((pointer_to_##function)next_functions[INDEX_OF_##function])

enum {
    SLOT_OF_COUNTED_QUEUE_ACQUIRE = 76,
    SLOT_OF_MEMORY_ASYNC_BATCH_COPY = 78,
    SLOT_OF_QUEUE_CREATE = 86,
    QUEUE_CREATE_DESC_VERSION = 1,
    QUEUE_ENGINE_COMPUTE = 0,
    MEMORY_COPY_OP_VERSION = 1,
};

typedef void (*queue_error_handler)(hsa_status_t status, hsa_queue_t *source, void *data);

// hsa_amd_queue_create_desc_t, with the member of its union that is for compute queues.
struct queue_description {
    uint16_t version, flags;
    uint8_t engine_type, reserved_header[3];
    uint32_t queue_size_bytes;
    hsa_amd_queue_priority_t priority;
    queue_error_handler callback;
    void *callback_data;
    hsa_queue_t *queue;
    const uint32_t *cu_mask;
    hsa_queue_type32_t type;
    uint32_t private_segment_size, cu_mask_count, reserved_compute[3];
    uint32_t traffic_class;
    uint8_t reserved[20];
};

// The beginning of hsa_amd_memory_copy_op_t.
struct copy_operation {
    uint16_t version, type, num_entries, traffic_class;
    hsa_signal_t completion_signal;
};

static struct incident counted_queue =
    INCIDENT(COUNTED_QUEUE, UNSUPPORTED, LOG_WARNING,
             "queues came from hsa_amd_counted_queue_acquire, which the runtime cannot intercept, "
             "so their kernels are untraced");

static struct incident batch_copy =
    INCIDENT(BATCH_COPY, UNSUPPORTED, LOG_WARNING,
             "batches of copies by hsa_amd_memory_async_batch_copy are untraced");

static struct incident extended_dispatch =
    INCIDENT(EXTENDED_DISPATCH, UNSUPPORTED, LOG_WARNING,
             "kernels are untraced because they came in AMD's extended dispatch packet");

static hsa_status_t (*create_queues)(hsa_agent_t agent, struct queue_description *descriptions,
                                     uint32_t count);
static hsa_status_t (*acquire_queue)(hsa_agent_t agent, hsa_queue_type_t type,
                                     hsa_amd_queue_priority_t priority,
                                     queue_error_handler on_error, void *data, uint64_t flags,
                                     hsa_queue_t **queue);
static hsa_status_t (*copy_batch)(const struct copy_operation *copies, uint32_t count,
                                  uint32_t dependency_count, const hsa_signal_t *dependencies);

// The ring of an intercept queue is always in the host's memory, whatever the flags ask.
static hsa_queue_t *create_like(hsa_agent_t agent, const struct queue_description *wanted)
{
    hsa_queue_t *queue;
    if (HOOKED(hsa_queue_create)(agent, wanted->queue->size, wanted->type, wanted->callback,
                                 wanted->callback_data, wanted->private_segment_size, UINT32_MAX,
                                 &queue))
        return NULL;
    bool is_alike = wanted->priority == HSA_AMD_QUEUE_PRIORITY_NORMAL ||
                    !HSA(hsa_amd_queue_set_priority)(queue, wanted->priority);
    if (is_alike && wanted->cu_mask_count) {
        int status = HSA(hsa_amd_queue_cu_set_mask)(queue, wanted->cu_mask_count, wanted->cu_mask);
        is_alike = !status || status == HSA_STATUS_CU_MASK_REDUCED;
    }
    if (is_alike)
        return queue;
    HOOKED(hsa_queue_destroy)(queue);
    return NULL;
}

// The runtime judges the descriptions first, so the program gets the errors that it would have got.
// Each compute queue that it makes is then exchanged for one that is intercepted.
static hsa_status_t hook_create_queues(hsa_agent_t agent, struct queue_description *descriptions,
                                       uint32_t count)
{
    uint32_t known = 0;
    while (descriptions && known < count &&
           descriptions[known].version == QUEUE_CREATE_DESC_VERSION)
        descriptions[known++].queue = NULL; // which a runtime that refuses at once would not do
    hsa_status_t status = create_queues(agent, descriptions, count);
    incident_count(&runtime_refused, status ? 0 : count - known);
    for (uint32_t i = 0; i < known; i++) { // some may have been made, whatever the status
        struct queue_description *description = &descriptions[i];
        if (description->engine_type != QUEUE_ENGINE_COMPUTE || !description->queue)
            continue;
        hsa_queue_t *intercepted = create_like(agent, description);
        incident_count(&runtime_refused, !intercepted);
        if (intercepted) {
            HSA(hsa_queue_destroy)(description->queue);
            description->queue = intercepted;
        }
    }
    return status;
}

static hsa_status_t hook_acquire_queue(hsa_agent_t agent, hsa_queue_type_t type,
                                       hsa_amd_queue_priority_t priority,
                                       queue_error_handler on_error, void *data, uint64_t flags,
                                       hsa_queue_t **queue)
{
    hsa_status_t status = acquire_queue(agent, type, priority, on_error, data, flags, queue);
    incident_count(&counted_queue, !status && listeners_of(FIRST_OF_KERNEL_DISPATCH));
    return status;
}

// All the copies of a batch have one signal, which the device will stamp itself.
static hsa_status_t hook_copy_batch(const struct copy_operation *copies, uint32_t count,
                                    uint32_t dependency_count, const hsa_signal_t *dependencies)
{
    if (copies && count && copies->version == MEMORY_COPY_OP_VERSION)
        signal_times_forget(copies->completion_signal);
    hsa_status_t status = copy_batch(copies, count, dependency_count, dependencies);
    bool is_traced = false;
    for (int direction = 0; direction < ROCPROFILER_MEMORY_COPY_LAST; direction++)
        is_traced |= listeners_of(FIRST_OF_MEMORY_COPY + direction) != NULL;
    incident_count(&batch_copy, !status && is_traced);
    return status;
}

static void hook_slot(struct table table, size_t slot, void *original, void *hook)
{
    if (slot >= table.count || !table.slots[slot] || table.slots[slot] == hook)
        return;
    memcpy(original, &table.slots[slot], sizeof *table.slots);
    __atomic_store_n(&table.slots[slot], hook, __ATOMIC_RELEASE);
}

void later_functions_attach(struct table amd_ext)
{
    hook_slot(amd_ext, SLOT_OF_QUEUE_CREATE, &create_queues, hook_create_queues);
    hook_slot(amd_ext, SLOT_OF_COUNTED_QUEUE_ACQUIRE, &acquire_queue, hook_acquire_queue);
    hook_slot(amd_ext, SLOT_OF_MEMORY_ASYNC_BATCH_COPY, &copy_batch, hook_copy_batch);
}

void later_dispatch_count(void)
{
    incident_count(&extended_dispatch, listeners_of(FIRST_OF_KERNEL_DISPATCH) != NULL);
}

// The program's packets stay in its ring until the handler returns.
bool later_is_batch(const hsa_queue_t *handle, const hsa_kernel_dispatch_packet_t *packets,
                    uint64_t count, uint64_t index)
{
    if (count < 2 || !handle || count > HSA(hsa_queue_load_write_index_relaxed)(handle) - index)
        return false;
    const hsa_kernel_dispatch_packet_t *ring = handle->base_address;
    for (uint64_t i = 0; i < count; i++)
        if (memcmp(&packets[i], &ring[(index + i) & (handle->size - 1)], sizeof *packets) != 0)
            return false;
    return true;
}
