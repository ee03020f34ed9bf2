// Messages to stderr.
#include "base/log.h"

#include "base/directory.h"
#include "base/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    LINE_CAPACITY = 2048,
    VARIABLE_NAME_MAX = 64,
};

static const char *const level_names[] = {"fatal", "error", "warning", "info", "trace"};
static const char *speaker_name = "rocprofiler-sdk";
static enum log_level threshold = LOG_WARNING;
static char *directory; // that gets the messages too; or NULL

static void find_directory(const char *level_variable)
{
    char variable[VARIABLE_NAME_MAX];
    snprintf(variable, sizeof variable, "%.*sDIR", (int)(strlen(level_variable) - strlen("LEVEL")),
             level_variable);
    const char *wanted = secure_getenv(variable);
    if (wanted && *wanted && !directory)
        directory = strdup(wanted);
}

void log_init(const char *speaker, const char *level_variable)
{
    speaker_name = speaker;
    if (level_variable)
        find_directory(level_variable);
    const char *wanted = level_variable ? getenv(level_variable) : NULL;
    if (!wanted || !*wanted)
        return;
    for (int level = LOG_FATAL; level <= LOG_TRACE; level++) {
        if (!strcasecmp(wanted, level_names[level]) || (wanted[0] == '0' + level && !wanted[1])) {
            threshold = level;
            return;
        }
    }
    log_warning("%s must be fatal, error, warning, info or trace, not \"%s\"", level_variable,
                wanted);
}

// A closed pipe, or a limit on the size of files, must not kill a program that never wrote there.
static void write_without_signal(int fd, const char *text, size_t length)
{
    sigset_t caused, before, pending;
    sigemptyset(&caused);
    sigaddset(&caused, SIGPIPE);
    sigaddset(&caused, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &caused, &before);
    sigpending(&pending);
    if (write(fd, text, length) < 0 && (errno == EPIPE || errno == EFBIG)) {
        int raised = errno == EPIPE ? SIGPIPE : SIGXFSZ;
        sigemptyset(&caused);
        sigaddset(&caused, raised);
        if (!sigismember(&pending, raised))
            sigtimedwait(&caused, NULL, &(struct timespec){0});
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

// No descriptor is kept, since the program may close or reuse any. Failure costs only this copy.
static void append_to_file(const char *text, size_t length)
{
    char *path;
    if (asprintf(&path, "%s/%s.%d.log", directory, speaker_name, getpid()) < 0)
        return;
    // The name can be guessed, so a FIFO or a hard link may be waiting there.
    int fd = directory_open_file(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, DEFFILEMODE);
    free(path);
    if (fd < 0)
        return;
    struct stat status;
    if (!fstat(fd, &status) && S_ISREG(status.st_mode) && status.st_nlink == 1)
        write_without_signal(fd, text, length);
    close(fd);
}

void log_message(enum log_level level, const char *format, ...)
{
    if (level > threshold)
        return;
    int saved_errno = errno;
    char line[LINE_CAPACITY];
    int length = snprintf(line, sizeof line, "%s: %s: ", speaker_name, level_names[level]);

    va_list arguments;
    va_start(arguments, format);
    errno = saved_errno; // for %m
    length += vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);

    if (length > LINE_CAPACITY - 1)
        length = LINE_CAPACITY - 1;
    line[length++] = '\n';
    int cancellation = cancellation_defer(); // the caller may hold a lock
    write_without_signal(STDERR_FILENO, line, length);
    if (directory)
        append_to_file(line, length);
    cancellation_restore(cancellation);
    errno = saved_errno;
}
