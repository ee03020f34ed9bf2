// How the public functions hand out a name.
#pragma once

#include <rocprofiler/fwd.h>

// Stores the text and its length in those of `name` and `length` that are not NULL.
rocprofiler_status_t answer_with_name(const char *text, const char **name, uint64_t *length);
