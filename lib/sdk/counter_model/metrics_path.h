// Definitions that the user gives in place of the built-in ones.
#pragma once

// Does nothing unless ROCPROFILER_METRICS_PATH is set. A failure is a warning. Call once, when the
// catalogs have been made and before any thread can use them.
void metrics_path_load(void);
