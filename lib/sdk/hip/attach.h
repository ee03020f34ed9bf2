// Getting between a program and HIP. There is one set of wrappers, and three ways to put them in:
// rocprofiler-register hands us HIP's dispatch tables; failing that, we find them; and a HIP that
// has none is reached through the tables of the shim.
#pragma once

// Called once, as the library loads.
void hip_source_init(void);

// A HIP that was loaded after us may be what is starting the HSA runtime, from inside its first
// call.
void hip_look_as_hsa_starts(void);
