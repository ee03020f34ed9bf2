// Finding the tools in and for this process.
#pragma once

#include <rocprofiler/registration.h>

#include <stdbool.h>

// Loads the libraries in ROCP_TOOL_LIBRARIES, and passes their configure functions to `found`, then
// those of the program and its other libraries. One function may be passed several times. `found`
// returns false to end the search.
void discover_tools(bool (*found)(rocprofiler_configure_func_t configure));

// Keeps the library that holds `function` in the process, whoever closes it.
void discovery_keep_loaded(const void *function);
