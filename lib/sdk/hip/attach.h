// Getting between a program and HIP. There is one set of wrappers, and three ways to put them in:
// rocprofiler-register hands us HIP's dispatch tables; failing that, we find them; and a HIP that
// has none is reached through the tables of the shim.
#pragma once

#include "model/domains.h"

// Called once, as the library loads.
void hip_source_init(void);

// Wraps a table that HIP has handed over.
void hip_attach_table(enum domain_id domain, void *table);

// Wraps the shim's tables, unless HIP has its own.
void hip_attach_shim(void *runtime_table, void *compiler_table);

// A HIP that was loaded after us may be what is starting the HSA runtime, from inside its first
// call.
void hip_look_as_hsa_starts(void);

void hip_after_fork(void);
