// The life of sessions. One lock covers every call of the extension.
#include "sdk/pc_sampling/session.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/fault.h"
#include "sdk/pc_sampling/drain.h"
#include "sdk/pc_sampling/request.h"

#include <errno.h>

// A request holds the lock while it waits for the device.
#define LOCK_PATIENCE_NS (2 * REQUEST_PATIENCE_NS)

static struct incident device_overflowed =
    INCIDENT(PC_SAMPLES_LOST, DROPPED, LOG_WARNING,
             "PC samples were lost because the GPU's buffer filled; choose a longer interval");

static struct incident staging_overflowed =
    INCIDENT(PC_SAMPLES_UNREAD, DROPPED, LOG_WARNING,
             "PC samples were lost because the tool did not take them in time, and the GPU cannot "
             "wait; choose a longer interval");

static struct incident sampler_refused =
    INCIDENT(PC_SAMPLER_REFUSED, UNSUPPORTED, LOG_WARNING,
             "times the runtime refused to set up, start or flush PC sampling");

static struct incident samples_stranded =
    INCIDENT(PC_SAMPLES_STRANDED, DROPPED, LOG_WARNING,
             "GPUs failed, or stopped answering, before their last PC samples could be fetched");

struct registry sessions;

static struct state {
    pthread_mutex_t lock;
    bool runtime_runs;
    struct extension extension;
} state = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool lock(void)
{
    if (lock_until(&state.lock, deadline_in(LOCK_PATIENCE_NS)))
        return true;
    log_warning_once("a GPU does not answer the request for its PC samples");
    return false;
}

static void unlock(void)
{
    pthread_mutex_unlock(&state.lock);
}

void session_stage(void *data, size_t bytes, size_t lost_count, samples_copy_t copy, void *token)
{
    struct session *session = data;
    size_t count = bytes / sizeof(struct raw_sample);
    incident_count(&device_overflowed, lost_count);
    pthread_mutex_lock(&session->staging_lock);
    raw_samples *staged = &session->staged;
    if (staged->count + count > MOST_STAGED)
        incident_count(&staging_overflowed, count);
    else if (!array_reserve(staged, staged->count + count))
        incident_count(&out_of_memory, count);
    else if (copy(token, bytes, staged->items + staged->count) != HSA_STATUS_SUCCESS)
        incident_count(&device_overflowed, count);
    else
        staged->count += count;
    pthread_mutex_unlock(&session->staging_lock);
    drain_expect_samples();
}

static void refuse(const struct session *session, const char *why)
{
    log_warning("GPU %d (%s) cannot be sampled: %s", session->gpu->logical_node_type_id,
                session->gpu->name, why);
}

// The rest of the static functions need the lock.

// Leaves a sampler to the runtime, which would answer no request about it.
static void strand(struct session *session)
{
    incident_count(&samples_stranded, session->may_hold_samples);
    session->has_sampler = session->is_running = false;
    session->trace_id = 0;
}

static bool has_live_sampler(struct session *session)
{
    if (session->has_sampler && gpu_has_failed(session->gpu))
        strand(session);
    return session->has_sampler;
}

static enum reply ask(struct session *session, hsa_status_t (*function)(runtime_sampler))
{
    enum reply reply = request_make(session->gpu, function, session->sampler);
    incident_count(&sampler_refused, reply == REPLY_REFUSED);
    if (reply == REPLY_NONE)
        strand(session);
    return reply;
}

static rocprofiler_status_t reserve(struct session *session)
{
    const char *obstacle = extension_obstacle(session->choice.method);
    if (obstacle) {
        refuse(session, obstacle);
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    return session->trace_id ? ROCPROFILER_STATUS_SUCCESS
                             : driver_reserve(session->gpu, session->choice, &session->trace_id);
}

static rocprofiler_status_t create_sampler(struct session *session)
{
    hsa_agent_t agent = runtime_agent_of(session->gpu);
    if (!agent.handle) // it is hidden from the program, which therefore runs nothing there
        return ROCPROFILER_STATUS_SUCCESS;
    session->capacity = extension_capacity(session->gpu, session->choice, DRAIN_PERIOD_NS);
    if (gpu_has_failed(session->gpu) || requests_are_stuck() || !extension_get(&state.extension) ||
        extension_create(&state.extension, session->trace_id, agent, session->choice,
                         session->capacity, session_stage, session, &session->sampler)) {
        refuse(session, "the runtime refused; it needs some memory and a queue of that GPU, and "
                        "nothing else in the process may sample it");
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    // The device starts on the first half of its buffer, but the runtime remembers the half that
    // this GPU's last sampler had reached, and would wait there for ever. A flush, while there are
    // no samples, brings the two together.
    if (ask(session, state.extension.flush) == REPLY_NONE) {
        refuse(session, "it does not answer");
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    session->has_sampler = true;
    return ROCPROFILER_STATUS_SUCCESS;
}

static bool set_running(struct session *session, bool is_running)
{
    if (!has_live_sampler(session) || session->is_running == is_running)
        return true;
    session->may_hold_samples = true;
    enum reply reply = ask(session, is_running ? state.extension.start : state.extension.stop);
    session->is_running = is_running && reply == REPLY_DONE;
    return reply != REPLY_REFUSED;
}

static void give_back(struct session *session)
{
    set_running(session, false);
    if (atomic_exchange(&session->has_sampler, false))
        request_make(session->gpu, state.extension.destroy, session->sampler);
    else if (session->trace_id)
        driver_unreserve(session->gpu, session->trace_id);
    session->trace_id = 0;
    session->may_hold_samples = false;
}

static rocprofiler_status_t check_unused(const struct session *wanted)
{
    const struct session *other;
    registry_each(&sessions, other) {
        if (!other->is_open || other->gpu != wanted->gpu)
            continue;
        bool is_same = other->context == wanted->context;
        refuse(wanted, is_same ? "this context samples it already; start and stop that service"
                               : "another context samples it already, and only one can; use that, "
                                 "or wait until its tool has finished");
        return is_same ? ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED
                       : ROCPROFILER_STATUS_ERROR;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t set_up(struct session *session)
{
    rocprofiler_status_t status = reserve(session);
    if (status == ROCPROFILER_STATUS_SUCCESS && state.runtime_runs)
        status = create_sampler(session);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        give_back(session);
    return status;
}

rocprofiler_status_t session_open(struct context *context, const rocprofiler_agent_t *gpu,
                                  struct choice choice, struct buffer *buffer,
                                  struct session **opened)
{
    struct session *session = malloc(sizeof *session);
    if (!session)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *session = (struct session){
        .gpu = gpu,
        .context = context,
        .choice = choice,
        .is_open = true,
        .staging_lock = PTHREAD_MUTEX_INITIALIZER,
        .parser = {raw_format_of(gpu->gfx_target_version), choice.method, .buffer = buffer},
    };
    rocprofiler_status_t status = ROCPROFILER_STATUS_ERROR;
    if (lock()) {
        if ((status = check_unused(session)) == ROCPROFILER_STATUS_SUCCESS)
            status = set_up(session);
        if (status == ROCPROFILER_STATUS_SUCCESS && !registry_add(&sessions, session)) {
            give_back(session);
            status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
        }
        unlock();
    }
    if (status == ROCPROFILER_STATUS_SUCCESS)
        *opened = session;
    else
        free(session);
    return status;
}

void session_close(struct session *session)
{
    if (!lock())
        return;
    session->is_open = false;
    give_back(session);
    unlock();
}

rocprofiler_status_t sessions_set_wanted(const struct context *context, bool is_wanted)
{
    if (!lock())
        return ROCPROFILER_STATUS_ERROR;
    bool is_done = true;
    struct session *session;
    registry_each(&sessions, session) {
        if (session->context == context) {
            session->is_wanted = is_wanted;
            is_done &= set_running(session, is_wanted);
        }
    }
    unlock();
    return is_done ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR;
}

void sessions_attach(void)
{
    if (!lock())
        return;
    state.runtime_runs = true;
    struct session *session;
    registry_each(&sessions, session) {
        if (!session->is_open || session->has_sampler)
            continue;
        if (set_up(session) == ROCPROFILER_STATUS_SUCCESS)
            set_running(session, session->is_wanted);
        else
            incident_count(&sampler_refused, 1);
    }
    unlock();
}

void sessions_halt(void)
{
    if (!lock())
        return;
    struct session *session;
    registry_each(&sessions, session)
        set_running(session, false);
    unlock();
}

void sessions_detach(void)
{
    if (!lock())
        return;
    state.runtime_runs = false;
    struct session *session;
    registry_each(&sessions, session)
        if (session->has_sampler)
            give_back(session);
    unlock();
}

void session_fetch(struct session *session)
{
    if (session->may_hold_samples && lock()) {
        if (has_live_sampler(session))
            ask(session, state.extension.flush);
        session->may_hold_samples = session->is_running;
        unlock();
    }
    pthread_mutex_lock(&session->staging_lock);
    raw_samples staged = session->staged;
    session->staged = session->parsing;
    pthread_mutex_unlock(&session->staging_lock);
    session->parsing = staged;
}

// The reservations and samples are the parent's. A child that starts a runtime gets its own.
void sessions_after_fork(void)
{
    state = (struct state){.lock = PTHREAD_MUTEX_INITIALIZER};
    requests_after_fork();
    struct session *session;
    registry_each(&sessions, session) {
        *session = (struct session){
            .gpu = session->gpu,
            .context = session->context,
            .choice = session->choice,
            .is_open = session->is_open,
            .is_wanted = session->is_wanted,
            .staging_lock = PTHREAD_MUTEX_INITIALIZER,
            .parser = session->parser,
        };
        session->parser.occupancy = (struct occupancy){0};
    }
}
