// The kind MARKER_CORE_RANGE_API, in which a range is one event from its opening to its closing.
#pragma once

#include <rocprofiler/roctx/api_trace.h>

// Puts its functions in front of those in the table.
void ranges_attach(roctxCoreApiTable_t *table);

void ranges_after_fork(void);
