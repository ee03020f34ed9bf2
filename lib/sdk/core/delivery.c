// The threads that run buffers' callbacks. Each serves its buffers in turn, a batch at a time.
#include "sdk/core/delivery.h"

#include "sdk/core/batching.h"
#include "sdk/core/context.h"
#include "sdk/core/worker.h"

#include <rocprofiler/internal_threading.h>

struct deliverer {
    struct worker worker;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    struct fifo line;
};

static void *deliver_for_ever(void *argument);

#define DELIVERER(self)                                                                     \
    {                                                                                       \
        .worker = {.name = "rocprof-deliver", .run = deliver_for_ever, .argument = (self)}, \
        .lock = PTHREAD_MUTEX_INITIALIZER, .has_work = PTHREAD_COND_INITIALIZER,            \
    }

static struct deliverer shared = DELIVERER(&shared);
static struct registry created;

static void *deliver_for_ever(void *argument)
{
    struct deliverer *deliverer = argument;
    for (;;) {
        pthread_mutex_lock(&deliverer->lock);
        while (!deliverer->line.first)
            pthread_cond_wait(&deliverer->has_work, &deliverer->lock);
        struct delivery_request *request = (struct delivery_request *)fifo_pop(&deliverer->line);
        pthread_mutex_unlock(&deliverer->lock);

        struct thread *thread = thread_current();
        if (thread)
            thread->deliverer = deliverer;
        request->is_in_line = false;
        batching_deliver_next(request->buffer);
    }
    return NULL;
}

struct deliverer *deliverer_default(void)
{
    return &shared;
}

void deliverer_request(struct deliverer *deliverer, struct delivery_request *request)
{
    if (!worker_ensure(&deliverer->worker)) {
        batching_deliver_next(request->buffer);
        return;
    }
    if (atomic_exchange(&request->is_in_line, true))
        return;
    pthread_mutex_lock(&deliverer->lock);
    fifo_push(&deliverer->line, &request->link);
    pthread_mutex_unlock(&deliverer->lock);
    pthread_cond_signal(&deliverer->has_work);
}

void deliverers_after_fork(void)
{
    shared = (struct deliverer)DELIVERER(&shared);
    struct deliverer *deliverer;
    registry_each(&created, deliverer)
        *deliverer = (struct deliverer)DELIVERER(deliverer);
}

rocprofiler_status_t rocprofiler_create_callback_thread(rocprofiler_callback_thread_t *cb_thread_id)
{
    if (!cb_thread_id)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct deliverer *deliverer = malloc(sizeof *deliverer);
    if (!deliverer)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *deliverer = (struct deliverer)DELIVERER(deliverer);
    return configuration_register(&created, deliverer, &cb_thread_id->handle);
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
