// Which runtimes have registered with the SDK. An account needs that to say why a trace is empty.
#pragma once

#include "journal/note.h"

#include <rocprofiler/fwd.h>

// From now on, adds a note "runtime" to the journal for each.
rocprofiler_status_t runtimes_configure(rocprofiler_context_id_t context);

// For the journal of a forked child: those that its ancestors saw.
void runtimes_describe_inherited(struct note_buffer *notes);

// Whether HSA or HIP registered in this very process.
bool runtimes_use_gpu(void);

void runtimes_after_fork(void);
