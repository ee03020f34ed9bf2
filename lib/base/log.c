// Messages to stderr.
#include "base/log.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum {
    LINE_CAPACITY = 2048
};

static const char *const level_names[] = {"fatal", "error", "warning", "info", "trace"};
static const char *speaker_name = "rocprofiler-sdk";
static enum log_level threshold = LOG_WARNING;

void log_init(const char *speaker, const char *level_variable)
{
    speaker_name = speaker;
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

// A closed pipe on stderr must not kill a program that never wrote to it.
static void write_without_sigpipe(const char *text, size_t length)
{
    sigset_t pipe_only, before, pending;
    sigemptyset(&pipe_only);
    sigaddset(&pipe_only, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &pipe_only, &before);
    sigpending(&pending);
    if (write(STDERR_FILENO, text, length) < 0 && errno == EPIPE && !sigismember(&pending, SIGPIPE))
        sigtimedwait(&pipe_only, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
    write_without_sigpipe(line, length);
    errno = saved_errno;
}
