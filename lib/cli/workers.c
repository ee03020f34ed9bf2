// Waits, for a while, for the program's orphans. They are never signalled: they may be daemons.
//
// A journal would not do to find them, since a worker that is still starting has none.
#include "cli/workers.h"

#include "base/clock.h"
#include "cli/errors.h"
#include "cli/reading.h"
#include "export/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    QUIET_WAIT_MS = 500, // most orphans are about to end
    PROC_PATH_MAX = 64,
    NAME_COLUMNS = 16,
    NAMED_MAX = 4,
};

// Returns "PID (NAME) STATE PARENT ...", for the caller to free; or NULL.
static char *stat_of(pid_t pid)
{
    char path[PROC_PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    size_t size;
    char *stat = read_text(fd, BUFSIZ, &size);
    close(fd);
    return stat;
}

static bool is_child(pid_t pid)
{
    siginfo_t unused;
    return !waitid(P_PID, pid, &unused, WEXITED | WNOHANG | WNOWAIT);
}

static bool holds(const pid_array *pids, pid_t pid)
{
    for (size_t i = 0; i < pids->count; i++)
        if (pids->items[i] == pid)
            return true;
    return false;
}

// Reaps those that have ended.
static void list_children(pid_array *children, const pid_array *except)
{
    children->count = 0;
    pid_t reaped;
    while ((reaped = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    DIR *processes = reaped ? NULL : opendir("/proc"); // not if there is no child at all
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && is_child(pid) && !holds(except, pid))
            require_memory(array_append(children, pid));
    }
    if (processes)
        closedir(processes);
}

void workers_adopt(struct workers *workers)
{
    // The shell's "> >(tee log)" gives us one, which ends only after we do.
    list_children(&workers->strangers, &workers->running);
    prctl(PR_SET_CHILD_SUBREAPER, true);
}

static void print_names(const pid_array *pids)
{
    for (size_t i = 0; i < MIN(pids->count, NAMED_MAX); i++) {
        char *stat = stat_of(pids->items[i]), line[4 * NAME_COLUMNS + 1];
        char *start = stat ? strchr(stat, '(') : NULL, *end = start ? strrchr(start, ')') : NULL;
        if (end)
            *end = '\0';
        fprintf(stderr, "%s%d (%s)", i ? ", " : "", pids->items[i],
                end ? text_on_one_line(line, start + 1, NAME_COLUMNS) : "?");
        free(stat);
    }
    if (pids->count > NAMED_MAX)
        fprintf(stderr, " and %zu more", pids->count - NAMED_MAX);
}

bool signal_ends_run(int signal_number)
{
    struct sigaction action;
    return (signal_number == SIGINT || signal_number == SIGTERM || signal_number == SIGHUP ||
            signal_number == SIGQUIT) &&
           !sigaction(signal_number, NULL, &action) && action.sa_handler != SIG_IGN;
}

// Returns the signal that ended the wait, or 0.
static int wait_until(struct workers *workers, uint64_t deadline)
{
    sigset_t all;
    sigfillset(&all);
    for (;;) {
        list_children(&workers->running, &workers->strangers);
        uint64_t now = clock_read(CLOCK_MONOTONIC);
        if (!workers->running.count || now >= deadline)
            return 0;
        const struct timespec rest = clock_timespec(deadline - now);
        int signal_number = sigtimedwait(&all, NULL, &rest);
        if (signal_ends_run(signal_number))
            return signal_number;
    }
}

int workers_await(struct workers *workers, uint64_t seconds)
{
    uint64_t began = clock_read(CLOCK_MONOTONIC);
    int stop_request = wait_until(workers, began + (seconds ? QUIET_WAIT_MS * NS_PER_MS : 0));
    if (workers->running.count && seconds && !stop_request) {
        fprintf(stderr, "rocprofv3: the program has ended; waiting up to %" PRIu64 " s for ",
                seconds);
        print_names(&workers->running);
        fputc('\n', stderr);
        stop_request = wait_until(workers, began + seconds * NS_PER_S);
    }
    if (workers->running.count) {
        fputs("rocprofv3: left running: ", stderr);
        print_names(&workers->running);
        fputs(". --worker-timeout sets how long they are waited for.\n", stderr);
    }
    return stop_request;
}

void workers_free(struct workers *workers)
{
    array_free(&workers->strangers);
    array_free(&workers->running);
}
