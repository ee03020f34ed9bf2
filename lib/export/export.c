// Feeds each journal's events to the formats, the statistics and the account.
#include "export/export.h"

#include "base/log.h"
#include "export/account.h"
#include "export/csv.h"
#include "export/summary.h"
#include "journal/placeholders.h"
#include "journal/process.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

const struct format formats[FORMAT_COUNT] = {
    {"csv", &csv_exporter}, {"pftrace", &perfetto_exporter}, {"json", NULL}, {"otf2", NULL},
    {"rocpd", NULL},
};

int format_named(const char *name)
{
    for (int format = 0; format < FORMAT_COUNT; format++)
        if (!strcasecmp(formats[format].name, name))
            return format;
    return -1;
}

// What is kept of a journal while the others are exported.
struct source {
    char *path;
    struct note *process;
    uint64_t opened_at;
    bool is_program;
};
typedef ARRAY_OF(struct source) source_array;

// The export of one journal.
struct job {
    const struct export_settings *settings;
    struct trace trace;
    struct output_set outputs;
    void *states[FORMAT_COUNT];
    struct statistics statistics;
    struct account account;
};

static bool is_interrupted(const struct export_settings *settings)
{
    return settings->interrupted && *settings->interrupted;
}

static bool survey(struct job *job)
{
    bool is_wanted = false;
    for (int format = 0; format < FORMAT_COUNT; format++)
        is_wanted |= job->states[format] && formats[format].exporter->survey;
    struct event event;
    while (is_wanted && !is_interrupted(job->settings) && trace_next(&job->trace, &event))
        for (int format = 0; format < FORMAT_COUNT; format++)
            if (job->states[format] && formats[format].exporter->survey &&
                !formats[format].exporter->survey(job->states[format], &event))
                return false;
    trace_rewind(&job->trace);
    return true;
}

static bool stream(struct job *job)
{
    bool wants_statistics = job->settings->statistics || job->settings->summary;
    struct event event;
    while (!is_interrupted(job->settings) && trace_next(&job->trace, &event)) {
        account_add(&job->account, &event);
        if (wants_statistics && event.record.finished && !event.names_thread &&
            !statistics_add(&job->statistics, &event))
            return false;
        for (int format = 0; format < FORMAT_COUNT; format++)
            if (job->states[format] &&
                !formats[format].exporter->write(job->states[format], &event))
                return false;
    }
    return !job->trace.out_of_memory;
}

// Returns false when memory runs out.
static bool write_formats(struct job *job)
{
    bool ok = true;
    for (int format = 0; ok && format < FORMAT_COUNT; format++)
        if (job->settings->formats[format])
            ok = (job->states[format] =
                      formats[format].exporter->begin(&job->trace, &job->outputs)) != NULL;
    ok = ok && survey(job) && stream(job);
    for (int format = 0; format < FORMAT_COUNT; format++)
        if (job->states[format])
            ok &= formats[format].exporter->end(job->states[format]);
    return ok;
}

static char *prefix_for(const struct journal *journal, const struct export_settings *settings)
{
    struct placeholders values = placeholders_of(journal->process);
    if (settings->program && values.pid == settings->program) {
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
        if (is_absolute)
            prefix = strdup(name);
        else if (asprintf(&prefix, "%s%s%s", directory, has_slash ? "" : "/",
                          name + strspn(name, "/")) < 0)
            prefix = NULL;
    }
    free(directory);
    free(name);
    return prefix;
}

static bool export_one(struct journal *journal, enum ending ending,
                       const struct export_settings *settings, struct output_names *names)
{
    struct job job = {.settings = settings, .outputs.prefix = prefix_for(journal, settings)};
    bool ok = job.outputs.prefix && trace_open(&job.trace, journal) && write_formats(&job);
    if (!ok)
        log_error("cannot export %s: out of memory", journal->path);
    ok = ok && !is_interrupted(settings);
    if (ok) {
        statistics_sort(&job.statistics);
        if (settings->statistics)
            csv_write_statistics(&job.statistics, &job.outputs);
        if (settings->summary)
            summary_print(&job.statistics);
        ok = output_publish(&job.outputs, names, job.trace.pid);
        job.account.merged_markers = job.statistics.merged_markers;
        account_print(&job.account, &job.trace, ending);
    }
    output_discard(&job.outputs);
    free(job.outputs.prefix);
    statistics_free(&job.statistics);
    trace_close(&job.trace);
    return ok;
}

static int has_journal_suffix(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return dot && !strcmp(dot, JOURNAL_SUFFIX);
}

// Takes over `path`.
static bool add_source(source_array *sources, char *path, pid_t program)
{
    struct journal *journal = path ? journal_open(path) : NULL;
    if (!journal) {
        free(path);
        return false;
    }
    struct source source = {.path = path, .opened_at = journal->header.opened_at};
    if (journal->process && (source.process = malloc(journal->process->length)))
        memcpy(source.process, journal->process, journal->process->length);
    source.is_program = program && note_number(source.process, "pid") == (uint64_t)program;
    journal_close(journal);
    if (array_append(sources, source))
        return true;
    free(source.process);
    free(path);
    return false;
}

// Of a program that execs, the last image is the one that people mean.
static int compare_sources(const void *left, const void *right)
{
    const struct source *a = left, *b = right;
    if (a->is_program != b->is_program)
        return b->is_program - a->is_program;
    int order = (a->opened_at > b->opened_at) - (a->opened_at < b->opened_at);
    return a->is_program ? -order : order;
}

static void find_sources(const char *path, pid_t program, source_array *sources,
                         struct export_result *result)
{
    struct dirent **entries;
    int count = scandir(path, &entries, has_journal_suffix, alphasort);
    if (count < 0) {
        if (errno == ENOTDIR && !access(path, F_OK)) {
            result->journals = 1;
            result->failed = !add_source(sources, strdup(path), program);
        } else if (errno != ENOENT && errno != ENOTDIR) {
            log_error("cannot read %s: %m", path);
            result->failed = true;
        }
        return;
    }
    result->journals = count;
    for (int i = 0; i < count; i++) {
        char *file;
        if (asprintf(&file, "%s/%s", path, entries[i]->d_name) < 0)
            file = NULL;
        result->failed |= !add_source(sources, file, program);
        free(entries[i]);
    }
    free(entries);
    if (sources->count)
        qsort(sources->items, sources->count, sizeof *sources->items, compare_sources);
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

// A journal that has appeared since the export began stays, and so does its directory.
static void remove_journals(const char *directory, const source_array *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        journal_remove(sources->items[i].path);
    const char *slash = strrchr(directory, '/');
    char *parent = !rmdir(directory) && slash ? strndup(directory, slash - directory) : NULL;
    if (parent && !strcmp(basename(parent), JOURNAL_PARENT_DIRECTORY))
        rmdir(parent); // fails while another run is using it
    free(parent);
}

struct export_result export_journals(const char *path, const struct export_settings *settings)
{
    struct export_result result = {0};
    bool clean = true;
    struct output_names names = {.run_began = settings->run_began};
    source_array sources = {0};
    find_sources(path, settings->program, &sources, &result);

    for (size_t i = 0; i < sources.count; i++) {
        struct journal *journal =
            is_interrupted(settings) ? NULL : journal_open(sources.items[i].path);
        if (!journal) {
            result.failed = true;
            continue;
        }
        enum ending ending = ending_of(journal, &sources);
        result.failed |= !export_one(journal, ending, settings, &names);
        const struct journal_damage *damage = &journal->damage;
        clean &= (ending == ENDING_CLOSED || ending == ENDING_EXEC) && !damage->missing_chunks &&
                 !damage->unreadable_bytes && !damage->unknown_records;
        result.saw_gpu |= has_gpu(journal);
        if (ending != ENDING_RUNNING)
            journal_absorb_spool(journal);
        journal_close(journal);
    }
    if (settings->remove_if_clean && clean && !result.failed)
        remove_journals(path, &sources);

    for (size_t i = 0; i < sources.count; i++) {
        free(sources.items[i].path);
        free(sources.items[i].process);
    }
    array_free(&sources);
    output_names_free(&names);
    return result;
}
