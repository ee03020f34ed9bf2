// Puts a process's present into lines for people.
#pragma once

#include "cli/live/processes.h"
#include "journal/reader.h"

#include <stdio.h>

// `journal` is a snapshot of the process's, for these two.
void tell_status(FILE *out, const struct live_process *process, struct journal *journal);

// Exits, with a message, unless the journal notes that dispatch as a hang.
void tell_hang(FILE *out, const struct live_process *process, struct journal *journal,
               uint64_t dispatch_id);
