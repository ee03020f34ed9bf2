// Copies code objects into the journal, so that samples can be decoded without the program.
#pragma once

#include "journal/writer.h"

#include <rocprofiler/callback_tracing.h>

// Stores the bytes unless the journal has them already, and adds to `notes` where they are. Must be
// called during the load, after which the program may free them.
void code_images_keep(struct journal_writer *writer,
                      const rocprofiler_callback_tracing_code_object_load_data_t *load,
                      struct note_buffer *notes);

// Stores other bytes in chunks of code. Returns the number of the first, or 0.
uint64_t code_images_add_bytes(struct journal_writer *writer, const void *bytes, size_t size);

void code_images_after_fork(void);
