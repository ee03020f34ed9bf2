// Runs the probe, perhaps under rocprofv3, with a time limit, and reads the facts that it told.
#pragma once

#include "base/array.h"

#include <limits.h>
#include <stdint.h>

struct child {
    char directory[PATH_MAX];
    char failure[256]; // how it ended, and in which step; empty if it did all that it should

    char *output, *errors;
    ARRAY_OF(const char *) facts, error_lines; // in those two
};

// Call it first. From then on a signal that asks this process to end waits for child_run, or for
// children_stop_request.
void children_prepare(void);

// The number of such a signal, or 0.
int children_stop_request(void);

// Makes `directory`, and leaves the command's two streams there. At the time limit or at such a
// signal, the command is killed with all that it started.
void child_run(struct child *child, const char *directory, const char *const *command,
               uint64_t seconds);
void child_free(struct child *child);

// The value of the fact with that key and number, from 0; or NULL.
const char *child_fact(const struct child *child, const char *key, size_t number);
uint64_t child_number(const struct child *child, const char *key, size_t number); // or 0
size_t child_count(const struct child *child, const char *key);
