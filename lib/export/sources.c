// Finds journals, and tells processes apart.
#include "export/sources.h"

#include "base/hash.h"
#include "base/log.h"
#include "journal/control.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    DEPTH_MAX = 6, // of the directories below the one that was named
};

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

static void read_notes(struct source *source, const struct journal *journal,
                       struct export_result *result)
{
    bool is_counting = false, has_kernels = false;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        is_counting |= note_is(note, "counting");
        has_kernels |= note_is(note, "kernel");
        result->saw_gpu |=
            note_is(note, "agent") && note_number(note, "type") == ROCPROFILER_AGENT_TYPE_GPU;
    }
    source->has_counters = is_counting && has_kernels;
}

static int rank_of(const struct note *process)
{
    uint64_t rank;
    return setting_parse_count(placeholders_rank(process, ""), &rank) && rank <= INT_MAX ? (int)rank
                                                                                         : -1;
}

struct search {
    source_array *sources;
    const struct export_settings *settings;
    struct export_result *result;
    struct map paths; // by fingerprint
};

// Gathering journals from several hosts easily brings one twice.
static bool is_copy(struct search *search, const struct source *source)
{
    if (!source->process)
        return false;
    const uint64_t traits[] = {hash_bytes(source->process, source->process->length),
                               source->opened_at, source->size};
    uint64_t fingerprint = hash_bytes(traits, sizeof traits);
    const char *original = map_get(&search->paths, fingerprint);
    if (original)
        log_warning("%s is left out, as a copy of %s", source->path, original);
    else
        map_put(&search->paths, fingerprint, source->path);
    return original != NULL;
}

// A journal's file is made before its header is written.
static bool is_unborn(const char *path, const struct stat *status)
{
    static const char zeros[JOURNAL_PAGE];
    char page[JOURNAL_PAGE];
    int fd = S_ISREG(status->st_mode) && status->st_size <= JOURNAL_PAGE
                 ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
                 : -1;
    if (fd < 0)
        return false;
    ssize_t got = read(fd, page, sizeof page);
    close(fd);
    return got >= 0 && !memcmp(page, zeros, got);
}

static void add_source(struct search *search, const char *path, const struct stat *status)
{
    const struct export_settings *settings = search->settings;
    search->result->journals++;
    if (is_unborn(path, status)) {
        log_warning("%s is empty: its process has died, or is starting, before its first record",
                    path);
        return;
    }
    struct journal *journal = journal_open_in_place(path);
    if (!journal) {
        search->result->failed = true;
        return;
    }
    struct source source = {.path = strdup(path),
                            .pid = (pid_t)note_number(journal->process, "pid"),
                            .identity.rank = rank_of(journal->process),
                            .size = status->st_size,
                            .began_at = journal_began_at(journal),
                            .opened_at = journal->header.opened_at};
    if (journal->process && (source.process = malloc(journal->process->length)))
        memcpy(source.process, journal->process, journal->process->length);
    for (size_t i = 0; i < settings->program_count; i++)
        source.is_program |= source.pid == settings->programs[i];
    read_notes(&source, journal, search->result);
    read_pass(&source);
    journal_close(journal);
    if (!source.path || !array_reserve(search->sources, search->sources->count + 1)) {
        log_error("cannot export %s: out of memory", path);
        search->result->failed = true;
    } else if (!is_copy(search, &source)) {
        search->sources->items[search->sources->count++] = source;
        return;
    }
    free(source.process);
    free(source.path);
}

static bool has_journal_suffix(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && !strcmp(dot, JOURNAL_SUFFIX);
}

// Hidden directories are other programs' business, but for ours.
static int is_worth_a_look(const struct dirent *entry)
{
    return has_journal_suffix(entry->d_name) || is_journal_parent(entry->d_name) ||
           (entry->d_name[0] != '.' && entry->d_type != DT_REG);
}

static void search_directory(struct search *search, const char *path, int depth)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_worth_a_look, alphasort);
    if (count < 0) {
        log_message(depth ? LOG_WARNING : LOG_ERROR, "cannot look for journals in %s: %m", path);
        search->result->failed |= !depth;
        return;
    }
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        char inner[PATH_MAX];
        struct stat status = {0};
        snprintf(inner, sizeof inner, "%s%s%s", path, slash, entries[i]->d_name);
        // Links to journals are followed, and links to directories are not: they may make a loop.
        if (!lstat(inner, &status) && S_ISDIR(status.st_mode)) {
            if (depth < DEPTH_MAX)
                search_directory(search, inner, depth + 1);
        } else if (has_journal_suffix(inner) && !export_is_interrupted(search->settings)) {
            stat(inner, &status);
            add_source(search, inner, &status);
        }
        free(entries[i]);
    }
    free(entries);
}

// Of a program that execs, the last image is the one that people mean.
static int compare_sources(const void *left, const void *right)
{
    const struct source *a = left, *b = right;
    if (a->pass != b->pass)
        return a->pass < b->pass ? -1 : 1;
    if (a->is_program != b->is_program)
        return b->is_program - a->is_program;
    if (a->identity.rank != b->identity.rank)
        return a->identity.rank < b->identity.rank ? -1 : 1;
    int order = (a->opened_at > b->opened_at) - (a->opened_at < b->opened_at);
    return !order ? strcmp(a->path, b->path) : a->is_program ? -order : order;
}

static bool is_alike(const struct source *a, const struct source *b)
{
    return a->has_counters == b->has_counters && a->identity.rank == b->identity.rank &&
           !strcmp(note_text(a->process, "hostname"), note_text(b->process, "hostname")) &&
           !strcmp(process_program(a->process), process_program(b->process));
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
    struct search search = {sources, settings, result, {0}};
    struct stat status;
    if (stat(path, &status)) {
        result->failed = errno != ENOENT && errno != ENOTDIR;
        if (result->failed)
            log_error("cannot read %s: %m", path);
    } else if (S_ISDIR(status.st_mode)) {
        search_directory(&search, path, 0);
    } else {
        add_source(&search, path, &status);
    }
    map_free(&search.paths);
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
    char control[PATH_MAX];
    snprintf(control, sizeof control, "%s/" CONTROL_FILE, directory);
    unlink(control);
    const char *slash = strrchr(directory, '/');
    char *parent = !rmdir(directory) && slash ? strndup(directory, slash - directory) : NULL;
    if (parent && is_journal_parent(basename(parent)))
        rmdir(parent); // fails while another run is using it
    free(parent);
}

bool source_has_successor(const source_array *sources, const struct source *source)
{
    for (size_t i = 0; i < sources->count; i++) {
        const struct source *other = &sources->items[i];
        if (other->pid == source->pid && other->opened_at > source->opened_at &&
            process_is_same(other->process, source->process))
            return true;
    }
    return false;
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
