// The log of when collection periods switched recording on and off, for scripts that check a trace
// against it. Each period is "--" and then lines of LABEL:BEGIN:END.
#include "export/exporter.h"
#include "export/text.h"
#include "journal/process.h"
#include "journal/settings.h"

#define PERIOD_LOG_VARIABLE "ROCPROF_COLLECTION_PERIOD_TESTING"

struct period_log {
    struct output_set *outputs;
    const struct trace *trace;
};

static void put_line(struct output_file *file, const char *label, uint64_t begin, uint64_t end)
{
    char *at = stpcpy(output_room(file, strlen(label) + (size_t)3 * TEXT_NUMBER_MAX), label);
    *at = ':';
    at = text_put_number(at + 1, begin);
    *at = ':';
    at = text_put_number(at + 1, end);
    *at = '\n';
    output_advance(file, at + 1);
}

static void put_switches(struct output_file *file, const struct trace *trace, bool is_on)
{
    uint64_t since = trace->begin;
    output_write(file, "--\n", strlen("--\n"));
    if (is_on)
        put_line(file, "start", since, since);
    for (size_t i = 0; i < trace->journal->notes.count; i++) {
        const struct note *note = trace->journal->notes.items[i];
        if (!note_is(note, "switch") || note_number(note, "is_on") == is_on)
            continue;
        uint64_t time = note_number(note, "time");
        put_line(file, is_on ? "duration" : "delay", since, time);
        put_line(file, is_on ? "stop" : "start", time, time);
        if (is_on)
            output_write(file, "--\n", strlen("--\n"));
        is_on = !is_on;
        since = time;
    }
    put_line(file, is_on ? "duration" : "delay", since, trace->end > since ? trace->end : since);
}

static void *begin(const struct target *target)
{
    struct period_log *log = malloc(sizeof *log);
    if (log)
        log->outputs = target->outputs;
    return log;
}

static bool begin_process(void *state, struct trace *trace)
{
    ((struct period_log *)state)->trace = trace;
    return true;
}

static bool end_process(void *state)
{
    const struct period_log *log = state;
    const struct journal *journal = log->trace->journal;
    const char *setting = process_variable(journal->process, PERIOD_LOG_VARIABLE);
    bool is_wanted = false;
    if (!setting || !setting_parse_bool(setting, &is_wanted) || !is_wanted)
        return true;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "recording") || !note_next(note, "period", NULL))
            continue;
        struct output_file *file = output_open(log->outputs, "collection_periods.log");
        if (file)
            put_switches(file, log->trace, note_number(note, "is_on"));
        break;
    }
    return true;
}

static bool end(void *state)
{
    free(state);
    return true;
}

const struct exporter period_log_exporter = {
    .begin = begin, .begin_process = begin_process, .end_process = end_process, .end = end};
