// When the driver's streams are opened and read: by a thread that sleeps in poll, and by whoever
// flushes a buffer, or starts or stops a context. Nothing exists until a context wants the events.
#include "sdk/kfd/attach.h"

#include "base/clock.h"
#include "base/log.h"
#include "sdk/core/context.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/core/worker.h"
#include "sdk/kfd/driver.h"
#include "sdk/kfd/records.h"
#include "sdk/kfd/smi.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

// The lock's holder may be waiting for a lossless buffer, and so for the very callback that asks.
#define LOCK_PATIENCE_NS (30 * NS_PER_S)
#define DELIVERER_LOCK_PATIENCE_NS (10 * NS_PER_MS)

enum {
    NO_TIMEOUT = -1,
    WATCH_PERIOD_MS = 250, // while nothing would tell the thread that the program has ended
};

static bool has_work(struct worker *worker);
static void await_and_read(struct worker *worker);
static void interrupt_poll(void);

#define INITIAL_STATE                                        \
    {                                                        \
        .worker = {.name = "rocprof-driver",                 \
                   .has_work = has_work,                     \
                   .work = await_and_read,                   \
                   .interrupt = interrupt_poll},             \
        .read_lock = PTHREAD_MUTEX_INITIALIZER, .alarm = -1, \
    }

static struct state {
    struct worker worker;
    pthread_mutex_t read_lock;
    atomic_bool is_open;
    _Atomic int alarm; // an eventfd that ends the poll, or -1; only the worker makes it
} state = INITIAL_STATE;

// What the program's thread had before it came here. System calls on files are cancellation points.
struct visit {
    int saved_errno, cancel_state;
};

static struct visit arrive(void)
{
    struct visit visit = {.saved_errno = errno};
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &visit.cancel_state);
    return visit;
}

static void depart(struct visit visit)
{
    pthread_setcancelstate(visit.cancel_state, NULL);
    errno = visit.saved_errno;
}

// A main thread that has called pthread_exit is a zombie until the process ends.
static bool main_thread_runs(void)
{
    char status[sizeof "2147483647 (a name of 16 bytes) Z"] = {0};
    int file = open("/proc/self/stat", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const char *name_end = read(file, status, sizeof status - 1) > 0 ? strrchr(status, ')') : NULL;
    close(file);
    return name_end && strncmp(name_end, ") Z", strlen(") Z")) != 0;
}

// A program can cause these events without any thread of its own being known to the SDK.
static bool has_work(struct worker *worker)
{
    (void)worker;
    return state.is_open && (workers_know_program_thread() || main_thread_runs());
}

static void interrupt_poll(void)
{
    struct visit visit = arrive();
    int alarm = state.alarm;
    if (descriptor_is_kept(alarm))
        eventfd_write(alarm, 1);
    depart(visit);
}

static void await_and_read(struct worker *worker)
{
    (void)worker;
    // The alarm exists before anything that it would announce is looked at.
    if (!descriptor_is_kept(state.alarm))
        state.alarm = descriptor_keep(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
    struct pollfd entries[MOST_STREAMS + 1];
    size_t count = smi_to_poll(entries);
    entries[count] = (struct pollfd){.fd = state.alarm, .events = POLLIN};
    bool will_be_told = state.alarm >= 0 && workers_know_program_thread();
    if (poll(entries, count + 1, will_be_told ? NO_TIMEOUT : WATCH_PERIOD_MS) < 0)
        sleep_for(WATCH_PERIOD_MS * NS_PER_MS);

    eventfd_t rings;
    if (entries[count].revents && descriptor_is_kept(state.alarm))
        eventfd_read(state.alarm, &rings);
    struct thread *thread = thread_current();
    if (!thread) {
        sleep_for(WATCH_PERIOD_MS * NS_PER_MS);
        return;
    }
    pthread_mutex_lock(&state.read_lock);
    smi_read(thread);
    smi_drop_broken(entries, count);
    pthread_mutex_unlock(&state.read_lock);
}

static bool lock_reading(const struct thread *thread)
{
    uint64_t patience = thread->deliverer ? DELIVERER_LOCK_PATIENCE_NS : LOCK_PATIENCE_NS;
    if (lock_until(&state.read_lock, deadline_in(patience)))
        return true;
    if (!thread->deliverer)
        log_warning_once("a full lossless buffer is holding up the driver's events; they will be "
                         "delivered when its callback returns");
    return false;
}

static void read_now(bool is_last)
{
    struct thread *thread = state.is_open ? thread_current() : NULL;
    if (!thread)
        return;
    struct visit visit = arrive();
    if (lock_reading(thread)) {
        smi_read(thread);
        if (is_last)
            smi_abandon_starts();
        pthread_mutex_unlock(&state.read_lock);
    }
    depart(visit);
}

static void collect(void)
{
    read_now(false);
}

static void open_if_wanted(void)
{
    if (!records_wanted_events())
        return;
    struct visit visit = arrive();
    thread_current(); // so that the worker hears when this thread ends
    if (smi_open()) {
        state.is_open = true;
        interrupt_poll();
        worker_wake(&state.worker); // without it, a flush still reads the streams
    }
    depart(visit);
}

static bool wants_driver_events(const struct context *context)
{
    for (enum domain_id domain = 0; domain < DOMAIN_COUNT; domain++)
        if (is_driver_domain(domain) && context_traces(context, domain))
            return true;
    return false;
}

static rocprofiler_status_t prepare(enum domain_id domain)
{
    if (!is_driver_domain(domain))
        return ROCPROFILER_STATUS_SUCCESS;
    collect(); // the context may be active, and earlier events are not the new service's
    struct visit visit = arrive();
    bool is_supported = driver_has_events();
    depart(visit);
    return is_supported ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL;
}

static bool is_only_listener(const struct context *context)
{
    struct context *other;
    registry_each(&contexts, other)
        if (other != context && other->is_active && wants_driver_events(other))
            return false;
    return context->is_active;
}

// An event belongs to the contexts that were active when it happened, not when it was read.
static void context_changing(struct context *context, bool will_be_active)
{
    if (state.is_open && context->is_active != will_be_active && wants_driver_events(context))
        read_now(is_only_listener(context));
}

static void context_started(struct context *context)
{
    if (records_wanted_events() && wants_driver_events(context))
        open_if_wanted();
}

// A child opens streams of its own only if it goes on to use a GPU.
static void hsa_starting(void)
{
    open_if_wanted();
    if (state.is_open)
        tools_note_child_traced();
}

static void after_fork(void)
{
    struct visit visit = arrive();
    if (descriptor_is_kept(state.alarm))
        close(state.alarm);
    state = (struct state)INITIAL_STATE;
    smi_after_fork();
    depart(visit);
}

void kfd_source_init(void)
{
    static const struct source source = {
        .collect = collect,
        .prepare = prepare,
        .context_changing = context_changing,
        .context_started = context_started,
        .hsa_starting = hsa_starting,
        .after_fork = after_fork,
    };
    sources_add(&source);
}
