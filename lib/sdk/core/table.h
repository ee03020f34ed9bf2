// A runtime's table of functions, and putting our wrappers into it.
#pragma once

#include "model/domains.h"

struct table {
    const struct domain *domain;
    void **slots;
    size_t count; // as the table itself states, which may be more or fewer than we know of
};

// What each wrapper calls: whatever was in its slot. Indexed like `operations`.
extern void *next_functions[OPERATION_COUNT] __attribute__((visibility("hidden")));

// A table of HIP's or ROCTx's, which starts with its size in bytes.
struct table table_after_size(enum domain_id domain, void *start);

// Returns NULL if this release of the table lacks the operation.
void **table_slot(struct table table, unsigned operation);

// Wraps each function that the table has. `wrappers` is indexed by
// operation. The first call through one starts the tools, if nothing has.
void table_wrap(struct table table, void *const *wrappers);
