// Repeats standard input. A file is rewound and a terminal is left alone. A pipe may never end, so
// it cannot be read beforehand: a feeder process passes on what earlier runs have had, then what
// comes next, and keeps that too.
#include "cli/input.h"

#include "base/array.h"
#include "cli/errors.h"
#include "journal/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct kept_descriptor keep(int fd)
{
    struct kept_descriptor kept = {fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
                                   fcntl(fd, F_GETFD) & FD_CLOEXEC ? O_CLOEXEC : 0};
    if (kept.copy < 0)
        fatal_error("cannot keep descriptor %d for the later passes: %m", fd);
    return kept;
}

static int create_spool(void)
{
    const char *directory = setting_text("TMPDIR") ? setting_text("TMPDIR") : P_tmpdir;
    char *path;
    require_memory(asprintf(&path, "%s/rocprofv3-input-XXXXXX", directory) >= 0);
    int fd = mkostemp(path, O_CLOEXEC | O_APPEND);
    if (fd < 0)
        fatal_error("cannot keep standard input for the later passes in %s: %m; set TMPDIR, or "
                    "redirect the input from a file",
                    directory);
    unlink(path);
    free(path);
    return fd;
}

void streams_keep(struct rerun_streams *streams)
{
    struct stat status;
    bool is_stream =
        !fstat(STDIN_FILENO, &status) && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
    *streams = (struct rerun_streams){.input = keep(STDIN_FILENO),
                                      .output = keep(STDOUT_FILENO),
                                      .start = lseek(STDIN_FILENO, 0, SEEK_CUR),
                                      .spool = is_stream ? create_spool() : -1,
                                      .feeder = -1};
}

// Returns false once the run is over, which closes `control`.
static bool await(int fd, short events, int control)
{
    struct pollfd watched[] = {{control, POLLIN, 0}, {fd, events, 0}};
    while (poll(watched, COUNT_OF(watched), -1) < 0 && errno == EINTR)
        continue;
    return !watched[0].revents;
}

static int append(int spool, const char *data, size_t size)
{
    for (ssize_t written; size; data += written, size -= written)
        if ((written = write(spool, data, size)) <= 0)
            return written ? errno : ENOSPC;
    return 0;
}

// Returns the errno that kept something out of the spool, or 0. This run gets it all the same.
static int feed(const struct rerun_streams *streams, int out, int control, bool is_last)
{
    char data[PIPE_BUF]; // a pipe that polls as writable takes this much without blocking
    int error = 0;
    bool is_repeating = true;
    for (off_t offset = 0; await(out, POLLOUT, control);) {
        ssize_t got = is_repeating ? pread(streams->spool, data, sizeof data, offset) : 0;
        if (got < 0)
            return errno;
        offset += got;
        if (!got) {
            is_repeating = false;
            if (!await(streams->input.copy, POLLIN, control))
                break;
            if ((got = read(streams->input.copy, data, sizeof data)) < 0 && errno == EAGAIN)
                continue;
            if (got <= 0)
                break;
            if (!error && !is_last)
                error = append(streams->spool, data, got);
        }
        if (write(out, data, got) < 0)
            break;
    }
    return error;
}

static void start_feeder(struct rerun_streams *streams, bool is_last)
{
    int data[2], control[2];
    if (pipe2(data, O_CLOEXEC) || pipe2(control, O_CLOEXEC) || (streams->feeder = fork()) < 0)
        fatal_error("cannot start a process: %m");
    if (streams->feeder == 0) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_SETMASK, &all, NULL);
        const int unused[] = {data[0], control[1], streams->output.copy, STDOUT_FILENO};
        for (size_t i = 0; i < COUNT_OF(unused); i++)
            close(unused[i]);
        int error = feed(streams, data[1], control[0], is_last);
        close(data[1]);
        await(-1, 0, control[0]); // until the launcher is ready for our status
        _exit(error);
    }
    dup2(data[0], STDIN_FILENO);
    close(data[0]);
    close(data[1]);
    close(control[0]);
    streams->feeder_control = control[1];
}

void streams_begin_run(struct rerun_streams *streams, bool is_last)
{
    dup3(streams->input.copy, STDIN_FILENO, streams->input.flags);
    dup3(streams->output.copy, STDOUT_FILENO, streams->output.flags);
    if (streams->start >= 0)
        lseek(STDIN_FILENO, streams->start, SEEK_SET);
    if (streams->spool >= 0)
        start_feeder(streams, is_last);
    if (is_last) {
        close(streams->input.copy);
        close(streams->output.copy);
    }
}

bool streams_end_run(struct rerun_streams *streams)
{
    if (streams->feeder < 0)
        return true;
    int status = 0;
    close(streams->feeder_control);
    waitpid(streams->feeder, &status, 0);
    streams->feeder = -1;
    if (status)
        fprintf(stderr, "rocprofv3: standard input could not be kept for the next pass: %s\n",
                WIFEXITED(status) ? strerror(WEXITSTATUS(status)) : strsignal(WTERMSIG(status)));
    return !status;
}
