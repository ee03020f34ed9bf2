// The processes that the program leaves running when it ends.
#pragma once

#include "base/array.h"

#include <stdint.h>
#include <sys/types.h>

typedef ARRAY_OF(pid_t) pid_array;

struct workers {
    pid_array strangers; // children that we had before the program
    pid_array running;
};

// Makes this process the parent of the orphans of any program that it starts from now on.
void workers_adopt(struct workers *workers);

// Waits until they have ended, the time is up or a signal asks the run to end, and names those that
// are left. Returns that signal, or 0. Every signal must be blocked.
int workers_await(struct workers *workers, uint64_t seconds);

void workers_free(struct workers *workers);

// Whether the signal asks the run to end, and is not ignored.
bool signal_ends_run(int signal_number);
