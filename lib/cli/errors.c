// Messages in the forms that scripts look for.
#include "cli/errors.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *command_name = "", *usage_text = "", *blamed_file;
static unsigned blamed_line;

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

static void say(const char *heading, const char *format, va_list arguments)
{
    int saved_errno = errno;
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
