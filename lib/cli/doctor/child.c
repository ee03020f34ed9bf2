// A child has a process group of its own, so that a hung one can be killed whole.
#include "cli/doctor/child.h"

#include "base/clock.h"
#include "cli/doctor/protocol.h"
#include "cli/errors.h"
#include "cli/reading.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OUTPUT_MAX = 16 << 20,
    SECONDS_TO_DIE = 2, // a process that is stuck in the driver never does
    EXIT_CANNOT_RUN = 126,
};

static sigset_t original_mask, awaited;
static int stop_request;

void children_prepare(void)
{
    static const int stopping[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        struct sigaction action;
        if (!sigaction(stopping[i], NULL, &action) && action.sa_handler != SIG_IGN)
            sigaddset(&awaited, stopping[i]);
    }
    sigprocmask(SIG_BLOCK, &awaited, &original_mask);
}

// Returns false if none came in that time.
static bool take_signal(uint64_t nanoseconds)
{
    const struct timespec limit = clock_timespec(nanoseconds);
    int signal_number = sigtimedwait(&awaited, NULL, &limit);
    if (signal_number > 0 && signal_number != SIGCHLD)
        stop_request = signal_number;
    return signal_number > 0;
}

int children_stop_request(void)
{
    while (take_signal(0))
        continue;
    return stop_request;
}

static int create_in(const char *directory, const char *name)
{
    char *path;
    require_memory(asprintf(&path, "%s/%s", directory, name) >= 0);
    int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0)
        fatal_error("cannot create %s: %m", path);
    free(path);
    return fd;
}

// A crash is one of the answers, and is to leave no core file.
static _Noreturn void become(const char *const *command, int output, int errors)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execv(command[0], (char *const *)command);
    fprintf(stderr, "cannot run %s: %m\n", command[0]);
    _exit(EXIT_CANNOT_RUN);
}

static bool await(pid_t pid, int *status, uint64_t seconds, bool may_stop)
{
    uint64_t deadline = clock_read(CLOCK_MONOTONIC) + seconds * NS_PER_S;
    while (waitpid(pid, status, WNOHANG) != pid) {
        uint64_t now = clock_read(CLOCK_MONOTONIC);
        if (now >= deadline || (may_stop && stop_request))
            return false;
        take_signal(deadline - now);
    }
    return true;
}

// Closes the file.
static char *take_text(int fd)
{
    size_t size;
    char *text = lseek(fd, 0, SEEK_SET) ? NULL : read_text(fd, OUTPUT_MAX, &size);
    if (!text)
        fatal_error("cannot read what a check printed: %m");
    close(fd);
    return text;
}

static void describe_failure(struct child *child, bool has_ended, int status, uint64_t seconds)
{
    const char *error = child_fact(child, FACT_ERROR, 0);
    const char *step = child_fact(child, FACT_STEP, child_count(child, FACT_STEP) - 1);
    char *text = child->failure;
    size_t room = sizeof child->failure;
    if (!step)
        step = "starting";
    if (error)
        snprintf(text, room, "while %s, %s", step, error);
    else if (!has_ended)
        snprintf(text, room, "still %s after %" PRIu64 " s", step, seconds);
    else if (WIFSIGNALED(status))
        snprintf(text, room, "ended by signal %d (%s) while %s", WTERMSIG(status),
                 strsignal(WTERMSIG(status)), step);
    else if (status || !child_fact(child, FACT_DONE, 0))
        snprintf(text, room, "ended with status %d while %s", WEXITSTATUS(status), step);
}

void child_run(struct child *child, const char *directory, const char *const *command,
               uint64_t seconds)
{
    *child = (struct child){0};
    snprintf(child->directory, sizeof child->directory, "%s", directory);
    if (mkdir(directory, ACCESSPERMS))
        fatal_error("cannot create %s: %m", directory);
    int output = create_in(directory, "stdout.txt"), errors = create_in(directory, "stderr.txt");
    pid_t pid = fork();
    if (pid < 0)
        fatal_error("cannot start a process: %m");
    if (pid == 0)
        become(command, output, errors);
    setpgid(pid, pid);
    int status = 0;
    bool has_ended = await(pid, &status, seconds, true);
    if (!has_ended) {
        kill(-pid, SIGKILL);
        await(pid, &status, SECONDS_TO_DIE, false);
    }
    child->output = take_text(output);
    child->errors = take_text(errors);
    for (char *rest = child->output, *line; (line = strsep(&rest, "\n"));)
        require_memory(array_append(&child->facts, line));
    for (char *rest = child->errors, *line; (line = strsep(&rest, "\n"));)
        if (*line)
            require_memory(array_append(&child->error_lines, line));
    describe_failure(child, has_ended, status, seconds);
}

void child_free(struct child *child)
{
    array_free(&child->facts);
    array_free(&child->error_lines);
    free(child->output);
    free(child->errors);
}

static const char *value_of(const char *fact, const char *key)
{
    size_t length = strlen(key);
    return !strncmp(fact, key, length) && fact[length] == ' ' ? fact + length + 1 : NULL;
}

const char *child_fact(const struct child *child, const char *key, size_t number)
{
    for (size_t i = 0; i < child->facts.count; i++) {
        const char *value = value_of(child->facts.items[i], key);
        if (value && !number--)
            return value;
    }
    return NULL;
}

uint64_t child_number(const struct child *child, const char *key, size_t number)
{
    const char *value = child_fact(child, key, number);
    return value ? strtoull(value, NULL, 10) : 0;
}

size_t child_count(const struct child *child, const char *key)
{
    size_t count = 0;
    for (size_t i = 0; i < child->facts.count; i++)
        count += value_of(child->facts.items[i], key) != NULL;
    return count;
}
