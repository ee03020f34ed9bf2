// --benchmark-mode: runs that do a part of the profiler's work, to be timed, and leave no records.
#pragma once

#include <rocprofiler/fwd.h>

#include <stdbool.h>

enum benchmark_mode {
    BENCHMARK_NONE,
    BENCHMARK_STOPPED,   // all is configured, and no context started
    BENCHMARK_BUFFERS,   // records go to an ordinary buffer, whose callback is empty
    BENCHMARK_CALLBACKS, // each kind has an empty callback instead
    BENCHMARK_RECORDER,  // the journal is written, and removed at exit
    BENCHMARK_PROFILE,   // events are counted
};

// Returns false, having said why, if the setting is unknown.
bool benchmark_read(enum benchmark_mode *mode);

// A buffer that throws its records away.
rocprofiler_status_t benchmark_create_buffer(rocprofiler_context_id_t context,
                                             rocprofiler_buffer_id_t *buffer);

// For the two modes that work by callback.
rocprofiler_status_t benchmark_listen(enum benchmark_mode mode, rocprofiler_context_id_t context,
                                      rocprofiler_callback_tracing_kind_t kind);

// Prints what BENCHMARK_PROFILE has counted.
void benchmark_print_profile(void);

void benchmark_after_fork(void);
