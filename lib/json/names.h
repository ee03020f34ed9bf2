// What only the SDK can name: kinds, operations and the arguments of calls.
#pragma once

#include "json/sink.h"

void names_put_table(struct sink *sink, rocprofiler_ext_json_names_t table);

// A sink's `put_arguments`.
void names_put_arguments(struct sink *sink, const void *record);
