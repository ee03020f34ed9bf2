// The thread that makes the requests, and the wait for it.
#include "sdk/pc_sampling/request.h"

#include "sdk/core/worker.h"
#include "sdk/hsa/fault.h"

#define FAILURE_POLL_NS (50 * NS_PER_MS)

static bool has_work(struct worker *worker);
static void work(struct worker *worker);

#define INITIAL_STATE                                                              \
    {                                                                              \
        .worker = {.name = "rocprof-request", .has_work = has_work, .work = work}, \
        .lock = PTHREAD_MUTEX_INITIALIZER,                                         \
    }

static struct state {
    struct worker worker;
    pthread_mutex_t lock;
    struct beacon answered;
    atomic_bool is_open; // set by the caller; cleared under the lock
    // The caller's while no request is open.
    hsa_status_t (*function)(runtime_sampler);
    runtime_sampler sampler;
    hsa_status_t status;
} state = INITIAL_STATE;

bool requests_are_stuck(void)
{
    return state.is_open;
}

static bool has_work(struct worker *worker)
{
    (void)worker;
    return state.is_open;
}

static void work(struct worker *worker)
{
    (void)worker;
    state.status = state.function(state.sampler);
    pthread_mutex_lock(&state.lock);
    state.is_open = false;
    beacon_flash(&state.answered);
    pthread_mutex_unlock(&state.lock);
}

// It counts its polls, so time for which the whole process was stopped is not held against the GPU.
static bool await_answer(const rocprofiler_agent_t *gpu)
{
    for (uint64_t waited = 0; waited < REQUEST_PATIENCE_NS && !gpu_has_failed(gpu);) {
        pthread_mutex_lock(&state.lock);
        uint32_t watch = beacon_watch(&state.answered);
        pthread_mutex_unlock(&state.lock);
        if (!state.is_open)
            break;
        if (!beacon_wait(&state.answered, watch, deadline_in(FAILURE_POLL_NS)))
            waited += FAILURE_POLL_NS;
    }
    return !state.is_open;
}

enum reply request_make(const rocprofiler_agent_t *gpu, hsa_status_t (*function)(runtime_sampler),
                        runtime_sampler sampler)
{
    if (requests_are_stuck())
        return REPLY_NONE;
    state.function = function;
    state.sampler = sampler;
    state.is_open = true;
    if (!worker_wake(&state.worker))
        work(&state.worker);
    if (!await_answer(gpu))
        return REPLY_NONE;
    return state.status == HSA_STATUS_SUCCESS ? REPLY_DONE : REPLY_REFUSED;
}

void requests_start_thread(void)
{
    worker_wake(&state.worker);
}

void requests_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
}
