// Whether recording is on. All that is collected hangs on one context, which this alone starts and
// stops. Nothing nests or is kept by thread: the latest request holds for the whole process.
#pragma once

#include "journal/note.h"

#include <rocprofiler/fwd.h>

// The first sets the state, and the second then brings the context into it.
void switch_prepare(rocprofiler_context_id_t context, bool is_on, bool is_held);
void switch_begin(void);

// Any thread may call it. `cause` is a word for the journal.
void switch_set(bool is_on, const char *cause);

// A command's pause keeps recording off, whatever is set meanwhile.
void switch_hold(bool is_held);

bool switch_is_on(void);
bool switch_is_held(void);

// Adds to the note that is being built when this process began to record, and in which state.
void switch_describe_beginning(struct note_buffer *notes);

// Adds the note "switches".
void switch_describe_totals(struct note_buffer *notes);

void switch_after_fork(void);
