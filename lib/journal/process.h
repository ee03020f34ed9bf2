// The note "process": who wrote a journal, on which host, and how its clocks relate.
#pragma once

#include "journal/note.h"

#include <sys/types.h>

// Adds the note for the calling process. `command`, if not NULL, stands for its own command line.
bool process_describe(struct note_buffer *buffer, char *const *command);

// The value that a variable had in the process, or NULL. The note holds only the variables of ROCm,
// of MPI and of output names, since an environment may hold secrets and journals get shared.
const char *process_variable(const struct note *process, const char *name);

// The base name of its program.
const char *process_program(const struct note *process);

// Whether two notes are of one process, before and after an exec.
bool process_is_same(const struct note *one, const struct note *other);

// False for a process of another host, whose fate is unknown.
bool process_is_running(const struct note *process);

unsigned process_count_children(pid_t parent);

// When the calling process was forked, on the boot clock, to within a hundredth of a second.
uint64_t process_start_time(void);

// Whether the calling process has a thread whose name does not start with `prefix`, or may have.
bool process_has_threads_besides(const char *prefix);
