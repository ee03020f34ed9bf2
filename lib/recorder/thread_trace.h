// Thread trace of the launches that the kernel filter takes. The streams go to the journal raw.
#pragma once

#include "journal/note.h"

#include <rocprofiler/callback_tracing.h>

// Describes in `notes` how each GPU is traced, or why not. Returns whether any is. Without
// `keeps_traces`, as in a benchmark, they are taken and thrown away.
bool thread_trace_configure(rocprofiler_context_id_t context, bool keeps_traces,
                            struct note_buffer *notes);

// Takes any record of the kind CODE_OBJECT.
void thread_trace_learn_kernel(const rocprofiler_callback_tracing_record_t *record);

void thread_trace_after_fork(void);
