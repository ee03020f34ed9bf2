// What the program is started with: the command, the preloaded libraries and the variables.
#pragma once

#include "cli/plan.h"
#include "journal/note.h"

struct environment {
    char **command;
    struct note_buffer launcher; // the note "process", with the program's command line
};

// Sets, in this process, all that does not depend on the program's pid. Exits, with a message, if
// part of the installation is missing.
void environment_prepare(struct environment *environment, const struct plan *plan, char **command);

// The same for `rocprofv3 exec`, which loads no recorder. Returns the command to execute.
char **environment_prepare_exec(bool on_softgpu, char **command);

// Where the journals of the program with that pid go. The caller frees it.
char *environment_journal_directory(const struct environment *environment, pid_t program);
