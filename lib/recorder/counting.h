// Chooses, at each launch, which of the requested counters to collect.
#pragma once

#include "journal/note.h"

#include <rocprofiler/callback_tracing.h>

// Configures the service as the environment asks, and describes it in `notes`. Says what fails.
void counting_configure(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                        struct note_buffer *notes);

// Takes every record of the kind CODE_OBJECT.
void counting_learn_kernel(const rocprofiler_callback_tracing_record_t *record);

void counting_after_fork(void);
