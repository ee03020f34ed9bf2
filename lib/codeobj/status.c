// The text of each thread's latest failure.
#include "codeobj/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static _Thread_local const char *latest = "";
static _Thread_local char formatted[CODEOBJ_ERROR_CAPACITY];

void codeobj_set_error(const char *text)
{
    latest = text;
}

void codeobj_format_error(const char *format, ...)
{
    char text[sizeof formatted];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    latest = memcpy(formatted, text, strlen(text) + 1);
}

void codeobj_name_in_error(const char *name)
{
    codeobj_format_error("%.*s: %s", CODEOBJ_ERROR_CAPACITY / 2, name, latest);
}

const char *rocprofiler_ext_codeobj_last_error(void)
{
    return latest;
}
