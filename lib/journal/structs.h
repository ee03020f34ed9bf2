// The SDK's structs as the keys of a note, and back again. A reader thus gets the struct that it
// was compiled with, whichever the writer had.
#pragma once

#include "journal/note.h"

#include <rocprofiler/agent.h>

void note_add_members(struct note_buffer *buffer, const struct layout *layout, const void *object);

// Sets each member of the layout, which leaves out a struct's own `size`. One that the note lacks
// is 0 or "". Texts point into the note.
void note_get_members(const struct note *note, const struct layout *layout, void *object);

// With its memory banks, caches and links.
void note_add_agent(struct note_buffer *buffer, const rocprofiler_agent_v0_t *agent);

// Fills all of `agent`. Returns false when memory runs out. Either way, free its arrays afterwards.
bool note_get_agent(const struct note *note, rocprofiler_agent_v0_t *agent);
void agent_free_arrays(rocprofiler_agent_v0_t *agent);
