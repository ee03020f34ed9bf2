// Taking over the HSA runtime's tables when it starts, and letting go when it shuts down.
#pragma once

#include <stdbool.h>

// Makes the library known to the core, and to a runtime that finds only the tools named in
// HSA_TOOLS_LIB; and wraps the tables of one that is running. Called once, as the library loads.
void hsa_source_init(void);

// `root` is the runtime's HsaApiTable. Inside hsa_init this starts the tools; it may also run
// while they are being started. A table that arrives again is left alone.
void hsa_attach(void *root, bool runtime_calls_on_unload);

// Does nothing unless attached.
void hsa_detach(void);
