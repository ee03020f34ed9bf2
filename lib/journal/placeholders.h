// Placeholders in output names, and the place of a run's journals, which depends on them.
#pragma once

#include "journal/note.h"

#include <sys/types.h>

// The parent of every run's directory of journals. Its dot hides it from patterns such as */*.csv.
#define JOURNAL_PARENT_DIRECTORY ".rocprofv3"

struct placeholders {
    const struct note *process;
    pid_t pid, ppid; // may differ from the note's: the launcher hides itself
    unsigned psize;
};

struct placeholders placeholders_of(const struct note *process);

// The process's rank in a parallel job, as text; or `otherwise`.
const char *placeholders_rank(const struct note *process, const char *otherwise);

// These return a string for the caller to free, or NULL when memory runs out.
char *placeholders_expand(const struct placeholders *values, const char *text);

// An absolute path that is the same for a process before and after an exec, and for no other.
char *journal_directory_of(const struct placeholders *values);

// The same for a rank. Its parent, named `job` unless that is empty, is the same for all the ranks.
char *journal_directory_of_rank(const struct placeholders *values, const char *job);

// Whether a directory's name is JOURNAL_PARENT_DIRECTORY, or the one that a user gets in its place.
bool is_journal_parent(const char *name);
