// Chooses how each GPU is sampled.
#pragma once

#include "journal/note.h"

// Configures the service as the environment asks, and describes it in `notes`. Says what fails.
// Returns whether any GPU is sampled.
bool sampling_configure(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                        struct note_buffer *notes);
