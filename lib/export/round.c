// Feeds each process's events to its own target and the merged one, and to what the terminal shows.
#include "export/round.h"

#include "base/log.h"
#include "export/annotation.h"
#include "export/feed.h"
#include "export/prefixes.h"
#include "export/terminal/counter_table.h"
#include "export/terminal/finding_list.h"
#include "export/terminal/report.h"
#include "export/terminal/slice.h"
#include "export/terminal/summary.h"
#include "export/terminal/tables.h"
#include "export/text.h"
#include "journal/process.h"

#include <limits.h>
#include <unistd.h>

enum {
    EVENTS_BETWEEN_UPDATES = 4096, // of the progress
    PROGRAM_COLUMNS = 100,
};

static const double survey_share = 0.2; // of a process's time, roughly

struct round {
    struct export *export;
    const struct export_settings *settings;
    uint64_t pass;
    ARRAY_OF(const struct source *) members;
    bool has_many, has_merged, has_own_formats, wants_statistics, wants_analysis;
    struct feed merged;

    // Of the processes so far.
    size_t written; // those that had enough to write
    uint64_t first_shift;
    bool has_several_clocks, has_threaded_launches;
    size_t thread_traced, unannounced_files;
    char *unannounced_prefix; // the first
    struct statistics totals;
    struct analysis analysis;
    struct counter_table counters;
    struct annotation samples;
    struct report report;
    struct slice_survey times;
    struct oversize oversize;

    // Files are announced after the tables, which would otherwise push them off the screen.
    FILE *announcements;
    char *announced_text;
    size_t announced_size;
};

// The export of one process.
struct job {
    const struct source *source;
    struct reading reading;
    struct feed own;
    struct feed *feeds[2];
    size_t feed_count;
    struct statistics statistics;
    struct activity activity;
    struct account account;
};

bool round_has(const struct export *export, uint64_t pass, const struct source *source)
{
    return (pass ? source->pass == pass : source->pass <= 1) &&
           cut_keeps_rank(&export->cut, source->identity.rank);
}

void round_refuse_to_join(struct export *export, const struct source *source,
                          const char *difference)
{
    char program[4 * PROGRAM_COLUMNS + 1];
    progress_clear(&export->progress);
    fprintf(stderr, "rocprofv3: the passes of process %d (%s) are not merged: %s.\n", source->pid,
            text_on_one_line(program, process_program(source->process), PROGRAM_COLUMNS),
            difference);
    export->result.unmerged = true;
}

// On the merged clock. Ranks that are cut away count, so that a time means the same in every cut.
static uint64_t run_began(const struct export *export, uint64_t pass)
{
    uint64_t earliest = UINT64_MAX;
    for (size_t i = 0; i < export->sources.count; i++) {
        const struct source *source = &export->sources.items[i];
        uint64_t time = source->began_at + source->identity.clock_shift;
        if (source->process && source->pass == pass && time < earliest)
            earliest = time;
    }
    return earliest == UINT64_MAX ? 0 : earliest;
}

static bool open_reading(const struct round *round, struct reading *reading,
                         const struct source *source)
{
    const struct export *export = round->export;
    return reading_open(reading, source, &export->cut, run_began(export, source->pass),
                        round->settings);
}

// Targets

static size_t count_processes_worth_writing(const struct round *round)
{
    size_t count = 0;
    for (size_t i = 0; i < round->members.count && !export_is_interrupted(round->settings); i++) {
        struct reading reading;
        count += open_reading(round, &reading, round->members.items[i]) &&
                 reading_weigh(&reading) == AMOUNT_ENOUGH;
        reading_close(&reading);
    }
    return count;
}

static void plan_targets(struct round *round)
{
    const struct export_settings *settings = round->settings;
    size_t count = round->members.count > 1 ? count_processes_worth_writing(round) : 0;
    round->has_many = count > PROCESSES_IN_FULL;
    round->has_merged = count > 1 && settings->merge != MERGE_OFF;
    // A stream would have every record twice.
    round->has_own_formats =
        !round->has_merged || (settings->merge == MERGE_ALSO && !prefix_stream(settings));
    if (!round->has_merged)
        return;
    round->merged.target = (struct target){.settings = settings,
                                           .progress = &round->export->progress,
                                           .journals = round->export->path,
                                           .is_merged = true,
                                           .process_count = count,
                                           .clocks = round->export->hosts.clocks,
                                           .begin = UINT64_MAX};
    prefix_for_merged(&round->merged.outputs, round->members.items, round->members.count,
                      round->pass, settings);
    feed_begin(&round->merged, true);
}

static void begin_job(struct round *round, struct job *job)
{
    struct trace *trace = &job->reading.trace;
    bool is_written = job->account.amount == AMOUNT_ENOUGH;
    trace->identity.index = round->written;
    if (is_written && !round->written++)
        round->first_shift = trace->identity.clock_shift;
    round->has_several_clocks |= is_written && trace->identity.clock_shift != round->first_shift;

    job->own.target = (struct target){.settings = round->settings,
                                      .progress = &round->export->progress,
                                      .journals = job->source->path,
                                      .process_count = 1,
                                      .clocks = trace->journal->process,
                                      .sieve = &job->reading.sieve,
                                      .begin = UINT64_MAX};
    prefix_for_process(&job->own.outputs, job->source, round->pass, round->settings);
    feed_begin(&job->own, is_written && round->has_own_formats);
    job->feeds[job->feed_count++] = &job->own;
    if (is_written && round->has_merged)
        job->feeds[job->feed_count++] = &round->merged;
    for (size_t i = 0; i < job->feed_count; i++)
        feed_begin_process(job->feeds[i], trace, &job->statistics);
    // The JSON results list the raw files. A failure comes again when they are published.
    if (thread_trace_file_prefix(trace->thread_traces))
        output_claim_prefix(&job->own.outputs, &round->export->names, job->source->pid);
}

static void note_perfetto_size(struct round *round, const struct feed *feed, uint64_t size)
{
    struct oversize *oversize = &round->oversize;
    oversize->total_size = feed->target.is_merged ? size : oversize->total_size + size;
    if (size <= oversize->size)
        return;
    char path[PATH_MAX];
    output_final_path(path, &feed->outputs, PERFETTO_STEM);
    free(oversize->path);
    oversize->path = strdup(path);
    oversize->size = size;
}

// `statistics` are for a summary that goes to a file, if they are not NULL.
static void publish(struct round *round, struct feed *feed, const struct statistics *statistics,
                    const struct source *source)
{
    struct export *export = round->export;
    // The page names the Perfetto file. A failure comes again when they are published.
    if (round->settings->formats[FORMAT_HTML] && output_size(&feed->outputs, PERFETTO_STEM))
        output_claim_prefix(&feed->outputs, &export->names, source->pid);
    feed_end(feed);
    if (export_is_interrupted(round->settings))
        return;
    if (feed->out_of_memory ||
        (statistics && !tables_write(statistics, &round->settings->tables, &feed->outputs))) {
        log_error("cannot export %s: out of memory",
                  feed->target.is_merged ? export->path : source->path);
        export->result.failed = true;
        return;
    }
    bool is_announced = feed->target.is_merged || !round->has_many;
    size_t before = export->names.published;
    export->names.announcements = is_announced ? round->announcements : NULL;
    progress_clear(&export->progress);
    if (output_publish(&feed->outputs, &export->names, source->pid))
        note_perfetto_size(round, feed, output_size(&feed->outputs, PERFETTO_STEM));
    else
        export->result.failed = true;
    if (is_announced || export->names.published == before)
        return;
    round->unannounced_files += export->names.published - before;
    if (!round->unannounced_prefix)
        round->unannounced_prefix = strdup(feed->outputs.prefix);
}

// Readings

static void show_progress(struct round *round, const struct job *job, double from, double to)
{
    double size = (double)job->source->size, bytes = (double)job->reading.bytes;
    progress_update(&round->export->progress,
                    from * size + (to - from) * (bytes < size ? bytes : size));
}

// Returns whether any exporter wanted one.
static bool survey(struct round *round, struct job *job)
{
    bool is_needed = false;
    for (size_t i = 0; i < job->feed_count; i++)
        is_needed |= job->feeds[i]->needs_survey;
    if (!is_needed)
        return false;
    struct event event;
    for (uint64_t count = 0; reading_next(&job->reading, &event); count++) {
        for (size_t i = 0; i < job->feed_count; i++)
            feed_survey(job->feeds[i], &event);
        if (count % EVENTS_BETWEEN_UPDATES == 0)
            show_progress(round, job, 0, survey_share);
    }
    reading_rewind(&job->reading);
    for (size_t i = 0; i < job->feed_count; i++)
        feed_note_times(job->feeds[i], &job->reading.trace);
    return true;
}

// Returns false when memory runs out.
static bool tally(struct round *round, struct job *job, const struct event *event)
{
    account_add(&job->account, event);
    if (round->wants_analysis && !activity_add(&job->activity, event))
        return false;
    if (event->site)
        event->site->samples++;
    if (event->group == GROUP_COUNTED)
        return counter_table_add(&round->counters, event);
    return !round->wants_statistics || !(GROUP_BIT(event->group) & GROUPS_TIMED) ||
           !event->record.finished || event->names_thread ||
           statistics_add(&job->statistics, event);
}

static void stream(struct round *round, struct job *job)
{
    struct trace *trace = &job->reading.trace;
    double share_done = survey(round, job) ? survey_share : 0;
    uint32_t sliced_groups =
        round->settings->formats[FORMAT_PFTRACE] ? perfetto_exporter.groups : 0;
    trace->out_of_memory |= !activity_open(&job->activity, trace, job->reading.sieve.groups);
    struct event event;
    for (uint64_t count = 0; reading_next(&job->reading, &event); count++) {
        trace->out_of_memory |= !tally(round, job, &event);
        for (size_t i = 0; i < job->feed_count; i++)
            feed_write(job->feeds[i], &event);
        if (GROUP_BIT(event.group) & sliced_groups)
            slice_add_event(&round->times, event.start + trace->identity.clock_shift);
        if (count % EVENTS_BETWEEN_UPDATES == 0)
            show_progress(round, job, share_done, 1);
    }
    trace->out_of_memory |= !activity_end(&job->activity);
    statistics_sort(&job->statistics);
    counter_table_end_process(&round->counters, &trace->counters);
    for (size_t i = 0; i < job->feed_count; i++) {
        feed_note_times(job->feeds[i], trace);
        feed_end_process(job->feeds[i]);
        job->feeds[i]->out_of_memory |= trace->out_of_memory;
    }
}

// Processes

static enum ending ending_of(const struct export *export, const struct job *job)
{
    if (job->reading.journal->header.closed_at)
        return ENDING_CLOSED;
    if (source_has_successor(&export->sources, job->source))
        return ENDING_EXEC;
    return process_is_running(job->source->process) ? ENDING_RUNNING : ENDING_ABRUPT;
}

// They belong to the trace, so they cannot wait for the end.
static void show_latencies(struct round *round, const struct trace *trace)
{
    if (!thread_trace_has_latencies(trace->thread_traces) || round->settings->hides_summaries ||
        round->thread_traced++)
        return;
    progress_clear(&round->export->progress);
    if (round->members.count > 1)
        fprintf(stderr, "\n  In %s:\n", trace->label);
    thread_trace_print_latencies(trace->thread_traces);
}

// What is done once for each journal, though the first pass's are read in two rounds.
static void settle_journal(struct round *round, struct job *job)
{
    struct export *export = round->export;
    struct journal *journal = job->reading.journal;
    const struct journal_damage *damage = &journal->damage;
    enum ending ending = job->account.ending;
    show_latencies(round, &job->reading.trace);
    if (!annotation_add(&round->samples, &job->reading.trace)) {
        log_error("out of memory: the table of PC samples is incomplete");
        export->result.failed = true;
    }
    export->result.failed |= !report_add(&round->report, &job->account, &job->reading);
    export->needs_journals |= ending == ENDING_RUNNING || ending == ENDING_ABRUPT ||
                              damage->missing_chunks || damage->unreadable_bytes ||
                              damage->unknown_records;
    if (ending != ENDING_RUNNING)
        journal_absorb_spool(journal);
}

static bool join_passes(struct round *round, struct job *job)
{
    const struct passes *passes = &job->reading.passes;
    if (reading_join_passes(&job->reading, &round->export->sources, job->source)) {
        round->has_threaded_launches |= passes->has_several_threads;
        return true;
    }
    if (passes->difference[0]) {
        round_refuse_to_join(round->export, job->source, passes->difference);
    } else {
        log_error("cannot merge the passes of %s", job->source->path);
        round->export->result.failed = true;
    }
    return false;
}

static void complete_account(struct job *job)
{
    struct thread_trace_counts traces = thread_trace_counts(job->reading.trace.thread_traces);
    job->account.finished += traces.finished;
    job->account.kept[GROUP_THREAD_TRACE] = traces.finished + traces.missing;
    job->reading.cut_away[GROUP_THREAD_TRACE] = traces.cut_away;
    job->account.merged_markers = job->statistics.merged_markers;
}

static void run_job(struct round *round, struct job *job)
{
    job->account.ending = ending_of(round->export, job);
    job->account.amount = reading_weigh(&job->reading);
    begin_job(round, job);
    stream(round, job);
    complete_account(job);
    for (size_t i = 0; i < job->feed_count; i++)
        feed_review(job->feeds[i],
                    &(struct process_outcome){&job->reading, &job->activity, &job->account});
    bool has_formats = job->account.amount == AMOUNT_ENOUGH && round->has_own_formats;
    publish(round, &job->own, has_formats ? &job->statistics : NULL, job->source);
    if (job->reading.trace.out_of_memory || export_is_interrupted(round->settings))
        return;
    if (!job->reading.is_joined)
        settle_journal(round, job);
    if (job->account.amount == AMOUNT_ENOUGH &&
        (!statistics_absorb(&round->totals, &job->statistics) ||
         !analysis_add(&round->analysis, &job->activity,
                       job->reading.trace.identity.clock_shift))) {
        log_error("out of memory: the summaries are incomplete");
        round->export->result.failed = true;
    }
}

static void export_process(struct round *round, const struct source *source)
{
    struct job job = {.source = source};
    if (!open_reading(round, &job.reading, source))
        round->export->result.failed = true;
    else if (source->pass == round->pass || join_passes(round, &job))
        run_job(round, &job);
    feed_free(&job.own);
    round->merged.target.statistics = &round->totals;
    statistics_free(&job.statistics);
    activity_close(&job.activity);
    reading_close(&job.reading);
    round->export->progress.done += (double)source->size;
}

// The terminal

// They would spoil a format that goes to the same stream.
static bool prints_findings(const struct export_settings *settings)
{
    return !settings->hides_summaries && !settings->hides_findings &&
           (settings->asks_for_findings || prefix_stream(settings) != STDERR_FILENO);
}

static void print_summaries(struct round *round)
{
    const struct export_settings *settings = round->settings;
    if (round->written > 1 && (settings->summary || round->counters.rows.count))
        fprintf(stderr, "\n  In all %zu processes:\n", round->written);
    if (settings->summary)
        summary_print(&round->totals);
    round->export->result.failed |= !tables_print(&round->totals, &settings->tables);
    counter_table_print(&round->counters);
    if (prints_findings(settings))
        finding_list_print(&round->analysis, settings->summary || settings->asks_for_findings);
}

static void print_remarks(struct round *round)
{
    if (round->unannounced_prefix)
        fprintf(stderr, "rocprofv3: wrote %zu files for single processes, such as %s_*\n",
                round->unannounced_files, round->unannounced_prefix);
    if (round->thread_traced > 1)
        fprintf(stderr,
                "rocprofv3: the thread traces of %zu more processes are only in the files\n",
                round->thread_traced - 1);
    if (round->has_merged && round->has_several_clocks) {
        char host[4 * PROGRAM_COLUMNS + 1];
        fprintf(
            stderr,
            "rocprofv3: merged times are on the boot clock of %s. The hosts were aligned by their\n"
            "           real-time clocks, and so agree only as well as those do.\n",
            text_on_one_line(host, note_text(round->merged.target.clocks, "hostname"),
                             PROGRAM_COLUMNS));
    }
    if (round->has_threaded_launches)
        fputs("rocprofv3: several threads launched kernels. Launches with the same kernel, GPU "
              "and sizes\n           were matched by their order, which threads can change.\n",
              stderr);
}

static void advise_slice(struct round *round)
{
    struct oversize *oversize = &round->oversize;
    if (!oversize->path || oversize->size <= slice_viewer_limit())
        return;
    oversize->run_began = run_began(round->export, round->members.items[0]->pass);
    oversize->journals = round->export->path;
    oversize->has_several_processes = round->written > 1;
    slice_advise(&round->times, oversize, round->settings);
    round->export->needs_journals = true;
}

static void finish(struct round *round)
{
    statistics_sort(&round->totals);
    if (!analysis_end(&round->analysis)) {
        log_error("out of memory: the ranks are not compared");
        round->export->result.failed = true;
    }
    if (round->has_merged && round->written)
        publish(round, &round->merged, &round->totals, round->members.items[0]);
    progress_clear(&round->export->progress);
    bool is_whole = !export_is_interrupted(round->settings);
    if (is_whole && !round->settings->hides_summaries)
        annotation_print(&round->samples);
    if (is_whole && !round->pass && !round->settings->hides_summaries)
        print_summaries(round);
    if (!fflush(round->announcements))
        fputs(round->announced_text, stderr);
    if (is_whole) {
        print_remarks(round);
        advise_slice(round);
        report_print(&round->report, stderr, "rocprofv3: ");
    }
}

void round_run(struct export *export, uint64_t pass)
{
    const struct export_settings *settings = export->settings;
    struct round round = {
        .export = export,
        .settings = settings,
        .pass = pass,
        .wants_statistics = settings->statistics || settings->summary ||
                            settings->formats[FORMAT_HTML] || tables_are_wanted(&settings->tables),
        .wants_analysis = settings->formats[FORMAT_HTML] || (!pass && prints_findings(settings)),
        .report.names_hosts = export->hosts.count > 1};
    round.announcements = open_memstream(&round.announced_text, &round.announced_size);
    if (round.announcements && array_reserve(&round.members, export->sources.count)) {
        for (size_t i = 0; i < export->sources.count; i++)
            if (round_has(export, pass, &export->sources.items[i]))
                round.members.items[round.members.count++] = &export->sources.items[i];
        plan_targets(&round);
        for (size_t i = 0; i < round.members.count && !export_is_interrupted(settings); i++)
            export_process(&round, round.members.items[i]);
        finish(&round);
    } else {
        log_error("cannot export %s: out of memory", export->path);
        export->result.failed = true;
    }
    feed_free(&round.merged);
    statistics_free(&round.totals);
    analysis_free(&round.analysis);
    counter_table_free(&round.counters);
    annotation_free(&round.samples);
    report_free(&round.report);
    array_free(&round.members);
    if (round.announcements)
        fclose(round.announcements);
    free(round.announced_text);
    free(round.unannounced_prefix);
    free(round.oversize.path);
}
