// Messages in the forms that scripts look for.
#include "cli/errors.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *command_name = "", *usage_text = "", *blamed_file;
static unsigned blamed_line;
static int real_stderr = -1; // while messages are held

void errors_init(const char *command, const char *usage)
{
    command_name = command;
    usage_text = usage;
}

void errors_blame(const char *file, unsigned line)
{
    blamed_file = line ? file : NULL;
    blamed_line = line;
}

void errors_hold_messages(void)
{
    int held = memfd_create("messages", MFD_CLOEXEC);
    if (held >= 0 && (real_stderr = dup(STDERR_FILENO)) >= 0)
        dup2(held, STDERR_FILENO);
    if (held >= 0)
        close(held);
}

static void stop_holding(bool prints_them)
{
    if (real_stderr < 0)
        return;
    char text[BUFSIZ];
    ssize_t got;
    for (off_t at = 0; prints_them && (got = pread(STDERR_FILENO, text, sizeof text, at)) > 0;
         at += got)
        prints_them = write(real_stderr, text, got) == got;
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    real_stderr = -1;
}

void errors_release_messages(void)
{
    stop_holding(true);
}

void errors_drop_messages(void)
{
    stop_holding(false);
}

static void say(const char *heading, const char *format, va_list arguments)
{
    int saved_errno = errno;
    stop_holding(false);
    fprintf(stderr, "%s: %s: ", command_name, heading);
    if (blamed_file)
        fprintf(stderr, "%s:%u: ", blamed_file, blamed_line);
    errno = saved_errno; // for %m
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("Warning", format, arguments);
    va_end(arguments);
}

void usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs(blamed_file ? "" : usage_text, stderr);
    say(blamed_file ? "Fatal error" : "error", format, arguments);
    va_end(arguments);
    exit(blamed_file ? EXIT_FAILURE : EXIT_USAGE);
}

void fatal_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("Fatal error", format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require_memory(bool succeeded)
{
    if (!succeeded)
        fatal_error("out of memory");
}
