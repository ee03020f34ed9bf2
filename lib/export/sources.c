// Finds journals, and tells processes apart.
#include "export/sources.h"

#include "base/log.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static void read_pass(struct source *source)
{
    const char *label = process_variable(source->process, COUNTER_PASS_VARIABLE);
    char *slash = NULL;
    uint64_t pass = label ? strtoull(label, &slash, 10) : 0;
    uint64_t count = pass && *slash == '/' ? strtoull(slash + 1, NULL, 10) : 0;
    if (pass <= count) {
        source->pass = pass;
        source->pass_count = count;
    }
}

static bool has_counters(const struct journal *journal)
{
    bool is_counting = false, has_kernels = false;
    for (size_t i = 0; i < journal->notes.count; i++) {
        is_counting |= note_is(journal->notes.items[i], "counting");
        has_kernels |= note_is(journal->notes.items[i], "kernel");
    }
    return is_counting && has_kernels;
}

static int has_journal_suffix(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return dot && !strcmp(dot, JOURNAL_SUFFIX);
}

// Takes over `path`.
static bool add_source(source_array *sources, char *path, const struct export_settings *settings)
{
    struct journal *journal = path ? journal_open(path) : NULL;
    if (!journal) {
        free(path);
        return false;
    }
    struct source source = {.path = path, .opened_at = journal->header.opened_at};
    if (journal->process && (source.process = malloc(journal->process->length)))
        memcpy(source.process, journal->process, journal->process->length);
    for (size_t i = 0; i < settings->program_count; i++)
        source.is_program |= note_number(source.process, "pid") == (uint64_t)settings->programs[i];
    source.has_counters = has_counters(journal);
    read_pass(&source);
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
    if (a->pass != b->pass)
        return a->pass < b->pass ? -1 : 1;
    if (a->is_program != b->is_program)
        return b->is_program - a->is_program;
    int order = (a->opened_at > b->opened_at) - (a->opened_at < b->opened_at);
    return a->is_program ? -order : order;
}

static bool is_alike(const struct source *a, const struct source *b)
{
    return a->has_counters == b->has_counters &&
           !strcmp(process_program(a->process), process_program(b->process)) &&
           !strcmp(placeholders_rank(a->process, ""), placeholders_rank(b->process, ""));
}

static bool began_earlier(const struct source *a, const struct source *b)
{
    static const char *const keys[] = {"start_ticks", "pid"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (note_number(a->process, keys[i]) != note_number(b->process, keys[i]))
            return note_number(a->process, keys[i]) < note_number(b->process, keys[i]);
    return a->opened_at < b->opened_at;
}

static void place_among_alike(const source_array *sources, struct source *source)
{
    for (size_t i = 0; source->pass && i < sources->count; i++) {
        const struct source *other = &sources->items[i];
        if (other->pass == source->pass && is_alike(other, source)) {
            source->alike_count++;
            source->place_among_alike += began_earlier(other, source);
        }
    }
}

void sources_find(source_array *sources, const char *path, const struct export_settings *settings,
                  struct export_result *result)
{
    struct dirent **entries;
    int count = scandir(path, &entries, has_journal_suffix, alphasort);
    if (count < 0) {
        if (errno == ENOTDIR && !access(path, F_OK)) {
            result->journals = 1;
            result->failed = !add_source(sources, strdup(path), settings);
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
        result->failed |= !add_source(sources, file, settings);
        free(entries[i]);
    }
    free(entries);
    if (sources->count)
        qsort(sources->items, sources->count, sizeof *sources->items, compare_sources);
    for (size_t i = 0; i < sources->count; i++)
        place_among_alike(sources, &sources->items[i]);
}

void sources_free(source_array *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        free(sources->items[i].path);
        free(sources->items[i].process);
    }
    array_free(sources);
}

void sources_remove(const source_array *sources, const char *directory)
{
    for (size_t i = 0; i < sources->count; i++)
        journal_remove(sources->items[i].path);
    const char *slash = strrchr(directory, '/');
    char *parent = !rmdir(directory) && slash ? strndup(directory, slash - directory) : NULL;
    if (parent && !strcmp(basename(parent), JOURNAL_PARENT_DIRECTORY))
        rmdir(parent); // fails while another run is using it
    free(parent);
}

const struct source *source_in_pass(const source_array *sources, const struct source *source,
                                    uint64_t pass)
{
    for (size_t i = 0; i < sources->count; i++) {
        const struct source *other = &sources->items[i];
        if (other->pass == pass && other->alike_count == source->alike_count &&
            other->place_among_alike == source->place_among_alike && is_alike(other, source))
            return other;
    }
    return NULL;
}
