// There is no lock here: starting a context may need the loader's, which a thread that pauses from
// a library's constructor holds.
#include "recorder/switch.h"

#include "base/clock.h"
#include "base/log.h"
#include "recorder/own_journal.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>

enum {
    NOTED_SWITCHES = 1000, // a reader keeps every note in memory
};

static rocprofiler_context_id_t governed;
// Recording is on while there is no reason for it to be off.
enum {
    OFF_BY_SCHEDULE = 1 << 0,
    OFF_BY_COMMAND = 1 << 1,
};
static atomic_uint reasons;

// Of this process.
static uint64_t began_at;
static bool began_on, began_held;
static _Atomic uint64_t switch_count;
static _Atomic uint64_t
    time_on; // the sum of the times of switching off, less those of switching on

bool switch_is_on(void)
{
    return !reasons;
}

bool switch_is_held(void)
{
    return reasons & OFF_BY_COMMAND;
}

// Of threads that race, the last to change the context then sees the last request.
static void apply(void)
{
    for (bool is_on = switch_is_on();; is_on = !is_on) {
        rocprofiler_status_t status =
            is_on ? rocprofiler_start_context(governed) : rocprofiler_stop_context(governed);
        if (status && status != ROCPROFILER_STATUS_ERROR_FINALIZED)
            log_warning_once("cannot switch recording %s: %s", is_on ? "on" : "off",
                             rocprofiler_get_status_string(status));
        if (is_on == switch_is_on())
            return;
    }
}

static void begin_counting(void)
{
    began_at = clock_read(CLOCK_BOOTTIME);
    began_on = switch_is_on();
    began_held = switch_is_held();
    switch_count = 0;
    time_on = began_on ? -began_at : 0;
}

void switch_prepare(rocprofiler_context_id_t context, bool is_on, bool is_held)
{
    governed = context;
    reasons = (is_on ? 0 : OFF_BY_SCHEDULE) | (is_held ? OFF_BY_COMMAND : 0);
    begin_counting();
}

void switch_begin(void)
{
    if (switch_is_on())
        apply();
}

static void count_switch(bool is_on, const char *cause)
{
    uint64_t now = clock_read(CLOCK_BOOTTIME);
    time_on += is_on ? -now : now;
    if (++switch_count > NOTED_SWITCHES)
        return;
    struct note_buffer note = {0};
    note_begin(&note, "switch");
    note_add_number(&note, "time", now);
    note_add_number(&note, "is_on", is_on);
    note_add_text(&note, "cause", cause);
    note_end(&note);
    own_journal_take_notes(&note);
}

// The noted times enclose those between which the context is on.
static void change(unsigned reason, bool is_on, const char *cause)
{
    int saved_errno = errno;
    bool changes =
        is_on ? atomic_fetch_and(&reasons, ~reason) == reason : !atomic_fetch_or(&reasons, reason);
    if (changes && is_on)
        count_switch(is_on, cause);
    apply();
    if (changes && !is_on)
        count_switch(is_on, cause);
    errno = saved_errno;
}

void switch_set(bool is_on, const char *cause)
{
    change(OFF_BY_SCHEDULE, is_on, cause);
}

void switch_hold(bool is_held)
{
    change(OFF_BY_COMMAND, !is_held, "command");
}

void switch_describe_beginning(struct note_buffer *notes)
{
    note_add_number(notes, "began_at", began_at);
    note_add_number(notes, "is_on", began_on);
    note_add_number(notes, "is_paused", began_held);
}

void switch_describe_totals(struct note_buffer *notes)
{
    note_begin(notes, "switches");
    note_add_number(notes, "count", switch_count);
    note_add_number(notes, "time_on", time_on + (switch_is_on() ? clock_read(CLOCK_BOOTTIME) : 0));
    note_end(notes);
}

void switch_after_fork(void)
{
    begin_counting();
}
