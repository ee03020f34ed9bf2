// Chooses the files that have each of a run's records once, and reads them.
#include "export/comparison/run.h"

#include "base/log.h"
#include "base/utf8.h"
#include "export/comparison/readers.h"
#include "export/input/reading.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <sys/stat.h>

enum {
    DEPTH_MAX = 7,
};

// In order of preference. A merged file repeats the processes' own.
static const struct file_kind {
    const char *format, *pattern, *extension;
    const char *(*read)(const char *path, struct statistics *statistics);
} file_kinds[] = {
    {"pftrace", "*_results.pftrace", "*.pftrace", read_perfetto},
    {"pftrace", "*_results_merged.pftrace", "*.pftrace", read_perfetto},
    {"csv", "*_trace.csv", "*.csv", read_csv},
    {"csv", "*_trace_merged.csv", "*.csv", read_csv},
    {"rocpd", "*_results.db", "*.db", read_rocpd},
    {"rocpd", "*_results_merged.db", "*.db", read_rocpd},
};

enum group group_of_kind_name(const char *kind)
{
    static const char *const prefixes[] = {
        [GROUP_HSA] = "HSA_",         [GROUP_HIP] = "HIP_",
        [GROUP_RCCL] = "RCCL_",       [GROUP_ROCDECODE] = "ROCDECODE_",
        [GROUP_ROCJPEG] = "ROCJPEG_", [GROUP_MARKER] = "MARKER_",
        [GROUP_KERNEL] = "KERNEL_",   [GROUP_COPY] = "MEMORY_COPY"};
    for (size_t group = 0; group < COUNT_OF(prefixes); group++)
        if (!strncmp(kind, prefixes[group], strlen(prefixes[group])))
            return group;
    return GROUP_COUNT;
}

const char *add_duration(struct statistics *statistics, enum group group, const char *name,
                         uint64_t duration)
{
    if (group == GROUP_COUNT)
        return NULL;
    char *repaired = NULL;
    struct event event = {.group = group, .name = utf8_repair(name, &repaired), .end = duration};
    bool ok = event.name && statistics_add(statistics, &event);
    free(repaired);
    return ok ? NULL : strerror(ENOMEM);
}

static bool read_file(struct past_run *run, const char *path, const struct file_kind *kind)
{
    const char *problem = kind->read(path, &run->statistics);
    if (problem)
        log_error("cannot read %s: %s", path, problem);
    run->format = kind->format;
    run->file_count++;
    return !problem;
}

// A dump repeats some of its run's records.
static bool is_dump(const char *name)
{
    return !fnmatch("dump_[0-9]*", name, 0) || !fnmatch("hang_[0-9]*", name, 0);
}

static bool read_files(struct past_run *run, const struct file_kind *kind, bool enters_passes)
{
    FTS *tree = fts_open((char *[]){(char *)run->path, NULL},
                         FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    bool ok = tree != NULL;
    if (!tree)
        log_error("cannot read %s: %m", run->path);
    for (FTSENT *entry; ok && (entry = fts_read(tree));) {
        const char *name = entry->fts_name;
        struct stat status;
        if (entry->fts_info == FTS_DNR) {
            log_error("cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
            ok = false;
        } else if (entry->fts_info == FTS_D && entry->fts_level) {
            if (name[0] == '.' || entry->fts_level >= DEPTH_MAX || is_dump(name) ||
                (!enters_passes && !fnmatch("pass_[0-9]*", name, 0)))
                fts_set(tree, entry, FTS_SKIP);
        } else if (!fnmatch(kind->pattern, name, 0) && !stat(entry->fts_path, &status) &&
                   S_ISREG(status.st_mode)) {
            ok = read_file(run, entry->fts_path, kind);
        }
    }
    if (tree)
        fts_close(tree);
    return ok;
}

static bool had_setting(const struct source *source, const char *variable, bool value)
{
    const char *text = process_variable(source->process, variable);
    bool had;
    return text && setting_parse_bool(text, &had) && had == value;
}

// Kernels are named as in the run's own files.
static bool read_journal(struct past_run *run, const struct source *source, const struct cut *cut)
{
    const struct export_settings settings = {
        .mangled_kernels = had_setting(source, DEMANGLE_VARIABLE, false),
        .truncate_kernels = had_setting(source, TRUNCATE_VARIABLE, true),
        .kernel_rename = had_setting(source, KERNEL_RENAME_VARIABLE, true)};
    struct reading reading;
    struct statistics own = {0};
    bool is_open = reading_open(&reading, source, cut, 0, &settings), ok = is_open;
    for (struct event event; ok && reading_next(&reading, &event);)
        if (GROUP_BIT(event.group) & GROUPS_TIMED && event.record.finished && !event.names_thread)
            ok = statistics_add(&own, &event);
    ok = ok && !reading.trace.out_of_memory && statistics_absorb(&run->statistics, &own);
    if (is_open && !ok)
        log_error("cannot read %s: out of memory", source->path);
    if (ok && (reading.journal->header.dropped_records || reading.journal->header.covered_from ||
               reading.journal->damage.missing_chunks || reading.journal->damage.unreadable_bytes))
        log_warning("%s lacks some of its run's records", source->path);
    statistics_free(&own);
    reading_close(&reading);
    run->file_count++;
    return ok;
}

static bool read_journals(struct past_run *run)
{
    const struct export_settings settings = {0};
    struct export_result result = {0};
    source_array sources = {0};
    struct cut whole;
    cut_parse(&whole, &settings.cut);
    sources_find(&sources, run->path, &settings, &result);
    bool ok = !result.failed;
    for (size_t i = 0; ok && i < sources.count; i++)
        ok = sources.items[i].pass > 1 || read_journal(run, &sources.items[i], &whole);
    run->format = "journal";
    sources_free(&sources);
    cut_free(&whole);
    return ok;
}

bool past_run_read(struct past_run *run, const char *path)
{
    *run = (struct past_run){.path = path};
    struct stat status;
    if (stat(path, &status)) {
        log_error("cannot read %s: %m", path);
        return false;
    }
    bool ok = true, is_directory = S_ISDIR(status.st_mode);
    // The passes of counters repeat the results above them, if there are any.
    for (int enters_passes = 0; enters_passes <= is_directory; enters_passes++) {
        for (size_t i = 0; ok && !run->file_count && i < COUNT_OF(file_kinds); i++) {
            if (is_directory)
                ok = read_files(run, &file_kinds[i], enters_passes);
            else if (!fnmatch(file_kinds[i].extension, path, 0))
                ok = read_file(run, path, &file_kinds[i]);
        }
    }
    if (ok && !run->file_count && (is_directory || !fnmatch("*" JOURNAL_SUFFIX, path, 0)))
        ok = read_journals(run);
    if (ok && !run->file_count)
        log_error("%s has nothing to compare; diff reads pftrace, csv, rocpd and journals, so add "
                  "one of those to -f, or --keep-journal",
                  path);
    statistics_sort(&run->statistics);
    return ok && run->file_count;
}

void past_run_free(struct past_run *run)
{
    statistics_free(&run->statistics);
}
