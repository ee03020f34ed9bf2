// The thread sleeps on a futex with no timeout, so an idle program has no wake-ups.
//
// It must not keep alive a process whose own threads have all ended. So the main thread and those
// that record are counted, and only while none of them is left does it wake now and then to look
// for others.
#include "recorder/listening.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"
#include "journal/process.h"
#include "recorder/own_journal.h"
#include "recorder/schedule.h"
#include "recorder/switch.h"

#include <rocprofiler/ext/queues.h>

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/param.h>

#define SHORTEST_LOOK (10 * NS_PER_MS)
#define LONGEST_LOOK NS_PER_S
#define PAUSE_PATIENCE NS_PER_S
#define PAUSE_POLL (100 * NS_PER_US)

// Inherited by the child of a fork.
static bool has_key, is_prepared;
static pthread_key_t counted_thread;
static atomic_bool is_paused;

// This process's own.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool has_begun, pause_is_due;
static atomic_bool began_after_pause; // so the record that made it begin is not wanted
static struct journal_control *_Atomic control;
static atomic_int counted_threads;

static void count_thread_out(void *unused)
{
    (void)unused;
    if (!--counted_threads && control)
        control_ask(control);
}

static void count_thread_in(void)
{
    if (!pthread_getspecific(counted_thread) && !pthread_setspecific(counted_thread, &lock))
        counted_threads++;
}

// The process may fork long before it records.
static void count_only_this_thread(void)
{
    counted_threads = !pthread_setspecific(counted_thread, &lock);
}

static void create_key(void)
{
    has_key = !pthread_key_create(&counted_thread, count_thread_out) &&
              !pthread_atfork(NULL, NULL, count_only_this_thread);
}

// Where this library is preloaded, it runs on the main thread, which may never record.
__attribute__((constructor)) static void count_first_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    if (has_key)
        count_thread_in();
}

bool listening_prepare(bool starts_paused)
{
    count_first_thread(); // another library's constructor may have started us before our own
    is_prepared = has_key;
    const char *directory = own_journal_directory();
    is_paused = directory ? control_file_says_paused(directory, starts_paused) : starts_paused;
    return is_paused;
}

// When there are too many, idle queues make way.
static int add_queue(const rocprofiler_ext_queue_activity_t *activity, void *data)
{
    struct control_answer *answer = data;
    uint32_t place = answer->queue_count;
    if (place < CONTROL_QUEUES_MAX) {
        answer->queue_count++;
    } else {
        answer->queues_left_out++;
        for (place = 0; place < CONTROL_QUEUES_MAX && answer->queues[place].dispatch_id;)
            place++;
        if (place == CONTROL_QUEUES_MAX)
            return 0;
    }
    answer->queues[place] = (struct control_queue){.agent = activity->agent_id.handle,
                                                   .since = activity->since,
                                                   .dispatch_id = activity->dispatch_id,
                                                   .kernel_id = activity->kernel_id,
                                                   .correlation_id = activity->correlation_id,
                                                   .queue = activity->queue_id.handle,
                                                   .state = activity->state,
                                                   .thread_id = activity->thread_id,
                                                   .kernels_behind = activity->kernels_behind};
    return 0;
}

static void obey(uint32_t request)
{
    bool wants_pause = control_file_says_paused(own_journal_directory(), is_paused);
    if (atomic_exchange(&is_paused, wants_pause) != wants_pause)
        schedule_hold(wants_pause);
    pause_is_due = false;

    struct control_answer answer = {.is_paused = is_paused, .is_on = switch_is_on()};
    rocprofiler_ext_iterate_queue_activity(add_queue, &answer);
    answer.time = clock_read(CLOCK_BOOTTIME);
    control_give_answer(control, request, &answer);
}

static void *listen_to_commands(void *unused)
{
    (void)unused;
    pthread_setname_np(pthread_self(), OWN_THREADS_PREFIX "control");
    uint32_t seen = 0;
    for (uint64_t interval = SHORTEST_LOOK;; interval = MIN(2 * interval, LONGEST_LOOK)) {
        uint32_t request = control->requests;
        if (request != seen || pause_is_due) {
            obey(seen = request);
            interval = SHORTEST_LOOK;
        }
        bool is_alone = !counted_threads;
        if (is_alone && !process_has_threads_besides(OWN_THREADS_PREFIX))
            return NULL;
        control_await_request(control, seen, is_alone ? deadline_in(interval) : NO_DEADLINE);
    }
}

// Otherwise a later call could find recording on, and come for a chunk once the pause is in force.
// The wait is bounded, since this thread may hold a lock that stopping a context needs.
static void await_pause(void)
{
    uint64_t deadline = deadline_in(PAUSE_PATIENCE);
    while (pause_is_due && !deadline_has_passed(deadline))
        sleep_for(PAUSE_POLL);
}

// The caller has blocked every signal, and the thread inherits that.
static void start_thread(struct journal_writer *writer)
{
    journal_writer_open(writer);
    control = journal_writer_control(writer);
    if (!control)
        return;
    control->is_listening = true;
    pause_is_due = !is_paused && control_file_says_paused(own_journal_directory(), false);
    began_after_pause = pause_is_due;
    if (is_paused && !control_file_says_paused(own_journal_directory(), true))
        control_ask(control); // a resume that came before we listened
    pthread_t thread;
    int error = pthread_create(&thread, NULL, listen_to_commands, NULL);
    if (!error) {
        pthread_detach(thread);
        await_pause();
        return;
    }
    pause_is_due = false;
    log_warning("cannot start a thread, so this process cannot be paused or resumed: %s",
                strerror(error));
}

static void begin_once(void)
{
    int cancel_state;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    pthread_mutex_lock(&lock);
    if (!has_begun && own_writer())
        start_thread(own_writer());
    has_begun = true;
    pthread_mutex_unlock(&lock);
    pthread_setcancelstate(cancel_state, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

bool listening_begin(void)
{
    if (!is_prepared)
        return true;
    int saved_errno = errno;
    count_thread_in();
    bool is_first = !has_begun;
    if (is_first)
        begin_once();
    errno = saved_errno;
    return !(is_first ? began_after_pause : pause_is_due);
}

void listening_after_fork(void)
{
    if (!is_prepared)
        return;
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    has_begun = false;
    began_after_pause = false;
    pause_is_due = false;
    control = NULL;
    is_paused = switch_is_held();
    if (is_paused)
        listening_begin();
}
