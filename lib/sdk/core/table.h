// A runtime's table of functions, and putting our wrappers into it.
//
// A program's call passes through up to three layers: the tracing wrapper, a hook of ours, and the
// original. The SDK's own calls go straight to the original, so no tool sees them.
#pragma once

#include "model/domains.h"
#include "model/function_types.h"

struct table {
    const struct domain *domain;
    void **slots;
    size_t count; // as the table itself states, which may be more or fewer than we know of
};

// What each wrapper calls: whatever was in its slot. Indexed like `operations`.
extern void *next_functions[OPERATION_COUNT] __attribute__((visibility("hidden")));

// NULL for a function that the runtime lacks. Indexed likewise.
extern void *original_functions[OPERATION_COUNT] __attribute__((visibility("hidden")));

#define ORIGINAL(function) ((pointer_to_##function)original_functions[INDEX_OF_##function])

// Lists of these end with a zeroed one.
struct hook {
    unsigned index;
    void *function;
};

// The conditional makes the compiler check the hook's type.
// clang-format off
#define HOOK(function, hook) {INDEX_OF_##function, 1 ? (hook) : (pointer_to_##function)0}
// clang-format on

// A table of HIP's or ROCTx's, which starts with its size in bytes.
struct table table_after_size(enum domain_id domain, void *start);

// Returns NULL if this release of the table lacks the operation.
void **table_slot(struct table table, unsigned operation);

void table_save_originals(struct table table);

// Puts in those of the hooks that are for this table's functions. Its originals have been saved.
void table_hook(struct table table, const struct hook *hooks);

// The same for tables that are wrapped already.
void table_hook_below_wrappers(const struct hook *hooks);

// Whether another maker's SDK has put its functions in the table. That is counted, and the table is
// left to it: the functions that hook and wrap do nothing to such a table.
bool table_is_taken(struct table table);

// For a second copy of a library: sends its calls where those of the first copy go.
void table_follow(struct table second, struct table first);

// Wraps each function that the table has. `wrappers` is indexed by
// operation. The first call through one starts the tools, if nothing has.
void table_wrap(struct table table, void *const *wrappers);
