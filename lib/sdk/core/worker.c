// Starting the SDK's own threads, and telling the tools that asked.
#include "sdk/core/worker.h"

#include "base/log.h"
#include "base/registry.h"
#include "sdk/core/context.h"
#include "sdk/core/tools.h"

#include <rocprofiler/internal_threading.h>

#include <errno.h>
#include <signal.h>
#include <string.h>

enum moment {
    BEFORE,
    AFTER,
};

struct watcher {
    rocprofiler_internal_thread_library_cb_t notify[2]; // by moment
    void *data;
    struct tool *tool;
};

__thread struct worker *this_worker;

static struct registry watchers;
static struct stack workers; // all that have ever been started
static _Atomic int program_threads;

static __attribute__((noinline)) void notify_watchers(enum moment moment)
{
    CATCH_TOOLS_EXCEPTIONS();
    struct watcher *watcher;
    registry_each(&watchers, watcher)
        if (watcher->notify[moment] && watcher->tool->stage < TOOL_FINISHED)
            watcher->notify[moment](ROCPROFILER_LIBRARY, watcher->data);
}

bool workers_are_watched(void)
{
    return watchers.count && thread_current(); // a worker lasts only while a thread is known
}

static bool must_wake(void *argument)
{
    struct worker *worker = argument;
    return worker->has_work(worker) || !program_threads;
}

static void *run(void *argument)
{
    struct worker *worker = this_worker = argument;
    pthread_setname_np(pthread_self(), worker->name);
    for (;;) {
        if (worker->has_work(worker)) {
            worker->work(worker);
        } else if (program_threads) {
            bell_wait(&worker->bell, must_wake, worker);
        } else {
            // Whoever brings work after this store starts a new thread.
            worker->is_started = false;
            if (!worker->has_work(worker) || atomic_exchange(&worker->is_started, true))
                return this_worker = NULL; // if it is the process's last, it goes on to run exit
        }
    }
}

void workers_count_program_threads(int change)
{
    if (atomic_fetch_add(&program_threads, change) + change != 0)
        return;
    for (struct node *node = workers.top; node; node = node->next) {
        struct worker *worker = (struct worker *)node;
        bell_ring(&worker->bell);
        if (worker->interrupt)
            worker->interrupt();
    }
}

bool workers_know_program_thread(void)
{
    return program_threads > 0;
}

void workers_after_fork(bool knows_this_thread)
{
    workers = (struct stack){0};
    program_threads = knows_this_thread;
}

bool worker_spawn(struct worker *worker)
{
    if (atomic_exchange(&worker->is_started, true))
        return true;
    if (!atomic_exchange(&worker->is_listed, true))
        stack_push(&workers, &worker->link);
    int saved_errno = errno, cancellation = cancellation_defer();
    notify_watchers(BEFORE);

    // The new thread inherits the mask, so none of the program's signals is ever handled on it.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    int error = pthread_create(&thread, NULL, run, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    if (error) {
        log_warning_once("cannot start the thread %s: %s", worker->name, strerror(error));
        atomic_store(&worker->is_started, false);
    } else {
        pthread_detach(thread);
    }
    notify_watchers(AFTER);
    cancellation_restore(cancellation);
    errno = saved_errno;
    return !error;
}

rocprofiler_status_t
rocprofiler_at_internal_thread_create(rocprofiler_internal_thread_library_cb_t precreate,
                                      rocprofiler_internal_thread_library_cb_t postcreate, int libs,
                                      void *data)
{
    if (libs && !(libs & ROCPROFILER_LIBRARY))
        return ROCPROFILER_STATUS_SUCCESS;
    tools_keep_code(precreate);
    tools_keep_code(postcreate);
    struct watcher *watcher = malloc(sizeof *watcher);
    if (!watcher)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *watcher = (struct watcher){
        {precreate, postcreate}, data, tool_of_caller(__builtin_return_address(0))};
    return configuration_register(&watchers, watcher, NULL);
}
