// How the commands give up.
#pragma once

#include <stdbool.h>

enum {
    EXIT_USAGE = 2,
};

// Gives the name and the usage text that the messages begin with. Both must last.
void errors_init(const char *command, const char *usage);

// Has later messages name that line of a job file, which makes a usage error a fatal one. Line 0
// ends that.
void errors_blame(const char *file, unsigned line);

// The SDK prints the cause of a failure, which we then give again, with its context. What is
// written to stderr between these two calls comes out at the second, unless a message of ours
// replaces it.
void errors_hold_messages(void);
void errors_release_messages(void);
void errors_drop_messages(void); // in place of the second

void warning(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void fatal_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Exits unless an allocation has succeeded.
void require_memory(bool succeeded);
