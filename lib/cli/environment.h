// What the program is started with: the command, the preloaded libraries and the variables.
#pragma once

#include "cli/plan.h"
#include "journal/note.h"

struct environment {
    char **command;
    struct note_buffer launcher; // the note "process", with the program's command line
    char *journal_directory;
};

// Sets, in this process, all that does not depend on the program's pid. Exits, with a message, if
// part of the installation is missing.
void environment_prepare(struct environment *environment, const struct plan *plan, char **command);

// The same for `rocprofv3 exec`, which loads no recorder. Returns the command to execute.
char **environment_prepare_exec(bool on_softgpu, char **command);

// The command that runs this installation's rocprofv3-avail with `arguments`.
char **environment_avail_command(bool on_softgpu, char **arguments);

// Where the journals of the program with that pid go, and those of its later runs.
const char *environment_journal_directory(struct environment *environment, pid_t program);

// These two exit, with a message, if they fail. The caller frees the text.
void set_variable(const char *name, const char *value);
char *join_words(const char *const *words, size_t count, const char *heading,
                 const char *separator);
