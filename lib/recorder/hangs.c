// The work is done in another process, which a short-lived thread waits for. So the program's
// memory, and the thread that collects its kernels, are left alone.
#include "recorder/hangs.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"
#include "recorder/conversion.h"
#include "recorder/own_journal.h"
#include "recorder/schedule.h"

#include <rocprofiler/ext/queues.h>

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define EXIT_PATIENCE (10 * NS_PER_S)

// A timeout that is too short must neither fill the disk nor load the host.
enum {
    DUMPS_MAX = 10,
    NOTES_MAX = 1000,
    DIAGNOSES_AT_ONCE = DUMPS_MAX,
};

struct diagnosis {
    bool dumps;
    char option[sizeof "--hang=18446744073709551615"];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t diagnosed = PTHREAD_COND_INITIALIZER;
static uint64_t hang_count, under_way;

static void end_diagnosis(struct diagnosis *diagnosis)
{
    free(diagnosis);
    pthread_mutex_lock(&lock);
    under_way--;
    pthread_cond_broadcast(&diagnosed);
    pthread_mutex_unlock(&lock);
}

static void *diagnose(void *argument)
{
    struct diagnosis *diagnosis = argument;
    pthread_setname_np(pthread_self(), OWN_THREADS_PREFIX "hang");
    const char *path = own_writer() ? journal_writer_path(own_writer()) : NULL;
    int error =
        path ? conversion_run_command(diagnosis->dumps ? "dump" : "status", path, diagnosis->option)
             : 0;
    if (error)
        log_error("a kernel has run past --hang-timeout, but rocprofv3 cannot be run: %s. To see "
                  "which, run: rocprofv3 status %s",
                  strerror(error), path);
    end_diagnosis(diagnosis);
    return NULL;
}

static void note_hang(const rocprofiler_ext_queue_activity_t *activity)
{
    struct note_buffer note = {0};
    note_begin(&note, "hang");
    note_add_number(&note, "time", clock_read(CLOCK_BOOTTIME));
    note_add_number(&note, "since", activity->since);
    note_add_number(&note, "agent", activity->agent_id.handle);
    note_add_number(&note, "queue", activity->queue_id.handle);
    note_add_number(&note, "dispatch_id", activity->dispatch_id);
    note_add_number(&note, "kernel_id", activity->kernel_id);
    note_add_number(&note, "correlation_id", activity->correlation_id);
    note_add_number(&note, "thread_id", activity->thread_id);
    note_add_number(&note, "kernels_behind", activity->kernels_behind);
    note_end(&note);
    own_journal_take_notes(&note);
}

// On the SDK's thread, whose blocked signals the new one inherits.
static void on_hang(const rocprofiler_ext_queue_activity_t *activity, void *unused)
{
    (void)unused;
    pthread_mutex_lock(&lock);
    uint64_t number = ++hang_count;
    bool is_diagnosed = ++under_way <= DIAGNOSES_AT_ONCE && number <= NOTES_MAX;
    pthread_mutex_unlock(&lock);
    if (number <= NOTES_MAX)
        note_hang(activity);
    if (number == DUMPS_MAX + 1)
        log_warning("%d hangs have been dumped, so later ones are only named", DUMPS_MAX);

    struct diagnosis *diagnosis = is_diagnosed ? malloc(sizeof *diagnosis) : NULL;
    pthread_t thread;
    if (diagnosis) {
        diagnosis->dumps = number <= DUMPS_MAX;
        snprintf(diagnosis->option, sizeof diagnosis->option, "--hang=%" PRIu64,
                 activity->dispatch_id);
        if (!pthread_create(&thread, NULL, diagnose, diagnosis)) {
            pthread_detach(thread);
            return;
        }
    }
    log_warning("hang: dispatch %" PRIu64 " on queue %" PRIu64 " has run past --hang-timeout; "
                "rocprofv3 status says more",
                activity->dispatch_id, activity->queue_id.handle);
    end_diagnosis(diagnosis);
}

rocprofiler_status_t hangs_configure(rocprofiler_context_id_t context, uint64_t timeout)
{
    if (timeout && !conversion_prepare())
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    return rocprofiler_ext_watch_queues(context, timeout, timeout ? on_hang : NULL, NULL);
}

void hangs_finish(void)
{
    uint64_t deadline = deadline_in(EXIT_PATIENCE);
    if (!lock_until(&lock, deadline))
        return;
    while (under_way && wait_until(&diagnosed, &lock, deadline))
        continue;
    pthread_mutex_unlock(&lock);
}

void hangs_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    diagnosed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    hang_count = under_way = 0;
}
