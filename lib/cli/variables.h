// This process's environment, in which the program's is put together.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    VARIABLE_MAX = 128 << 10, // Linux's MAX_ARG_STRLEN, for the name, "=", the value and its NUL
};

// All of these exit, with a message, if they fail.

void set_variable(const char *name, const char *value);

// The caller frees the text.
char *join_words(char *const *words, size_t count, const char *heading, const char *separator);

// A copy of `environ`, for the caller to free. What getenv returned stays valid after a restore.
char **variables_save(void);
void variables_restore(char **saved);

// Whether NAME=VALUE is not among the saved ones.
bool variable_is_new(char **saved, const char *assignment);

// Notes, in another variable, which settings differ from the saved ones.
void variables_mark_own(char **saved);

// Unsets the settings that a rocprofv3 above this one marked, but not those changed since. Returns
// whether there is such a one.
bool variables_withdraw_outer(void);
