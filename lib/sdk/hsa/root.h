// The runtime's HsaApiTable, which points at its tables of functions.
#pragma once

#include "sdk/core/table.h"

// The table that has that place in the root. It is empty if this release lacks it.
struct table root_part(void *root, size_t part, const struct domain *domain);

// True from just before the runtime offers its tables to tools until it shuts down.
bool root_is_running(void *root);

// The root of a runtime that started without telling us, or NULL. It reads no file, starts no
// runtime, and keeps the one that it finds loaded.
void *root_of_running_runtime(void);
