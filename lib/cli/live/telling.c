// The lines of `rocprofv3 status`, and of a hang's diagnosis.
#include "cli/live/telling.h"

#include "base/clock.h"
#include "cli/live/present.h"
#include "export/text.h"

#include <rocprofiler/ext/queues.h>

#include <inttypes.h>
#include <string.h>

enum {
    NAME_COLUMNS = 200,
    SPANS_MAX = 200, // a program may have left any number of ranges open
    BYTES_PER_KIB = 1024,
};

static void put_name(FILE *out, const char *before, const char *name, const char *after)
{
    char line[4 * NAME_COLUMNS + 1];
    fprintf(out, "%s%s%s", before, text_on_one_line(line, name, NAME_COLUMNS), after);
}

static void put_age(FILE *out, const char *before, uint64_t then, uint64_t now, const char *after)
{
    char text[TEXT_NUMBER_MAX];
    fprintf(out, "%s%s%s", before, text_of_time_in_prose(text, now > then ? now - then : 0), after);
}

static const struct note *hang_note(const struct journal *journal, uint64_t dispatch_id)
{
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, "hang") && note_number(note, "dispatch_id") == dispatch_id)
            return note;
    }
    return NULL;
}

static void put_launch(FILE *out, const struct present_queue *queue)
{
    const struct control_queue *row = &queue->row;
    fprintf(out, "    dispatch %" PRIu64 ", launched", row->dispatch_id);
    if (queue->call)
        put_name(out, " by ", queue->call, "");
    fprintf(out, " on thread %" PRIu32 " (correlation id %" PRIu64 ")\n", row->thread_id,
            row->correlation_id);
    for (size_t i = 0; i < queue->ranges.count && i < SPANS_MAX; i++)
        put_name(out, i ? " > \"" : "    markers open at the launch: \"",
                 queue->ranges.items[i].name, "\"");
    if (queue->ranges.count)
        fputc('\n', out);
}

static void put_queue(FILE *out, struct present *present, const struct present_queue *queue)
{
    const struct control_queue *row = &queue->row;
    fprintf(out, "  queue %" PRIu32 " on %s: ", row->queue,
            trace_agent(&present->trace, row->agent)->label);
    if (!row->dispatch_id) {
        fputs("idle\n", out);
        return;
    }
    const char *state = row->state == ROCPROFILER_EXT_QUEUE_RUNNING ? " has been running for "
                        : row->state == ROCPROFILER_EXT_QUEUE_BLOCKED
                            ? " has waited at a barrier for "
                        : row->state ? " has been running, or waiting at a barrier, for "
                                     : " is unfinished after ";
    put_name(out, "", trace_kernel(&present->trace, row->kernel_id)->name, "");
    if (queue->new_name)
        put_name(out, ", renamed \"", queue->new_name, "\",");
    put_age(out, state, row->since, present->now, "");
    if (hang_note(present->trace.journal, row->dispatch_id))
        fputs(", past --hang-timeout", out);
    char count[TEXT_NUMBER_MAX];
    fprintf(out, "; %s %s behind it\n", text_of_count(count, row->kernels_behind),
            row->kernels_behind == 1 ? "kernel waits" : "kernels wait");
    put_launch(out, queue);
}

static void put_open(FILE *out, const struct present *present)
{
    for (size_t i = 0; i < present->open.count && i < SPANS_MAX; i++) {
        const struct span *span = &present->open.items[i];
        fprintf(out, "  thread %" PRIu64 ": ", span->thread_id);
        if (span->group == GROUP_MARKER)
            put_name(out, "marker \"", span->name, "\" has been open for ");
        else if (span->group == GROUP_COPY)
            put_name(out, "copy ", span->name, " is unfinished after ");
        else
            put_name(out, "in ", span->name, " for ");
        put_age(out, "", span->start, present->now, "\n");
    }
    if (present->open.count > SPANS_MAX)
        fprintf(out, "  %zu more calls, markers and copies are unfinished\n",
                present->open.count - SPANS_MAX);
}

static void put_rates(FILE *out, const struct present *present)
{
    if (present->now <= present->rates_from)
        return;
    double seconds = (double)(present->now - present->rates_from) / NS_PER_S;
    uint64_t total = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        total += present->finished[group];
    put_age(out, "  rates over the last ", present->rates_from, present->now, ": ");
    char count[TEXT_NUMBER_MAX];
    for (int group = -1; group < GROUP_COUNT; group++) {
        double rate = (double)(group < 0 ? total : present->finished[group]) / seconds;
        if (group >= 0 && !present->finished[group])
            continue;
        if (rate && rate < 10)
            snprintf(count, sizeof count, "%.1f", rate);
        else
            text_of_count(count, (uint64_t)rate);
        fprintf(out, "%s%s %s/s", group < 0 ? "" : ", ", count,
                group < 0 ? "records" : group_names[group].plural);
    }
    fputc('\n', out);
}

static void put_ring(FILE *out, const struct journal_header *header, uint64_t now)
{
    char count[TEXT_NUMBER_MAX];
    if (header->ring_size) {
        fprintf(out, "  flight recorder of %s KiB: ",
                text_of_count(count, header->ring_size / BYTES_PER_KIB));
        if (header->covered_from)
            put_age(out, "covers the last ", header->covered_from, now, "; ");
        fprintf(out, "%s records overwritten\n", text_of_count(count, header->overwritten_records));
    }
    if (header->dropped_records)
        fprintf(out, "  dropped: %s records, for which the journal had no room\n",
                text_of_count(count, header->dropped_records));
    if (header->stop_error)
        fprintf(out, "  recording stopped early: %s\n", strerror((int)header->stop_error));
}

static const char *state_of(const struct live_process *process)
{
    if (process->fate != FATE_RUNNING || !process->is_listening)
        return fate_phrase(process->fate);
    if (!process->has_answered)
        return "does not answer; it may be stopped";
    return process->answer.is_paused ? "is running, and recording is paused"
           : process->answer.is_on   ? "is running and recording"
                                     : "is running; its collection periods or its own markers have "
                                       "recording off";
}

void tell_status(FILE *out, const struct live_process *process, struct journal *journal)
{
    const struct control_answer *answer = process->has_answered ? &process->answer : NULL;
    bool is_running = process->fate == FATE_RUNNING;
    struct present present;
    present_read(&present, journal, is_running ? journal->header.snapshot_at : 0,
                 answer ? answer->queues : NULL, answer ? answer->queue_count : 0);
    fprintf(out, "%s %s\n", process->label, state_of(process));
    put_ring(out, &process->header, present.now);
    if (process->fate == FATE_ELSEWHERE && process->header.spool_path[0])
        put_name(out, "  its newest records are there, in ", process->header.spool_path, "\n");
    if (is_running)
        put_rates(out, &present);
    else if (present.queues.count || present.open.count)
        fputs("  at its last record:\n", out);
    for (size_t i = 0; i < present.queues.count; i++)
        if (!answer || answer->is_on || present.queues.items[i].row.dispatch_id)
            put_queue(out, &present, &present.queues.items[i]);
    if (answer && answer->queues_left_out)
        fprintf(out, "  it has %" PRIu32 " more queues\n", answer->queues_left_out);
    put_open(out, &present);
    present_free(&present);
}

void tell_hang(FILE *out, const struct live_process *process, struct journal *journal,
               uint64_t dispatch_id)
{
    const struct note *note = hang_note(journal, dispatch_id);
    if (!note)
        fatal_error("%s does not note dispatch %" PRIu64 " as a hang", journal->path, dispatch_id);
    const struct control_queue row = {.agent = note_number(note, "agent"),
                                      .since = note_number(note, "since"),
                                      .dispatch_id = dispatch_id,
                                      .kernel_id = note_number(note, "kernel_id"),
                                      .correlation_id = note_number(note, "correlation_id"),
                                      .queue = note_number(note, "queue"),
                                      .state = ROCPROFILER_EXT_QUEUE_RUNNING,
                                      .thread_id = note_number(note, "thread_id"),
                                      .kernels_behind = note_number(note, "kernels_behind")};
    struct present present;
    present_read(&present, journal, note_number(note, "time"), &row, 1);
    fprintf(out, "rocprofv3: hang in %s, which is left running\n", process->label);
    put_queue(out, &present, &present.queues.items[0]);
    present.now = journal->header.snapshot_at;
    put_open(out, &present);
    present_free(&present);
}
