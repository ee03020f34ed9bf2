// Finding the tools in and for this process, and the SDKs in it.
#pragma once

#include "base/library.h"

#include <rocprofiler/registration.h>

#include <stdbool.h>

// Loads the libraries in ROCP_TOOL_LIBRARIES, and passes their configure functions to `found`, then
// those of the program and its other libraries. One function may be passed several times. `found`
// returns false to end the search.
void discover_tools(bool (*found)(rocprofiler_configure_func_t configure));

// Keeps the library that holds `function` in the process, whoever closes it.
void discovery_keep_loaded(const void *function);

// Every ROCprofiler-SDK defines this, whoever made it.
#define SIGN_OF_SDK "rocprofiler_force_configure"

// Whether an SDK is a copy of this library, of any release.
bool discovery_is_our_make(const struct dl_phdr_info *sdk);

// Finds the first SDK that is not.
bool discover_foreign_sdk(struct dl_phdr_info *sdk);
