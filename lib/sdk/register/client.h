// Asking rocprofiler-register for the tables that libraries have given it, and will give it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Called once, as the library loads.
void register_client_init(void);

// rocprofiler-register also remembers the tables of libraries that have been unloaded.
bool register_tables_are_stale(const char *name, void **tables, size_t count);
