// Getting loaded by an HSA runtime that does not look for tools among the loaded libraries.
#pragma once

// Appends this library to HSA_TOOLS_LIB, unless the process has a runtime that does not need that.
void announce_to_old_runtime(void);
