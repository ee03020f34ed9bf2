// Runs the program as a child, standing in for it towards whoever started us.
#pragma once

#include "cli/environment.h"

struct launch {
    pid_t pid;
    int status;       // as from waitpid
    bool started;     // false if it could not be executed, which has been said
    int stop_request; // a signal that asked the run to end, even if the program survived it; or 0
    bool leaves_workers; // processes that it started are still running, which has been said
};

// From now on a message of ours cannot end this process, by SIGPIPE or SIGXFSZ.
void launch_prepare(void);

// Returns when the program has ended and its workers have been waited for, with every signal
// blocked. Each program gets the signal settings and limits that launch_prepare found. The last is
// left the only holder of the pipes that it inherits.
struct launch launch_program(struct environment *environment, bool is_last);

// Becomes the program, with no child.
_Noreturn void launch_in_place(char **command);

// Exits with that status, or dies of that signal.
_Noreturn void launch_end_like(int status);
