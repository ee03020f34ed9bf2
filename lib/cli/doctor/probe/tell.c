// Writes facts to standard output.
#include "tell.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void put_fact(const char *key, const char *label, const char *format, va_list arguments)
{
    printf("%s %s%s", key, label ? label : "", label ? "\t" : "");
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
}

void tell(const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_fact(key, NULL, format, arguments);
    va_end(arguments);
}

void tell_number(const char *key, uint64_t number)
{
    tell(key, "%" PRIu64, number);
}

void tell_line(const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_fact(FACT_LINE, label, format, arguments);
    va_end(arguments);
}

void give_up(const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_fact(key, NULL, format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}
