// What there is to say about a job file.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    FINDING_TEXT_MAX = 512,
    WARNINGS_MAX = 20,
    QUOTED_COLUMNS = 60,
    QUOTED_MAX = 4 * QUOTED_COLUMNS + 1,
};

struct finding {
    unsigned line; // from 1
    char text[FINDING_TEXT_MAX];
};

struct report {
    struct finding error; // the first; its line is 0 if there is none
    struct finding warnings[WARNINGS_MAX];
    size_t warning_count; // the last of too many says so
};

// These two return false.
bool report_error(struct report *report, unsigned line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool report_no_memory(struct report *report);

void report_warning(struct report *report, unsigned line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Makes a file's text short and safe enough for a message. Returns `buffer`.
char *report_quote(char buffer[QUOTED_MAX], const char *text);

// The line that text[offset] is on.
unsigned line_at(const char *text, size_t offset);
