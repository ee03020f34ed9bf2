// The threads that run buffers' callbacks. Each serves its buffers in turn, a batch at a time.
#include "sdk/core/delivery.h"

#include "sdk/core/batching.h"
#include "sdk/core/context.h"
#include "sdk/core/fork.h"
#include "sdk/core/worker.h"

#include <rocprofiler/internal_threading.h>

struct deliverer {
    struct worker worker;
    struct stack requests;
};

static bool has_requests(struct worker *worker)
{
    return ((struct deliverer *)worker)->requests.top != NULL;
}

// On the deliverer's thread, or on one that stands in for it.
static void serve_requests(struct worker *worker)
{
    struct deliverer *deliverer = (struct deliverer *)worker;
    struct thread makeshift, *thread = thread_borrow(&makeshift);
    struct deliverer *outer = thread->deliverer;
    thread->deliverer = deliverer;
    uint32_t forks = fork_count;
    struct fifo line = {0};
    fifo_push_list(&line, list_reverse(stack_take_all(&deliverer->requests)));
    for (struct delivery_request *request;
         fork_count == forks && (request = (struct delivery_request *)fifo_pop(&line));) {
        request->is_in_line = false;
        batching_deliver_next(thread, request->buffer);
    }
    thread->deliverer = outer;
    thread_give_back(&makeshift);
}

// clang-format off
#define IDLE_DELIVERER \
    {.worker = {.name = "rocprof-deliver", .has_work = has_requests, .work = serve_requests}}
// clang-format on

static struct deliverer shared = IDLE_DELIVERER;
static struct registry created;

struct deliverer *deliverer_default(void)
{
    return &shared;
}

// Whoever is refused the thread serves the whole line: others may have seen it as started.
void deliverer_start(struct deliverer *deliverer)
{
    if (worker_wake(&deliverer->worker) || (this_thread && this_thread->deliverer == deliverer))
        return;
    int cancellation = cancellation_defer();
    while (has_requests(&deliverer->worker))
        serve_requests(&deliverer->worker);
    cancellation_restore(cancellation);
}

void deliverer_request(struct deliverer *deliverer, struct delivery_request *request)
{
    if (!atomic_exchange(&request->is_in_line, true))
        stack_push(&deliverer->requests, &request->link);
    deliverer_start(deliverer);
}

void deliverers_after_fork(void)
{
    shared = (struct deliverer)IDLE_DELIVERER;
    struct deliverer *deliverer;
    registry_each(&created, deliverer)
        *deliverer = (struct deliverer)IDLE_DELIVERER;
}

rocprofiler_status_t rocprofiler_create_callback_thread(rocprofiler_callback_thread_t *cb_thread_id)
{
    if (!cb_thread_id)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct deliverer *deliverer = malloc(sizeof *deliverer);
    if (!deliverer)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *deliverer = (struct deliverer)IDLE_DELIVERER;
    rocprofiler_status_t status =
        configuration_register(&created, deliverer, &cb_thread_id->handle);
    if (status == ROCPROFILER_STATUS_SUCCESS && workers_are_watched())
        deliverer_start(deliverer);
    return status;
}

rocprofiler_status_t rocprofiler_assign_callback_thread(rocprofiler_buffer_id_t buffer_id,
                                                        rocprofiler_callback_thread_t cb_thread_id)
{
    struct deliverer *deliverer =
        cb_thread_id.handle ? registry_get(&created, cb_thread_id.handle - 1) : &shared;
    if (!deliverer)
        return ROCPROFILER_STATUS_ERROR_THREAD_NOT_FOUND;
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (!buffer->is_storage)
        batching_assign(buffer, deliverer);
    return ROCPROFILER_STATUS_SUCCESS;
}
