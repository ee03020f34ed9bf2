// Runs the program as a child, standing in for it towards whoever started us.
#pragma once

#include "cli/environment.h"

struct launch {
    pid_t pid;
    int status;   // as from waitpid
    bool started; // false if it could not be executed, which has been said
};

// Returns when the program has ended, with every signal blocked.
struct launch launch_program(const struct environment *environment);

// Becomes the program, with no child.
_Noreturn void launch_in_place(char **command);

// Exits with that status, or dies of that signal.
_Noreturn void launch_end_like(int status);
