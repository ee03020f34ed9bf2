// Which kinds are traced, and into what.
#pragma once

#include "journal/note.h"
#include "recorder/benchmark.h"

struct destination {
    rocprofiler_context_id_t pausable, constant; // the second is never stopped
    rocprofiler_buffer_id_t buffer;
    rocprofiler_buffer_id_t names; // for threads' names, if they are kept apart
    enum benchmark_mode benchmark;
};

struct traced {
    bool kernels, markers, hip_calls;
};

// Configures the services as the environment asks, and describes them in `notes`. Says what fails.
// If it asks for nothing, and nothing else is collected, a few common kinds are traced.
struct traced tracing_configure(const struct destination *to, bool collects_something_else,
                                struct note_buffer *notes);
