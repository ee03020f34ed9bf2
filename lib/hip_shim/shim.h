// Gives a HIP that has no dispatch tables a pair. The shim comes before HIP in the process and
// defines HIP's symbols; each jumps through a table, which the first call offers to the SDK.
#pragma once

#include "base/library.h"
#include "model/domains.h"
#include "model/function_types.h"

#include <stdatomic.h>

// The list ends with a zeroed one.
struct shim_symbol {
    unsigned index;
    const char *name, *other_name;
};
extern const struct shim_symbol shim_symbols[];

struct shim_route {
    void *in_hip;
    void **slot;
};

extern struct shim_route shim_routes[OPERATION_COUNT];
extern struct address_range shim_hip_code;
extern atomic_bool shim_is_connected;

void shim_connect(void) __attribute__((cold));

#define CALLER __builtin_return_address(0)

// HIP calls some of its own exported functions, and those calls go straight back to it.
static inline void *shim_target(unsigned index, const void *caller)
{
    if (!atomic_load_explicit(&shim_is_connected, memory_order_acquire))
        shim_connect();
    const struct shim_route *route = &shim_routes[index];
    return range_holds(shim_hip_code, (uintptr_t)caller) ? route->in_hip : *route->slot;
}
