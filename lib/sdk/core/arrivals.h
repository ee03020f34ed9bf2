// Telling tools of the runtimes that are in the process: the kind RUNTIME_INITIALIZATION, and the
// tables for tools that wrap them themselves. Each hears of each arrival once, whichever came
// first.
#pragma once

#include <rocprofiler/fwd.h>

#include <stdbool.h>

// For a table that is about to arrive.
void arrival_set_version(rocprofiler_intercept_table_t type, uint64_t version);

// These two run no tool's code. A table arrives once it has been wrapped.
void arrival_add(rocprofiler_intercept_table_t type, void *table);
void arrival_remove(rocprofiler_intercept_table_t type);

bool arrival_has_happened(rocprofiler_intercept_table_t type); // even if it has been removed

// Tells whoever has yet to hear. It does nothing before arrivals_begin_reporting, which is called
// when the first tools have been initialised. Call both with no lock held that a tool could want.
void arrivals_report(void);
void arrivals_begin_reporting(void);
