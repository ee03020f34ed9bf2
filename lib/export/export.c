// Feeds each journal's events to the formats, the statistics and the account.
#include "export/export.h"

#include "base/log.h"
#include "export/account.h"
#include "export/annotation.h"
#include "export/counter_table.h"
#include "export/csv.h"
#include "export/passes.h"
#include "export/sources.h"
#include "export/summary.h"
#include "export/text.h"
#include "journal/placeholders.h"
#include "journal/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

const char *export_check(const struct export_settings *settings)
{
    const char *unit = settings->tables.unit;
    return unit && !strstr(unit, "sec") ? "the summary's unit must be sec, msec, usec or nsec"
                                        : NULL;
}

// The export of one journal.
struct job {
    const struct export_settings *settings;
    struct trace trace;
    struct output_set outputs;
    struct target target;
    const struct exporter *exporters[EXPORTERS_MAX];
    void *states[EXPORTERS_MAX];
    struct statistics statistics;
    struct counter_table counter_table;
    struct account account;
    struct passes *merge; // adds the counters of later runs; or NULL
    bool is_complete;     // every event has been read
};

static bool is_interrupted(const struct export_settings *settings)
{
    return settings->interrupted && *settings->interrupted;
}

static bool next_event(struct job *job, struct event *event)
{
    if (is_interrupted(job->settings) || !trace_next(&job->trace, event))
        return false;
    // The runs have been found to agree, so only memory can be lacking.
    if (job->merge && event->group == GROUP_COUNTED)
        job->trace.out_of_memory |= !passes_extend(job->merge, &job->trace, event);
    return !job->trace.out_of_memory;
}

static bool takes(const struct job *job, int format, const struct event *event)
{
    return job->states[format] && job->exporters[format]->groups & GROUP_BIT(event->group);
}

static bool survey(struct job *job)
{
    bool is_wanted = false;
    for (int format = 0; format < EXPORTERS_MAX; format++)
        is_wanted |= job->states[format] && job->exporters[format]->survey;
    struct event event;
    while (is_wanted && next_event(job, &event))
        for (int format = 0; format < EXPORTERS_MAX; format++)
            if (takes(job, format, &event) && job->exporters[format]->survey &&
                !job->exporters[format]->survey(job->states[format], &event))
                return false;
    trace_rewind(&job->trace);
    if (job->merge)
        passes_rewind(job->merge);
    return true;
}

static bool stream(struct job *job)
{
    bool wants_statistics = job->settings->statistics || job->settings->summary;
    struct event event;
    while (next_event(job, &event)) {
        account_add(&job->account, &event);
        if (event.site) {
            event.site->samples++;
        } else if (event.group == GROUP_COUNTED) {
            if (!counter_table_add(&job->counter_table, &event))
                return false;
        } else if (wants_statistics && GROUP_BIT(event.group) & GROUPS_TIMED &&
                   event.record.finished && !event.names_thread &&
                   !statistics_add(&job->statistics, &event)) {
            return false;
        }
        for (int format = 0; format < EXPORTERS_MAX; format++)
            if (takes(job, format, &event) &&
                !job->exporters[format]->write(job->states[format], &event))
                return false;
    }
    return !job->trace.out_of_memory;
}

// Returns false when memory runs out.
static bool write_formats(struct job *job)
{
    job->target = (struct target){
        job->settings,    &job->outputs,    false,         1, job->trace.journal->process, 0,
        &job->statistics, job->trace.begin, job->trace.end};
    size_t count = exporters_for(&job->target, job->exporters), begun = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const struct exporter *exporter = job->exporters[i];
        ok = (job->states[i] = exporter->begin(&job->target)) &&
             (!exporter->begin_process || exporter->begin_process(job->states[i], &job->trace));
        begun += ok;
    }
    ok = ok && survey(job) && stream(job);
    statistics_sort(&job->statistics);
    job->target.begin = job->trace.begin;
    job->target.end = job->trace.end;
    for (size_t i = 0; i < count; i++) {
        if (i < begun && job->exporters[i]->end_process)
            ok &= job->exporters[i]->end_process(job->states[i]);
        if (job->states[i])
            ok &= job->exporters[i]->end(job->states[i]);
    }
    return ok;
}

// Unless `pass` is 0, the files go in a directory of its own.
__attribute__((noinline)) static char *prefix_for(const struct source *source, uint64_t pass,
                        const struct export_settings *settings)
{
    char own[TEXT_NUMBER_MAX] = "";
    if (pass)
        snprintf(own, sizeof own, "pass_%" PRIu64 "/", pass);
    struct placeholders values = placeholders_of(source->process);
    if (source->is_program) {
        values.ppid = getppid();
        values.psize = process_count_children(getppid());
    }
    char *directory = placeholders_expand(&values, settings->directory);
    char *name = placeholders_expand(&values, settings->name), *prefix = NULL;
    if (directory && name) {
        // A name that begins with a slash only for want of a variable stays in the directory.
        bool is_absolute = settings->name[0] == '/' ||
                           (name[0] == '/' && strstr(settings->name, "cwd") == settings->name + 1);
        bool has_slash = !*directory || directory[strlen(directory) - 1] == '/';
        const char *base = basename(name);
        if ((is_absolute ? asprintf(&prefix, "%.*s%s%s", (int)(base - name), name, own, base)
                         : asprintf(&prefix, "%s%s%s%s", directory, has_slash ? "" : "/", own,
                                    name + strspn(name, "/"))) < 0)
            prefix = NULL;
    }
    free(directory);
    free(name);
    return prefix;
}

// Writes the files of a job whose trace is open. The terminal gets the tables unless it is one of
// several runs, whose merging has them.
static bool run_job(struct job *job, const struct source *source, struct output_names *names)
{
    const struct export_settings *settings = job->settings;
    uint64_t pass = job->merge ? 0 : source->pass;
    job->outputs.prefix = prefix_for(source, pass, settings);
    if (job->outputs.prefix && (job->outputs.directory = strdup(job->outputs.prefix)))
        *basename(job->outputs.directory) = '\0';
    bool ok = job->outputs.prefix && job->outputs.directory && write_formats(job);
    if (!ok)
        log_error("cannot export %s: out of memory", source->path);
    if (!ok || is_interrupted(settings))
        return false;
    if (settings->statistics)
        csv_write_statistics(&job->statistics, &job->outputs);
    if (settings->summary && !pass)
        summary_print(&job->statistics);
    if (!pass)
        counter_table_print(&job->counter_table, &job->trace.counters);
    annotation_print(&job->trace);
    job->account.merged_markers = job->statistics.merged_markers;
    job->is_complete = true;
    return output_publish(&job->outputs, names, job->trace.pid);
}

static bool open_job(struct job *job, struct journal *journal)
{
    struct identity identity = {.rank = -1,
                                .unique_pid = (pid_t)note_number(journal->process, "pid")};
    bool ok = trace_open(&job->trace, journal, &identity, job->settings);
    if (!ok)
        log_error("cannot export %s: out of memory", journal->path);
    return ok;
}

static void close_job(struct job *job)
{
    output_discard(&job->outputs);
    free(job->outputs.prefix);
    free(job->outputs.directory);
    statistics_free(&job->statistics);
    counter_table_free(&job->counter_table);
    trace_close(&job->trace);
}

static bool export_one(const struct source *source, struct journal *journal, enum ending ending,
                       const struct export_settings *settings, struct output_names *names)
{
    struct job job = {.settings = settings};
    bool ok = open_job(&job, journal) && run_job(&job, source, names);
    if (job.is_complete)
        account_print(&job.account, &job.trace, ending);
    close_job(&job);
    return ok;
}

static void refuse_to_merge(const struct source *source, const char *difference,
                            struct export_result *result)
{
    char program[4 * UNFINISHED_NAME_COLUMNS + 1];
    fprintf(stderr, "rocprofv3: the passes of process %s (%s) are not merged: %s.\n",
            note_text(source->process, "pid"),
            text_on_one_line(program, process_program(source->process), UNFINISHED_NAME_COLUMNS),
            difference);
    result->unmerged = true;
}

static bool add_later_runs(struct passes *merge, const source_array *sources,
                           const struct source *first, const struct trace *trace)
{
    for (uint64_t pass = 2; first->has_counters && pass <= first->pass_count; pass++) {
        const struct source *later = source_in_pass(sources, first, pass);
        if (!later) {
            snprintf(merge->difference, sizeof merge->difference,
                     "pass %" PRIu64 " did not run, or did not have the same processes", pass);
            return false;
        }
        struct journal *journal = journal_open(later->path);
        if (!journal || !passes_add_run(merge, journal, trace))
            return false;
    }
    return true;
}

// Exports a process of the first run again, with the counters of all the runs.
static void export_merged(const source_array *sources, const struct source *first,
                          const struct export_settings *settings, struct output_names *names,
                          struct export_result *result)
{
    struct passes merge = {0};
    struct job job = {.settings = settings, .merge = &merge};
    struct journal *journal = journal_open(first->path);
    if (journal && open_job(&job, journal) && add_later_runs(&merge, sources, first, &job.trace) &&
        passes_check(&merge, &job.trace)) {
        result->failed |= !run_job(&job, first, names);
        if (merge.has_several_threads)
            fputs("rocprofv3: several threads launched kernels. Launches with the same kernel, GPU "
                  "and sizes\n           were matched by their order, which threads can change.\n",
                  stderr);
    } else if (merge.difference[0]) {
        refuse_to_merge(first, merge.difference, result);
    } else {
        log_error("cannot merge the passes of %s", first->path);
        result->failed = true;
    }
    close_job(&job);
    passes_close(&merge);
    journal_close(journal);
}

static void merge_runs(const source_array *sources, const struct export_settings *settings,
                       struct output_names *names, struct export_result *result)
{
    for (size_t i = 0; i < sources->count && !is_interrupted(settings); i++) {
        const struct source *source = &sources->items[i];
        if (source->pass == 1)
            export_merged(sources, source, settings, names, result);
        else if (source->pass && source->has_counters && !result->unmerged &&
                 !source_in_pass(sources, source, 1))
            refuse_to_merge(source, "pass 1 did not have the same processes", result);
    }
    result->failed |= sources->count && sources->items[0].pass && is_interrupted(settings);
    if (result->unmerged)
        fputs("rocprofv3: each pass has its own files, under pass_N. For a program that varies, "
              "--pmc-rotate\n           collects all the passes in one run.\n",
              stderr);
}

static enum ending ending_of(const struct journal *journal, const source_array *sources)
{
    if (journal->header.closed_at)
        return ENDING_CLOSED;
    for (size_t i = 0; i < sources->count; i++)
        if (sources->items[i].opened_at > journal->header.opened_at &&
            process_is_same(sources->items[i].process, journal->process))
            return ENDING_EXEC;
    return process_is_running(journal->process) ? ENDING_RUNNING : ENDING_ABRUPT;
}

static bool has_gpu(const struct journal *journal)
{
    for (size_t i = 0; i < journal->notes.count; i++)
        if (note_is(journal->notes.items[i], "agent") &&
            note_number(journal->notes.items[i], "type") == ROCPROFILER_AGENT_TYPE_GPU)
            return true;
    return false;
}

struct export_result export_journals(const char *path, const struct export_settings *settings)
{
    struct export_result result = {0};
    bool clean = true;
    struct output_names names = {.run_began = settings->run_began};
    source_array sources = {0};
    sources_find(&sources, path, settings, &result);

    for (size_t i = 0; i < sources.count; i++) {
        struct journal *journal =
            is_interrupted(settings) ? NULL : journal_open(sources.items[i].path);
        if (!journal) {
            result.failed = true;
            continue;
        }
        enum ending ending = ending_of(journal, &sources);
        result.failed |= !export_one(&sources.items[i], journal, ending, settings, &names);
        const struct journal_damage *damage = &journal->damage;
        clean &= (ending == ENDING_CLOSED || ending == ENDING_EXEC) && !damage->missing_chunks &&
                 !damage->unreadable_bytes && !damage->unknown_records;
        result.saw_gpu |= has_gpu(journal);
        if (ending != ENDING_RUNNING)
            journal_absorb_spool(journal);
        journal_close(journal);
    }
    merge_runs(&sources, settings, &names, &result);
    if (settings->remove_if_clean && clean && !result.failed)
        sources_remove(&sources, path);
    sources_free(&sources);
    output_names_free(&names);
    return result;
}
