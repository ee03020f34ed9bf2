// The doctor's report, on standard output. All its text passes through here, and loses the names
// of the user, the host and home directories, so that it can be pasted where anyone reads it.
#pragma once

// `work` is the directory in which the checks run; it must last.
void report_begin(const char *work);

// After an empty line, unless it is the first.
void report_heading(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The text begins in the second column, and is wrapped there.
void report_row(const char *label, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The same, with two labels.
void report_result(const char *check, const char *label, const char *text);
