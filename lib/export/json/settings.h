// The settings of an export, under the names that ROCprofiler-SDK gives them.
#pragma once

#include "export/trace.h"
#include "json/sink.h"

// Writes their keys, into an object that the caller has opened.
void json_put_output_settings(struct sink *sink, const struct trace *trace);
