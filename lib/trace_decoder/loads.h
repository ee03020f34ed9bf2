// Where code objects are in the GPU's memory, by id and by address. A zeroed set is empty.
#pragma once

#include "base/map.h"

struct code_load {
    uint64_t id;
    uint64_t delta;      // what loading added to the ELF file's addresses
    uint64_t begin, end; // in memory
    void *owner;         // the caller's
};

struct code_loads {
    struct map by_id;
    void *by_address; // a tree of <search.h>
};

// Replaces a load with that id. Those that it overlaps are then found only by id. Returns false
// when memory runs out.
bool code_loads_add(struct code_loads *loads, struct code_load load);
void code_loads_remove(struct code_loads *loads, uint64_t id);
void code_loads_free(struct code_loads *loads);

// These return NULL if there is none.
const struct code_load *code_loads_with_id(const struct code_loads *loads, uint64_t id);
const struct code_load *code_loads_at(const struct code_loads *loads, uint64_t address);
