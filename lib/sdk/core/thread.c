// Making each thread's state at its first event, and freeing it when the thread ends.
#include "sdk/core/thread.h"

#include "base/map.h"
#include "sdk/core/buffer.h"
#include "sdk/core/correlation.h"
#include "sdk/core/external.h"
#include "sdk/core/fork.h"
#include "sdk/core/incidents.h"
#include "sdk/core/worker.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

__thread struct thread *this_thread;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map threads; // by id
static pthread_key_t exit_key;
static bool has_exit_key;

void threads_lock(void)
{
    pthread_mutex_lock(&lock);
}

void threads_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

struct thread *threads_find(uint64_t id)
{
    struct thread *thread = map_get(&threads, id);
    if (thread)
        return thread;
    thread = calloc(1, sizeof *thread);
    if (!thread || !map_put(&threads, id, thread)) {
        free(thread);
        return NULL;
    }
    thread->id = id;
    thread->is_main = id == (uint64_t)getpid();
    pthread_mutex_init(&thread->external_lock, NULL);
    return thread;
}

static void give_up_belongings(struct thread *thread)
{
    lanes_give_up(thread);
    holds_give_up(thread);
    external_stacks_free(thread);
}

// A traced call in a later destructor enrols the thread again, and then this runs again.
static void thread_leave(void *state)
{
    struct thread *thread = state;
    this_thread = NULL;
    threads_lock();
    map_remove(&threads, thread->id);
    threads_unlock();

    give_up_belongings(thread);
    if (!thread->is_worker)
        workers_count_program_threads(-1);
    free(thread);
}

struct thread *thread_enrol(void)
{
    int saved_errno = errno;
    threads_lock();
    if (!has_exit_key)
        has_exit_key = !pthread_key_create(&exit_key, thread_leave);
    struct thread *thread = threads_find(syscall(SYS_gettid));
    if (thread && has_exit_key)
        pthread_setspecific(exit_key, thread);
    threads_unlock();

    if (thread) {
        thread->errno_address = &errno;
        thread->is_worker = this_worker != NULL;
        if (!thread->is_worker)
            workers_count_program_threads(1);
    } else {
        incident_count(&out_of_memory, 1);
    }
    errno = saved_errno;
    return this_thread = thread;
}

struct thread *thread_borrow(struct thread *makeshift)
{
    if (thread_current())
        return this_thread;
    *makeshift = (struct thread){.id = syscall(SYS_gettid),
                                 .is_worker = this_worker != NULL,
                                 .errno_address = &errno,
                                 .external_lock = PTHREAD_MUTEX_INITIALIZER};
    return this_thread = makeshift;
}

void thread_give_back(struct thread *makeshift)
{
    if (this_thread != makeshift)
        return;
    this_thread = NULL;
    give_up_belongings(makeshift);
}

bool other_thread_is_inside(const struct tool *tool)
{
    bool found = false;
    size_t cursor = 0;
    threads_lock();
    for (struct map_entry *entry; (entry = map_next(&threads, &cursor));) {
        struct thread *thread = entry->value;
        found |= thread != this_thread && atomic_load(&thread->inside_tool) == tool;
    }
    threads_unlock();
    return found;
}

void threads_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    fork_set_aside(&threads, sizeof threads);
    threads = (struct map){0};
    workers_after_fork(this_thread && !this_thread->is_worker);
    if (!this_thread)
        return;
    this_thread->id = syscall(SYS_gettid);
    this_thread->is_main = true;
    this_thread->range_id = 0;
    this_thread->lanes.count = 0;
    pthread_mutex_init(&this_thread->external_lock, NULL);
    map_put(&threads, this_thread->id, this_thread);
}
