// The names of a thread trace's raw files, which the JSON results list too.
#pragma once

#include "export/trace.h"

#define VIEWER_FORMAT_VERSION "3.0.0"
#define STREAM_NAME_MIDDLE "_shader_engine_"
#define STREAM_NAME_END ".att"
#define CODE_NAME_MIDDLE "_code_object_id_"
#define CODE_NAME_END ".out"

enum {
    TRACE_STEM_MAX = 128,
};

bool asks_for_thread_trace(const struct journal *journal);
bool has_thread_traces(const struct journal *journal);

// These take a note "thread_trace" and a note "code_object", and return `stem`.
const char *stream_stem(char stem[TRACE_STEM_MAX], const struct note *stream);
const char *code_stem(char stem[TRACE_STEM_MAX], const struct trace *trace,
                      const struct note *code_object);
