// The rounds, and the job that ties a dispatch to its samples.
#include "sdk/pc_sampling/drain.h"

#include "sdk/core/batching.h"
#include "sdk/core/incidents.h"
#include "sdk/core/worker.h"
#include "sdk/hsa/completion.h"
#include "sdk/pc_sampling/request.h"
#include "sdk/pc_sampling/session.h"

#include <errno.h>

#define HURRIED_PERIOD_NS NS_PER_MS
#define EXPECTANCY_NS (4 * DRAIN_PERIOD_NS)
#define PATIENCE_NS (REQUEST_PATIENCE_NS + 2 * NS_PER_S) // since the last progress
#define PROGRESS_POLL_NS (50 * NS_PER_MS)
// The round may be waiting for the very callback that asks.
#define DELIVERER_PATIENCE_NS (50 * NS_PER_MS)
#define STALL_NS NS_PER_MS

#define QUEUE_INFO_DOORBELL_ID 1 // which older headers lack

enum {
    SAMPLES_BETWEEN_PROGRESS = 64,
    HURRYING_SHARE = 16, // of the device's capacity, in one round
};

struct followed {
    struct job job;
    struct node placed_link, ended_link; // the second is also for the pool
    struct session *session;
    struct correlation correlation;
    struct occupant occupant;
};

static bool has_work(struct worker *worker);
static void work(struct worker *worker);

#define INITIAL_STATE                                                             \
    {                                                                             \
        .worker = {.name = "rocprof-sample", .has_work = has_work, .work = work}, \
        .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER,   \
        .pool_lock = PTHREAD_MUTEX_INITIALIZER,                                   \
    }

static struct state {
    struct worker worker;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    _Atomic uint64_t asked, answered; // changed under the lock
    _Atomic uint64_t progress, expects_until;
    _Atomic size_t followed_count;
    atomic_bool is_in_round, is_writing;
    bool is_hurried; // for the worker

    struct stack pool;
    pthread_mutex_t pool_lock;
    struct node *spare; // under that lock
} state = INITIAL_STATE;

static struct followed *take_followed(void)
{
    pthread_mutex_lock(&state.pool_lock);
    struct node *node = stack_take_one(&state.pool, &state.spare);
    pthread_mutex_unlock(&state.pool_lock);
    struct followed *followed =
        node ? CONTAINER_OF(node, struct followed, ended_link) : malloc(sizeof *followed);
    if (!followed)
        incident_count(&out_of_memory, 1);
    return followed;
}

static struct job *claim(struct thread *thread, struct device_service *service,
                         const struct launch *launch)
{
    struct session *session;
    registry_each(&sessions, session)
        if (session->gpu == launch->gpu && session->context == service->context &&
            session->has_sampler)
            break;
    struct followed *followed = session ? take_followed() : NULL;
    if (!followed)
        return NULL;
    *followed = (struct followed){
        .session = session,
        .correlation = correlation_share(thread, launch->correlation),
        .occupant = {.end = UINT64_MAX,
                     .kernel_id = launch->info->kernel_id,
                     .dispatch_id = launch->info->dispatch_id,
                     .stream_id = launch->stream_id,
                     .correlation_id = launch->correlation_id},
    };
    state.followed_count++;
    worker_wake(&state.worker);
    return &followed->job;
}

static void placed(struct job *job, const struct placement *placement)
{
    struct followed *followed = (struct followed *)job;
    uint64_t doorbell;
    if (HSA(hsa_amd_queue_get_info)(placement->ring, QUEUE_INFO_DOORBELL_ID, &doorbell)) {
        incident_count(&runtime_refused, 1);
        return;
    }
    followed->occupant.slot = slot_of(doorbell, placement->index, placement->ring->size);
    followed->occupant.index = placement->index;
    followed->occupant.starts_behind = placement->starts_behind;
    atomic_store_explicit(&followed->occupant.start, clock_now(), memory_order_relaxed);
    stack_push(&followed->session->placed, &followed->placed_link);
}

static void finish(struct thread *thread, struct job *job,
                   const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record)
{
    (void)thread;
    struct occupant *occupant = &((struct followed *)job)->occupant;
    occupant->start = record->start_timestamp;
    occupant->end = record->end_timestamp;
}

static void write_nothing(struct thread *thread, struct job *job)
{
    (void)thread, (void)job;
}

static void release(struct job *job)
{
    struct followed *followed = (struct followed *)job;
    if (followed->occupant.end == UINT64_MAX) // its queue has been destroyed
        followed->occupant.end = clock_now();
    stack_push(&followed->session->ended, &followed->ended_link);
}

const struct job_hooks sampling_job_hooks = {
    .claim = claim, .placed = placed, .finish = finish, .write = write_nothing, .release = release};

static void add_placed(struct session *session)
{
    for (struct node *node = list_reverse(stack_take_all(&session->placed)); node;
         node = node->next)
        if (!occupancy_add(&session->parser.occupancy,
                           &CONTAINER_OF(node, struct followed, placed_link)->occupant))
            incident_count(&out_of_memory, 1);
}

static void parse(struct thread *thread, struct session *session)
{
    raw_samples *samples = &session->parsing;
    for (size_t done = 0; done < samples->count; done += SAMPLES_BETWEEN_PROGRESS) {
        struct raw_sample *raw = samples->items + done;
        size_t left = samples->count - done;
        size_t count = left < SAMPLES_BETWEEN_PROGRESS ? left : SAMPLES_BETWEEN_PROGRESS;
        for (size_t i = 0; i < count; i++)
            raw[i].timestamp = system_ticks_to_ns(raw[i].timestamp);
        parser_write(&session->parser, thread, raw, count);
        state.progress++;
    }
    state.is_hurried |= samples->count > session->capacity / HURRYING_SHARE;
    session->has_undelivered |= samples->count && !session->parser.buffer->is_storage;
    samples->count = 0;
}

static bool retires_elsewhere(const struct followed *followed, const struct buffer *buffer)
{
    const struct listeners *listeners = followed->correlation.retirement;
    for (uint32_t i = 0; listeners && i < listeners->count; i++)
        if (listeners->items[i].batches != buffer)
            return true;
    return false;
}

// Within one buffer, a retirement follows the samples by itself. Before one goes to another, their
// callback must have returned.
static void retire(struct thread *thread, struct session *session)
{
    struct buffer *buffer = session->parser.buffer;
    for (struct node *node; (node = session->retiring.first);) {
        struct followed *followed = CONTAINER_OF(node, struct followed, ended_link);
        if (session->has_undelivered && !buffer->is_closed && retires_elsewhere(followed, buffer)) {
            if (batching_flush(buffer, PATIENCE_NS) == ROCPROFILER_STATUS_ERROR_BUFFER_BUSY)
                return;
            session->has_undelivered = false;
        }
        fifo_pop(&session->retiring);
        occupancy_remove(&session->parser.occupancy, &followed->occupant);
        correlation_release(thread, &followed->correlation);
        stack_push(&state.pool, node);
        state.followed_count--;
        state.progress++;
    }
}

static void drain_session(struct thread *thread, struct session *session)
{
    fifo_push_list(&session->retiring, list_reverse(stack_take_all(&session->ended)));
    session_fetch(session);
    add_placed(session);
    if (session->parsing.count)
        completion_settle();
    state.is_writing = true;
    parse(thread, session);
    retire(thread, session);
    state.is_writing = false;
}

static bool has_work(struct worker *worker)
{
    (void)worker;
    return state.followed_count || state.asked != state.answered ||
           !deadline_has_passed(state.expects_until);
}

static void work(struct worker *worker)
{
    (void)worker;
    uint64_t deadline = deadline_in(state.is_hurried ? HURRIED_PERIOD_NS : DRAIN_PERIOD_NS);
    pthread_mutex_lock(&state.lock);
    while (state.asked == state.answered && wait_until(&state.changed, &state.lock, deadline)) {
    }
    uint64_t asked = state.asked;
    pthread_mutex_unlock(&state.lock);

    uint64_t began = clock_now();
    state.is_in_round = true;
    state.is_hurried = false;
    struct thread *thread = thread_current();
    struct session *session;
    registry_each(&sessions, session)
        if (thread)
            drain_session(thread, session);
    code_map_forget_unloaded(began);
    state.is_in_round = false;

    pthread_mutex_lock(&state.lock);
    state.answered = asked;
    pthread_cond_broadcast(&state.changed);
    pthread_mutex_unlock(&state.lock);
}

static bool is_worth_a_round(void)
{
    const struct session *session;
    registry_each(&sessions, session)
        if (session->may_hold_samples)
            return true;
    // A round may have just taken the last.
    return state.followed_count || state.asked != state.answered || state.is_in_round;
}

// Returns the number of the request, or 0 if no thread can answer it.
static uint64_t ask(void)
{
    pthread_mutex_lock(&state.lock);
    uint64_t asked = ++state.asked;
    pthread_cond_broadcast(&state.changed);
    pthread_mutex_unlock(&state.lock);
    return worker_wake(&state.worker) ? asked : 0;
}

static bool is_deliverer(void)
{
    return this_thread && this_thread->deliverer;
}

bool drain_now(void)
{
    if (!is_worth_a_round())
        return false;
    if (this_worker == &state.worker)
        return true;
    int saved_errno = errno;
    uint64_t asked = ask();
    uint64_t progress = state.progress;
    uint64_t deadline = deadline_in(is_deliverer() ? DELIVERER_PATIENCE_NS : PATIENCE_NS);
    pthread_mutex_lock(&state.lock);
    while (state.answered < asked && !deadline_has_passed(deadline)) {
        wait_until(&state.changed, &state.lock, deadline_in(PROGRESS_POLL_NS));
        if (!is_deliverer() && state.progress != progress) {
            progress = state.progress;
            deadline = deadline_in(PATIENCE_NS);
        }
    }
    if (state.answered < asked && !is_deliverer())
        log_warning_once("PC samples are being held up by the GPU or by a full lossless buffer; "
                         "they will be delivered late");
    pthread_mutex_unlock(&state.lock);
    errno = saved_errno;
    return true;
}

void drain_for_flush(void)
{
    if (!is_deliverer()) {
        drain_now();
        return;
    }
    if (!is_worth_a_round())
        return;
    int saved_errno = errno;
    bool is_stalled = state.is_writing;
    uint64_t asked = ask(), deadline = deadline_in(DELIVERER_PATIENCE_NS);
    pthread_mutex_lock(&state.lock);
    while (state.answered < asked && !is_stalled && !deadline_has_passed(deadline)) {
        uint64_t progress = state.progress;
        is_stalled = !wait_until(&state.changed, &state.lock, deadline_in(STALL_NS)) &&
                     state.is_writing && state.progress == progress;
    }
    pthread_mutex_unlock(&state.lock);
    errno = saved_errno;
}

void drain_expect_samples(void)
{
    state.expects_until = deadline_in(EXPECTANCY_NS);
    worker_wake(&state.worker);
}

void drain_start_thread(void)
{
    if (!sessions.count)
        return;
    worker_wake(&state.worker);
    requests_start_thread();
}

void drain_after_fork(void)
{
    state = (struct state)INITIAL_STATE;
}
