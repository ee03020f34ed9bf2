// Runs `rocprofv3 convert` in a way that the program cannot notice.
#include "recorder/conversion.h"

#include "base/array.h"
#include "base/library.h"
#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SYS_close_range
#define SYS_close_range 436 // newer than the oldest headers that we build with
#endif

enum {
    DESCRIPTORS_MAX = 1 << 20,
    WAITER_STACK_SIZE = 256 << 10,
};

static ARRAY_OF(char *) environment;
static char *command, *working_directory;

static bool starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

bool conversion_prepare(void)
{
    if (environment.count)
        return command;
    for (char **assignment = environ; assignment && *assignment; assignment++) {
        if (starts_with(*assignment, "LD_PRELOAD=") ||
            starts_with(*assignment, "ROCP_TOOL_LIBRARIES="))
            continue;
        char *copy = strdup(*assignment);
        if (!copy || !array_append(&environment, copy)) {
            free(copy);
            return false;
        }
    }
    char library[PATH_MAX];
    char *path = library_path(&command, library) ? realpath(library, NULL) : NULL;
    if (path &&
        asprintf(&command, "%.*s../../bin/rocprofv3", (int)(basename(path) - path), path) < 0)
        command = NULL;
    free(path);
    working_directory = getcwd(NULL, 0);
    return command && array_append(&environment, NULL);
}

struct job {
    char *const *words;
    bool closes_files;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
};

// By system calls, since a library may have replaced `close` with one that changes our memory.
static void close_other_descriptors(void)
{
    struct rlimit limit;
    if (!syscall(SYS_close_range, STDERR_FILENO + 1, UINT_MAX, 0) ||
        getrlimit(RLIMIT_NOFILE, &limit))
        return;
    for (rlim_t fd = STDERR_FILENO + 1; fd < limit.rlim_cur && fd < DESCRIPTORS_MAX; fd++)
        syscall(SYS_close, fd);
}

// A process of its own, which shares our memory while the calling thread is suspended. It takes the
// SIGCHLD that the program would otherwise get, and sends none when it ends. Returns an errno.
static int spawn_and_wait(void *argument)
{
    const struct job *job = argument;
    signal(SIGCHLD, SIG_DFL);
    if (working_directory && chdir(working_directory)) // this process has one of its own
        return errno;
    // Our copies would keep open a socket, pipe or lock that the program closes meanwhile.
    if (job->closes_files)
        close_other_descriptors();
    pid_t converter;
    int error = posix_spawn(&converter, command, &job->actions, &job->attributes, job->words,
                            environment.items);
    if (!error)
        waitpid(converter, NULL, 0);
    return error;
}

static int run_unseen(struct job *job)
{
    char *stack = malloc(WAITER_STACK_SIZE);
    if (!stack)
        return ENOMEM;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t waiter = clone(spawn_and_wait, stack + WAITER_STACK_SIZE, CLONE_VM | CLONE_VFORK, job);
    int error = waiter < 0 ? errno : 0, status;
    if (waiter > 0 && waitpid(waiter, &status, __WCLONE) == waiter && WIFEXITED(status))
        error = WEXITSTATUS(status);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(stack);
    return error;
}

static int run_command(const char *subcommand, const char *operand, const char *option,
                       bool closes_files)
{
    char *words[] = {command, (char *)subcommand, (char *)operand, (char *)option, NULL};
    struct job job = {.words = words, .closes_files = closes_files};
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&job.attributes);
    posix_spawnattr_setsigmask(&job.attributes, &none);
    posix_spawnattr_setflags(&job.attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_init(&job.actions);
    posix_spawn_file_actions_addopen(&job.actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    int error = run_unseen(&job);
    posix_spawn_file_actions_destroy(&job.actions);
    posix_spawnattr_destroy(&job.attributes);
    return error;
}

int conversion_run_command(const char *subcommand, const char *operand, const char *option)
{
    return run_command(subcommand, operand, option, true);
}

void conversion_run(const char *journal_directory)
{
    int error = run_command("convert", journal_directory, "--at-exit", false);
    if (error)
        log_error("cannot run %s: %s. To export the records, run: rocprofv3 convert %s", command,
                  strerror(error), journal_directory);
}
