// Hearing of faults from the runtime, on its thread for events.
#include "sdk/hsa/fault.h"

#include "base/clock.h"
#include "sdk/core/buffer.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/dispatch.h"

#define DELIVERY_PATIENCE_NS NS_PER_S

// HSA_AMD_GPU_HW_EXCEPTION_EVENT, which older headers lack. Its data begins with the agent too.
enum {
    HARDWARE_EXCEPTION_EVENT = 1
};

static struct registry failed_gpus; // added to under the settling lock

bool gpu_has_failed(const rocprofiler_agent_t *gpu)
{
    const rocprofiler_agent_t *failed;
    registry_each(&failed_gpus, failed)
        if (failed == gpu)
            return true;
    return false;
}

static void deliver_finished(void)
{
    collector_flush();
    buffers_deliver_now(DELIVERY_PATIENCE_NS);
}

void fault_in_queue(hsa_status_t status, hsa_queue_t *source, void *data)
{
    struct queue *queue = data;
    queue_error_handler *on_error = queue->on_error;
    void *error_data = queue->error_data;
    if (status != HSA_STATUS_SUCCESS && status != HSA_STATUS_INFO_BREAK) {
        dispatches_fail(queue, "an error stopped its queue");
        deliver_finished();
    }
    on_error(status, source, error_data);
}

static void fail_gpu(const rocprofiler_agent_t *gpu, const char *occasion)
{
    completion_lock();
    if (!gpu_has_failed(gpu))
        incident_count(&out_of_memory, !registry_add(&failed_gpus, (void *)gpu));
    completion_unlock();
    queues_fail(gpu, occasion);
    deliver_finished();
}

// SUCCESS would tell the runtime that the program has dealt with the fault.
static hsa_status_t on_system_event(const hsa_amd_event_t *event, void *unused)
{
    (void)unused;
    bool is_memory_fault = event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT;
    const rocprofiler_agent_t *gpu =
        is_memory_fault || (int)event->event_type == HARDWARE_EXCEPTION_EVENT
            ? agent_of(event->memory_fault.agent)
            : NULL;
    if (gpu)
        fail_gpu(gpu, is_memory_fault ? "its GPU had a memory fault" : "its GPU was reset");
    return HSA_STATUS_ERROR;
}

void faults_attach(void)
{
    if (HSA(hsa_amd_register_system_event_handler)(on_system_event, NULL))
        log_info("the runtime will not tell of GPU faults, so their kernels will not be named");
}

void faults_after_fork(void)
{
    failed_gpus = (struct registry){0};
}
