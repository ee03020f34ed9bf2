// Creating and destroying intercepted queues.
#include "sdk/hsa/queue.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/dispatch.h"
#include "sdk/hsa/fault.h"
#include "sdk/hsa/packet.h"

#define ERRAND_PATIENCE_NS NS_PER_S
#define ERRAND_POLL_NS (100 * NS_PER_US)

struct queue_request {
    hsa_agent_t agent;
    uint32_t size;
    hsa_queue_type32_t type;
    queue_error_handler *on_error;
    void *data;
    uint32_t private_segment_size, group_segment_size;
};

struct registry queues;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t last_id;
static bool needs_ring_room;

static struct queue *take_unused(void)
{
    struct queue *queue;
    registry_each(&queues, queue)
        if (!queue->is_taken)
            return queue;
    queue = aligned_alloc(_Alignof(struct queue), sizeof *queue);
    if (queue && registry_add(&queues, memset(queue, 0, sizeof *queue)))
        return queue;
    free(queue);
    return NULL;
}

static void free_parts(struct queue *queue)
{
    free(queue->reservations);
    queue->reservations = NULL;
    free(queue->followers);
    queue->followers = NULL;
    array_free(&queue->rewrite);
    placements_free(&queue->placements);
    pending_return_spare(PENDING_DISPATCH, &queue->spare);
    ring_room_destroy(queue->room);
    queue->room = NULL;
}

static bool make_parts(struct queue *queue, const hsa_queue_t *handle)
{
    queue->reservation_mask = 2 * (uint64_t)handle->size - 1;
    queue->reservations = calloc(queue->reservation_mask + 1, sizeof *queue->reservations);
    queue->followers = calloc(FOLLOWER_PLACES, sizeof *queue->followers);
    queue->room = needs_ring_room ? ring_room_create(handle) : NULL;
    return queue->reservations && queue->followers && (queue->room || !needs_ring_room) &&
           array_reserve(&queue->rewrite, rewrite_size_for(1));
}

// The runtime gives every caller the device's one cooperative queue. Destroying an intercept queue
// would destroy that, so ours is shared too, and lives as long as the runtime.
static struct queue *cooperative_queue_of(hsa_agent_t agent)
{
    struct queue *queue;
    registry_each(&queues, queue)
        if (queue->handle && queue->is_cooperative && queue->agent.handle == agent.handle)
            return queue;
    return NULL;
}

static struct queue *create_intercepted(const struct queue_request *request,
                                        const rocprofiler_agent_t *agent)
{
    bool is_cooperative = request->type == HSA_QUEUE_TYPE_COOPERATIVE;
    struct queue *queue = is_cooperative ? cooperative_queue_of(request->agent) : NULL;
    if (queue)
        return queue;
    if (!(queue = take_unused()))
        return NULL;
    queue->on_error = request->on_error;
    queue->error_data = request->data;
    // A queue with no handler gets the runtime's, which we cannot call.
    hsa_queue_t *handle;
    if (HSA(hsa_amd_queue_intercept_create)(
            request->agent, request->size, request->type, request->on_error ? fault_in_queue : NULL,
            queue, request->private_segment_size, request->group_segment_size, &handle))
        return NULL;
    if (!make_parts(queue, handle) || HSA(hsa_amd_profiling_set_profiler_enabled)(handle, 1) ||
        HSA(hsa_amd_queue_intercept_register)(handle, dispatches_intercept, queue)) {
        if (!is_cooperative)
            HSA(hsa_queue_destroy)(handle);
        free_parts(queue);
        return NULL;
    }
    queue->is_taken = true;
    queue->is_cooperative = is_cooperative;
    queue->id.handle = ++last_id;
    queue->agent = request->agent;
    queue->gpu = agent;
    queue->preamble_count = 0;
    queue->has_chores = true;
    queue->clock = (struct device_clock){0};
    queue->handle = handle;
    return queue;
}

static hsa_status_t hook_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                                queue_error_handler *on_error, void *data,
                                uint32_t private_segment_size, uint32_t group_segment_size,
                                hsa_queue_t **handle)
{
    const rocprofiler_agent_t *known = agent_of(agent);
    bool is_traceable = handle && known && known->type == ROCPROFILER_AGENT_TYPE_GPU;
    if (is_traceable) {
        struct queue_request request = {
            agent, size, type, on_error, data, private_segment_size, group_segment_size};
        pthread_mutex_lock(&lock);
        struct queue *queue = create_intercepted(&request, known);
        pthread_mutex_unlock(&lock);
        if (queue) {
            *handle = queue->handle;
            return HSA_STATUS_SUCCESS;
        }
    }
    // The program gets the queue, or the error, that it would have got without us.
    hsa_status_t status = HSA(hsa_queue_create)(agent, size, type, on_error, data,
                                                private_segment_size, group_segment_size, handle);
    if (status == HSA_STATUS_SUCCESS && (is_traceable || !known))
        incident_count(known ? &runtime_refused : &unknown_agent, 1);
    return status;
}

// The device runs nothing more from the queue.
static void retire(struct queue *queue)
{
    dispatches_close(queue);
    pthread_mutex_lock(&lock);
    free_parts(queue);
    queue->is_taken = false;
    pthread_mutex_unlock(&lock);
}

// The runtime marks a packet as invalid once the handler has had it.
static size_t kernels_in_ring(const hsa_queue_t *handle)
{
    const hsa_kernel_dispatch_packet_t *ring = handle->base_address;
    uint64_t first = HSA(hsa_queue_load_read_index_scacquire)(handle);
    uint64_t end = HSA(hsa_queue_load_write_index_scacquire)(handle);
    size_t count = 0;
    for (uint64_t index = first; index < end && index - first < handle->size; index++) {
        uint16_t header = __atomic_load_n(&ring[index % handle->size].header, __ATOMIC_ACQUIRE);
        count += (header & HEADER_FIELD(TYPE)) == HSA_PACKET_TYPE_KERNEL_DISPATCH;
    }
    return count;
}

static void count_backlog_as_lost(const hsa_queue_t *handle)
{
    if (listeners_of(FIRST_OF_KERNEL_DISPATCH))
        incident_count(&work_unfinished, kernels_in_ring(handle));
}

static hsa_status_t hook_destroy(hsa_queue_t *handle)
{
    struct queue *queue = queue_find(handle);
    if (!queue)
        return HSA(hsa_queue_destroy)(handle);
    if (queue->is_cooperative)
        return HSA_STATUS_SUCCESS;
    pthread_mutex_lock(&lock);
    queue->handle = NULL; // first, since a new queue may get the same address at once
    pthread_mutex_unlock(&lock);
    ring_room_close(queue->room);
    count_backlog_as_lost(handle);
    hsa_status_t status = HSA(hsa_queue_destroy)(handle);
    retire(queue);
    return status;
}

// Our signals are stamped only while profiling is on, so it stays on.
static hsa_status_t hook_set_profiling(hsa_queue_t *handle, int enable)
{
    return HSA(hsa_amd_profiling_set_profiler_enabled)(handle, enable || queue_find(handle));
}

const struct hook queue_hooks[] = {
    HOOK(hsa_queue_create, hook_create),
    HOOK(hsa_queue_destroy, hook_destroy),
    HOOK(hsa_amd_profiling_set_profiler_enabled, hook_set_profiling),
    {0},
};

size_t queues_backlog(void)
{
    size_t count = 0;
    pthread_mutex_lock(&lock);
    struct queue *queue;
    registry_each(&queues, queue) {
        const hsa_queue_t *handle = queue->handle;
        count += handle && !queue->has_failed ? kernels_in_ring(handle) : 0;
    }
    pthread_mutex_unlock(&lock);
    return count;
}

void queues_fail(const rocprofiler_agent_t *gpu, const char *occasion)
{
    struct queue *queue;
    registry_each(&queues, queue)
        if (queue->handle && queue->gpu == gpu)
            dispatches_fail(queue, occasion);
}

void queues_attach(bool runtime_copes_with_full_ring)
{
    needs_ring_room = !runtime_copes_with_full_ring;
}

static _Atomic uint64_t last_errand_run;

static void run_errand(void *number)
{
    last_errand_run = (uintptr_t)number;
}

// The runtime's thread for signal handlers feeds the packet handler with a queue's backlog.
static void await_runtimes_thread(void)
{
    static uintptr_t last_errand;
    if (HSA(hsa_amd_async_function)(run_errand, (void *)++last_errand))
        return;
    for (uint64_t deadline = deadline_in(ERRAND_PATIENCE_NS);
         last_errand_run != last_errand && !deadline_has_passed(deadline);)
        sleep_for(ERRAND_POLL_NS);
}

// The runtime stops no queue as it shuts down, so the device would go on using our signals, and the
// packet handler our memory.
static void halt(hsa_queue_t *handle)
{
    bool has_backlog = HSA(hsa_queue_load_read_index_scacquire)(handle) <
                       HSA(hsa_queue_load_write_index_scacquire)(handle);
    HSA(hsa_queue_inactivate)(handle);
    if (has_backlog)
        await_runtimes_thread();
    count_backlog_as_lost(handle);
}

void queues_detach(void)
{
    struct queue *queue;
    registry_each(&queues, queue) {
        hsa_queue_t *handle = atomic_exchange(&queue->handle, NULL);
        if (!handle)
            continue;
        ring_room_close(queue->room);
        if (!runtime_is_gone)
            halt(handle);
        retire(queue);
    }
}

void queues_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    struct queue *queue;
    registry_each(&queues, queue)
        queue->handle = NULL; // for the thread, which remembers the last one that it used
    queues = (struct registry){0};
}
