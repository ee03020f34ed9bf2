// Decodes one dispatch's thread traces into the folder that ROCprof Compute Viewer opens, and the
// statistics beside it.
#pragma once

#include "export/thread_trace/files.h"
#include "export/thread_trace/findings.h"

#include <signal.h>

struct stream_file {
    uint32_t shader_engine;
    const char *path;
};

struct traced_dispatch {
    uint64_t agent, id;
    const struct stream_file *streams; // of different shader engines
    size_t stream_count;
    const struct note *tracer; // names the counters; may be NULL
};

// What the dispatches of one process share.
struct trace_export {
    struct output_set *outputs;
    const volatile sig_atomic_t *interrupted; // may be NULL
    struct code_set code;
    struct findings findings;
};

// Failures go to output_fail. If no stream can be decoded, nothing is made.
void folder_write(struct trace_export *export, const struct traced_dispatch *dispatch);
