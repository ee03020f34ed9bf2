// What switches recording on and off: collection periods, and the program's own pauses.
#pragma once

#include "journal/note.h"

#include <rocprofiler/fwd.h>

#define OWN_THREADS_PREFIX "rocprof-"

// Reads the settings, hands `pausable` to the switch, and listens in `constant`, which is never
// stopped. Returns false, having said why, if the settings are malformed.
bool schedule_configure(rocprofiler_context_id_t constant, rocprofiler_context_id_t pausable,
                        bool traces_markers, bool is_held);
void schedule_begin(void);

// switch_hold, for a thread of ours.
void schedule_hold(bool is_held);

// Adds the note "recording".
void schedule_describe(struct note_buffer *notes);

void schedule_before_fork(void);
void schedule_after_fork_in_parent(void);
void schedule_after_fork_in_child(void);
