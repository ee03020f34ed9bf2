// The notes that make a journal readable without the SDK. Each function adds to a buffer.
#pragma once

#include "journal/note.h"
#include "journal/sampling_request.h"

#include <rocprofiler/callback_tracing.h>

// How many operations the SDK names, counting those after LAST, which it does not list.
rocprofiler_tracing_operation_t count_operations(rocprofiler_buffer_tracing_kind_t kind);

void describe_kind(struct note_buffer *notes, rocprofiler_buffer_tracing_kind_t kind);
void describe_names(struct note_buffer *notes);
void describe_agents(struct note_buffer *notes);
void describe_hsa_agents(struct note_buffer *notes);
void describe_incidents(struct note_buffer *notes);

// The kinds of the category COUNTERS, and whose launches take the passes in turn.
void describe_counting(struct note_buffer *notes, const char *rotation, uint64_t interval);

// A pass follows its counters.
void describe_counter(struct note_buffer *notes, rocprofiler_counter_id_t counter);
void describe_counter_pass(struct note_buffer *notes, rocprofiler_agent_id_t gpu, size_t number,
                           const rocprofiler_counter_id_t *counters, size_t count);

// The kinds of the category PC_SAMPLING.
void describe_samples(struct note_buffer *notes);

// How a GPU is sampled; or, unless `status` is SUCCESS, that it refused to be.
void describe_sampler(struct note_buffer *notes, rocprofiler_agent_id_t gpu,
                      const struct sampling_request *request, rocprofiler_status_t status);

// Where the journal has the bytes of a code object.
void describe_code_image(struct note_buffer *notes, uint64_t code_object_id, uint64_t first_chunk,
                         uint64_t size, uint64_t hash);

// Adds nothing, and returns false, unless HIP's library has been loaded.
bool describe_hip(struct note_buffer *notes);

// Takes a record of the kind CODE_OBJECT and the phase LOAD.
void describe_code_object(struct note_buffer *notes,
                          const rocprofiler_callback_tracing_record_t *record);
