// What switches recording on and off: collection periods, and the program's own pauses.
#pragma once

#include "journal/note.h"

#include <rocprofiler/fwd.h>

// Reads the settings, hands `pausable` to the switch, and listens in `constant`, which is never
// stopped. Returns false, having said why, if the settings are malformed.
bool schedule_configure(rocprofiler_context_id_t constant, rocprofiler_context_id_t pausable,
                        bool traces_markers);
void schedule_begin(void);

// Adds the note "recording".
void schedule_describe(struct note_buffer *notes);

void schedule_before_fork(void);
void schedule_after_fork_in_parent(void);
void schedule_after_fork_in_child(void);
