// An output format: a consumer of the stream of events. Each has a source file of its own.
#pragma once

#include "export/output.h"
#include "export/trace.h"

// The functions that return bool return false when memory runs out.
struct exporter {
    // Returns the state that the others are given, or NULL.
    void *(*begin)(struct trace *trace, struct output_set *outputs);

    // Optional: sees every event before `write` sees the first.
    bool (*survey)(void *state, const struct event *event);

    bool (*write)(void *state, const struct event *event);

    bool takes_samples; // otherwise neither of those two sees a PC sample

    // Writes what is left and frees the state.
    bool (*end)(void *state);
};

extern const struct exporter csv_exporter, perfetto_exporter;
