// Tying PC sampling to the life of the runtime, code objects, tools and the process.
#pragma once

#include <stdbool.h>

// Called while the library is being loaded.
void pc_sampling_source_init(void);

// Keeps the code map from now on. Calling it again does nothing.
bool pc_sampling_watch_code(void);
