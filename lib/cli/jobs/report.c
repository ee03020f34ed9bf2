// Keeps the messages about a job file, for its reader's caller to print.
#include "cli/jobs/report.h"

#include "export/text.h"

#include <stdarg.h>
#include <stdio.h>

bool report_error(struct report *report, unsigned line, const char *format, ...)
{
    if (report->error.line)
        return false;
    report->error.line = line ? line : 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->error.text, sizeof report->error.text, format, arguments);
    va_end(arguments);
    return false;
}

bool report_no_memory(struct report *report)
{
    return report_error(report, 1, "out of memory");
}

void report_warning(struct report *report, unsigned line, const char *format, ...)
{
    if (report->warning_count == WARNINGS_MAX)
        return;
    struct finding *warning = &report->warnings[report->warning_count++];
    warning->line = line;
    va_list arguments;
    va_start(arguments, format);
    if (report->warning_count == WARNINGS_MAX)
        snprintf(warning->text, sizeof warning->text, "this and later warnings are not shown");
    else
        vsnprintf(warning->text, sizeof warning->text, format, arguments);
    va_end(arguments);
}

char *report_quote(char buffer[QUOTED_MAX], const char *text)
{
    return text_on_one_line(buffer, text, QUOTED_COLUMNS);
}

unsigned line_at(const char *text, size_t offset)
{
    unsigned line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}
