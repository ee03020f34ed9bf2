// What the program is started with: the command and the preloaded libraries.
#pragma once

#include "cli/plan.h"
#include "journal/note.h"

struct environment {
    const struct plan *plan;
    const char *program; // the user's; `command` may begin with softgpu-run
    char **command;
    bool owns_command;           // the array, and its first word
    struct note_buffer launcher; // the note "process", with the program's command line
    char *journal_directory;
    size_t existing_length; // of the part of that path that was there before the run
};

// These exit, with a message, if part of the installation is missing.

// The installation to use, given what --rocm-root says, or NULL. The caller frees it.
char *environment_root(const char *wanted);

// Sets, in this process, all that does not depend on the program's pid. A rank that is left out
// gets only the user's own libraries.
void environment_prepare(struct environment *environment, const struct plan *plan, char **command);

// The same for `rocprofv3 exec`, which loads no recorder. Returns the command to execute.
char **environment_prepare_exec(bool on_softgpu, char **command);

void environment_free(struct environment *environment);

// The command that runs an installation's rocprofv3-avail with `arguments`.
char **environment_avail_command(const char *root, bool on_softgpu, char **arguments);

// Where the journals of the program with that pid go, and those of its later runs.
const char *environment_journal_directory(struct environment *environment, pid_t program);

// Removes the directories that were made only on the way to the journals, if they are empty.
void environment_remove_empty_directories(const struct environment *environment);
