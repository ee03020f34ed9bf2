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

// One pass over the requests that were waiting.
struct round {
    struct deliverer *deliverer, *outer;
    struct thread *thread, makeshift;
    struct fifo line;
    uint32_t forks;
};

static struct delivery_request *next_request(struct round *round)
{
    return fork_count == round->forks ? (struct delivery_request *)fifo_pop(&round->line) : NULL;
}

static void end_round(struct round *round)
{
    round->thread->deliverer = round->outer;
    thread_give_back(&round->makeshift);
}

// A callback has called pthread_exit, or has been cancelled.
static void leave_to_another_thread(void *argument)
{
    struct round *round = argument;
    struct deliverer *deliverer = round->deliverer;
    for (struct delivery_request *request; (request = next_request(round));)
        stack_push(&deliverer->requests, &request->link);
    end_round(round);
    if (this_worker == &deliverer->worker) {
        this_worker = NULL;
        if (fork_count == round->forks)
            deliverer->worker.is_started = false;
    }
    if (has_requests(&deliverer->worker))
        deliverer_start(deliverer);
}

static __attribute__((noinline)) void serve_line(struct round *round)
{
    for (struct delivery_request *request; (request = next_request(round));) {
        request->is_in_line = false;
        batching_deliver_next(round->thread, request->buffer);
    }
}

// On the deliverer's thread, or on one that stands in for it.
static void serve_requests(struct worker *worker)
{
    struct round round = {.deliverer = (struct deliverer *)worker, .forks = fork_count};
    round.thread = thread_borrow(&round.makeshift);
    round.outer = round.thread->deliverer;
    round.thread->deliverer = round.deliverer;
    fifo_push_list(&round.line, list_reverse(stack_take_all(&round.deliverer->requests)));
    pthread_cleanup_push(leave_to_another_thread, &round);
    serve_line(&round);
    pthread_cleanup_pop(false);
    end_round(&round);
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
