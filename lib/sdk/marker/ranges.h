// The kind MARKER_CORE_RANGE_API, in which a range is one event from its opening to its closing.
#pragma once

#include <rocprofiler/roctx/api_trace.h>

struct tool;

// Puts its functions in front of those in the table.
void ranges_attach(roctxCoreApiTable_t *table);

// A range that is open as a tool is finished has its id retired for that tool. At exit it is
// counted.
void ranges_exiting(void);
void ranges_tool_closed(struct tool *tool);

void ranges_after_fork(void);
