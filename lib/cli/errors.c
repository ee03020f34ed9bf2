// Messages in the forms that scripts look for.
#include "cli/errors.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *command_name = "", *usage_text = "";

void errors_init(const char *command, const char *usage)
{
    command_name = command;
    usage_text = usage;
}

static void say(const char *heading, const char *format, va_list arguments)
{
    fprintf(stderr, "%s: %s: ", command_name, heading);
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
    fputs(usage_text, stderr);
    say("error", format, arguments);
    va_end(arguments);
    exit(EXIT_USAGE);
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
