// Finds the file that a loaded code object came from, as a debugger does.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Looks for the runtime's list of code objects. Called while the runtime starts, since it takes the
// dynamic loader's lock, which a thread that waits for a faulted kernel may hold.
void code_origin_find_runtime(void);

// Opens what holds the code object that is loaded at `base`, and gives the code object's offset in
// it. Returns a descriptor for the caller to close, or -1.
int code_origin_open(uint64_t base, uint64_t *offset);
