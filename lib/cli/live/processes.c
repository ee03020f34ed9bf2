// Finds journals, and tells what has become of the process of each.
#include "cli/live/processes.h"

#include "base/clock.h"
#include "base/wait.h"
#include "export/text.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#define ANSWER_PATIENCE (5 * NS_PER_S)
#define ANSWER_STEP (100 * NS_PER_MS)

enum {
    NAME_COLUMNS = 100,
};

const char *fate_phrase(enum fate fate)
{
    static const char *const phrases[] = {
        [FATE_RUNNING] = "is running",
        [FATE_ELSEWHERE] = "is on another host, and can be reached only from there",
        [FATE_ENDED] = "has ended",
        [FATE_EXEC] = "has become another program",
        [FATE_DIED] = "has died, or ended without its exit handlers"};
    return phrases[fate];
}

static const char *mapped_path(const struct live_process *process)
{
    return process->header.spool_path[0] ? process->header.spool_path : process->source->path;
}

// An exec unmaps the journal, and the new program may never have one.
static bool has_let_go(const struct live_process *process)
{
    char path[PATH_MAX], *line = NULL;
    snprintf(path, sizeof path, "/proc/%d/maps", process->source->pid);
    FILE *maps = fopen(path, "re");
    if (!maps)
        return false;
    bool is_mapped = false;
    for (size_t size = 0; !is_mapped && getline(&line, &size, maps) > 0;)
        is_mapped = strstr(line, basename(mapped_path(process)));
    free(line);
    fclose(maps);
    return !is_mapped;
}

static enum fate fate_of(const struct processes *processes, const struct live_process *process)
{
    const struct source *source = process->source;
    struct utsname host = {0};
    uname(&host);
    if (process->header.closed_at)
        return FATE_ENDED;
    if (source_has_successor(&processes->sources, source))
        return FATE_EXEC;
    if (process_is_running(source->process))
        return !process->header.snapshot_at && has_let_go(process) ? FATE_EXEC : FATE_RUNNING;
    return source->process && strcmp(note_text(source->process, "hostname"), host.nodename) != 0
               ? FATE_ELSEWHERE
               : FATE_DIED;
}

static char *label_of(const struct source *source, bool names_host)
{
    char program[4 * NAME_COLUMNS + 1], host[4 * NAME_COLUMNS + 1], rank[TEXT_NUMBER_MAX] = "";
    if (source->identity.rank >= 0)
        snprintf(rank, sizeof rank, ", rank %d", source->identity.rank);
    text_on_one_line(program, process_program(source->process), NAME_COLUMNS);
    text_on_one_line(host, names_host ? note_text(source->process, "hostname") : "", NAME_COLUMNS);
    char *label;
    require_memory(asprintf(&label, "process %d (%s%s)%s%s", source->pid, program, rank,
                            *host ? " on " : "", host) >= 0);
    return label;
}

static void add_process(struct processes *processes, const struct source *source)
{
    struct journal *journal = journal_open_in_place(source->path);
    processes->is_incomplete |= !journal;
    if (!journal)
        return;
    require_memory(array_append(&processes->list, (struct live_process){.source = source}));
    struct live_process *process = &processes->list.items[processes->list.count - 1];
    process->header = journal->header;
    journal_close(journal);
    process->fate = fate_of(processes, process);
    process->label = label_of(source, process->fate == FATE_ELSEWHERE);
    const char *slash = strrchr(source->path, '/');
    process->run = slash ? strndup(source->path, slash - source->path) : strdup(".");
    require_memory(process->run);
}

static void free_process(struct live_process *process)
{
    free(process->label);
    free(process->run);
}

// The ranks of a job have directories of their own, side by side in the job's.
static bool share_run(const struct live_process *a, const struct live_process *b)
{
    size_t length = basename(a->run) - a->run;
    return !strcmp(a->run, b->run) ||
           (a->source->identity.rank >= 0 && b->source->identity.rank >= 0 &&
            length == (size_t)(basename(b->run) - b->run) && !strncmp(a->run, b->run, length));
}

static void leave_out_past_runs(struct processes *processes)
{
    struct live_process *items = processes->list.items;
    size_t count = processes->list.count, kept = 0;
    bool *is_current = calloc(count, sizeof *is_current), has_current = false;
    require_memory(is_current);
    for (size_t i = 0; i < count; i++)
        for (size_t other = 0; other < count && !is_current[i]; other++)
            has_current |= is_current[i] =
                items[other].fate <= FATE_ELSEWHERE && share_run(&items[i], &items[other]);
    for (size_t i = 0; i < count; i++) {
        if (is_current[i] || !has_current)
            items[kept++] = items[i];
        else
            free_process(&items[i]);
    }
    processes->list.count = kept;
    free(is_current);
}

void processes_find(struct processes *processes, const struct options *options)
{
    const char *name = options->subcommand->name;
    if (!options->operands.count)
        usage_error("%s needs the directory that the run was given with -d", name);
    const char *path = processes->path = options->operands.items[0];
    if (access(path, F_OK))
        fatal_error("cannot read %s: %m%s", path,
                    errno == ENOENT ? ". A run makes its directory with its first record" : "");
    struct export_result result = {0};
    sources_find(&processes->sources, path, &(struct export_settings){0}, &result);
    processes->is_incomplete = result.failed;

    const char *foreign = NULL;
    uid_t owner = 0;
    for (size_t i = 0; i < processes->sources.count; i++) {
        const struct source *source = &processes->sources.items[i];
        struct stat status;
        if (stat(source->path, &status))
            continue;
        if (status.st_uid == geteuid()) {
            add_process(processes, source);
        } else {
            foreign = source->path;
            owner = status.st_uid;
        }
    }
    if (processes->list.count)
        leave_out_past_runs(processes);
    else if (foreign)
        fatal_error("%s belongs to user %u; only the user who is recording may run %s", foreign,
                    owner, name);
    else if (result.failed)
        fatal_error("no journal in %s can be read; only the user who is recording may run %s", path,
                    name);
    else
        fatal_error("nothing is being recorded in %s. Give the run's -d, or its " TMPDIR_VARIABLE
                    "; a program has a journal there from its first record until it has been "
                    "exported",
                    path);
}

void processes_ask(struct processes *processes)
{
    struct question {
        struct journal_control *control;
        uint32_t request;
    } *questions = calloc(processes->list.count, sizeof *questions);
    require_memory(questions);
    for (size_t i = 0; i < processes->list.count; i++) {
        struct live_process *process = &processes->list.items[i];
        if (process->fate != FATE_RUNNING || process->header.snapshot_at)
            continue;
        struct journal_control *control = questions[i].control = control_map(mapped_path(process));
        if (!control)
            warning("cannot reach %s through %s: %s", process->label, mapped_path(process),
                    strerror(errno));
        process->is_listening = !control || control->is_listening;
        if (control)
            questions[i].request = control_ask(control);
    }
    uint64_t deadline = deadline_in(ANSWER_PATIENCE);
    for (size_t i = 0; i < processes->list.count; i++) {
        struct live_process *process = &processes->list.items[i];
        struct journal_control *control = questions[i].control;
        while (control && process->is_listening && process->fate == FATE_RUNNING) {
            // In steps, since it may end instead of answering.
            process->has_answered = control_await_answer(
                control, questions[i].request, deadline_in(ANSWER_STEP), &process->answer);
            if (process->has_answered || deadline_has_passed(deadline))
                break;
            memcpy(&process->header, (char *)control - CONTROL_OFFSET,
                   offsetof(struct journal_header, spool_path));
            process->fate = fate_of(processes, process);
        }
        control_unmap(control);
    }
    free(questions);
}

void processes_free(struct processes *processes)
{
    for (size_t i = 0; i < processes->list.count; i++)
        free_process(&processes->list.items[i]);
    array_free(&processes->list);
    sources_free(&processes->sources);
}
