// Periods are kept by a thread that looks at the clock whenever it wakes, so lateness never adds
// up, and every process of a run records at the same times.
#include "recorder/schedule.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"
#include "journal/periods.h"
#include "journal/process.h"
#include "journal/settings.h"
#include "recorder/switch.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/param.h>

#define SHORTEST_SLEEP (100 * NS_PER_US) // so that no period can make the timer spin
#define LONGEST_SLEEP NS_PER_S           // after which it looks whether the program has ended
#define FORK_PATIENCE NS_PER_S

static bool has_selected_regions;
static period_array periods;
static uint64_t origin;
static atomic_bool period_is_on; // as the timer last left the switch

// Keeps a fork out of a switch, which holds locks of the loader's that a child could never take.
static pthread_mutex_t switching = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local bool holds_switching;

static void pause_or_resume(rocprofiler_callback_tracing_record_t record,
                            rocprofiler_user_data_t *user_data, void *unused)
{
    (void)user_data, (void)unused;
    if (record.operation == ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerPause &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER)
        switch_set(false, "marker");
    if (record.operation == ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerResume &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT)
        switch_set(true, "marker");
}

// The launcher gives the real time, which means the same on every host of a job.
static uint64_t find_origin(void)
{
    const char *text = setting_text(RUN_START_VARIABLE);
    uint64_t run_start;
    if (!text || !setting_parse_count(text, &run_start))
        return process_start_time();
    uint64_t real = clock_read(CLOCK_REALTIME), now = clock_read(CLOCK_BOOTTIME);
    return now - MIN(now, real - MIN(real, run_start));
}

static uint64_t elapsed(void)
{
    return clock_read(CLOCK_BOOTTIME) - origin;
}

bool schedule_configure(rocprofiler_context_id_t constant, rocprofiler_context_id_t pausable,
                        bool traces_markers, bool is_held)
{
    has_selected_regions = setting_is_true(SELECTED_REGIONS_VARIABLE);
    const char *text = has_selected_regions ? NULL : setting_text(COLLECTION_PERIOD_VARIABLE);
    if (text && !periods_parse(text, &periods)) {
        log_error(COLLECTION_PERIOD_VARIABLE " must be DELAY:DURATION:REPEAT in whole nanoseconds, "
                                             "with \";\" between periods, not \"%s\"; nothing is "
                                             "recorded",
                  text);
        return false;
    }
    if (text)
        origin = find_origin();
    period_is_on = periods_phase_at(&periods, elapsed()).is_on;
    switch_prepare(pausable, text ? period_is_on : !has_selected_regions, is_held);

    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    if (traces_markers || has_selected_regions)
        status = rocprofiler_configure_callback_tracing_service(
            constant, ROCPROFILER_CALLBACK_TRACING_MARKER_CONTROL_API, NULL, 0, pause_or_resume,
            NULL);
    if (status)
        log_error("cannot honour roctxProfilerPause: %s", rocprofiler_get_status_string(status));
    return true;
}

// It ends with the program's threads, or a main thread that called pthread_exit would leave the
// process running for as long as the periods last.
static void *keep_periods(void *unused)
{
    (void)unused;
    pthread_setname_np(pthread_self(), OWN_THREADS_PREFIX "periods");
    for (uint64_t next_look = elapsed() + LONGEST_SLEEP;;) {
        uint64_t now = elapsed();
        struct phase phase = periods_phase_at(&periods, now);
        if (phase.is_on != period_is_on) {
            pthread_mutex_lock(&switching);
            switch_set(phase.is_on, "period");
            period_is_on = phase.is_on;
            pthread_mutex_unlock(&switching);
        }
        if (phase.end == PHASE_ENDLESS)
            return NULL;
        if (now >= next_look) {
            if (!process_has_threads_besides(OWN_THREADS_PREFIX))
                return NULL;
            next_look = now + LONGEST_SLEEP;
        }
        struct timespec waking =
            clock_timespec(origin + MAX(MIN(phase.end, next_look), elapsed() + SHORTEST_SLEEP));
        clock_nanosleep(CLOCK_BOOTTIME, TIMER_ABSTIME, &waking, NULL);
    }
}

static void start_timer(void)
{
    struct phase phase = periods_phase_at(&periods, elapsed());
    if (phase.end == PHASE_ENDLESS && phase.is_on == period_is_on)
        return;
    sigset_t all, before; // the thread must take none of the program's signals
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t timer;
    int error = pthread_create(&timer, NULL, keep_periods, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error)
        log_error("cannot start a thread, so recording stays %s: %s", period_is_on ? "on" : "off",
                  strerror(error));
    else
        pthread_detach(timer);
}

void schedule_begin(void)
{
    switch_begin();
    if (periods.count)
        start_timer();
}

void schedule_hold(bool is_held)
{
    pthread_mutex_lock(&switching);
    switch_hold(is_held);
    pthread_mutex_unlock(&switching);
}

void schedule_describe(struct note_buffer *notes)
{
    note_begin(notes, "recording");
    switch_describe_beginning(notes);
    note_add_number(notes, "selected_regions", has_selected_regions);
    for (size_t i = 0; i < periods.count; i++) {
        const struct period *period = &periods.items[i];
        const uint64_t numbers[] = {period->delay, period->duration, period->repeat};
        note_add_numbers(notes, "period", numbers, COUNT_OF(numbers));
    }
    if (periods.count)
        note_add_number(notes, "origin", origin);
    note_end(notes);
}

// The wait has a bound, since the timer may itself be waiting for a lock of the forking thread's.
void schedule_before_fork(void)
{
    holds_switching = lock_until(&switching, deadline_in(FORK_PATIENCE));
}

void schedule_after_fork_in_parent(void)
{
    if (holds_switching)
        pthread_mutex_unlock(&switching);
}

void schedule_after_fork_in_child(void)
{
    int saved_errno = errno;
    switching = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (periods.count)
        start_timer();
    errno = saved_errno;
}
