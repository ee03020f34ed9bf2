// Gives a HIP that has no dispatch tables a pair. The shim comes before HIP in the process and
// defines HIP's symbols; each jumps through a table, which the first call offers to the SDK.
#pragma once

#include "base/jump.h"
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

// Calls from these addresses go the long way, through shim_target: all of them until the shim is
// connected, and then HIP's own. `size` is stored last and loaded first.
extern struct shim_detour {
    _Atomic uintptr_t start, size;
} shim_detour;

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

// Exports `symbol`, and heads the definition of route_`symbol`, which is its long way.
// clang-format off
#ifdef HAS_JUMP_FUNCTIONS
#define SHIM_EXPORT(symbol, table, slot, route)                       \
    JUMP_FUNCTION(#symbol, ".globl " #symbol "\n"                     \
                           "movq shim_detour+8(%rip), %r10\n"         \
                           "movq (%rsp), %r11\n"                      \
                           "subq shim_detour(%rip), %r11\n"           \
                           "cmpq %r10, %r11\n"                        \
                           "jb route_" #symbol "\n"                   \
                           "jmp *" #table "+8+8*" #slot "(%rip)\n");  \
    static __attribute__((used, cold)) route
#else
#define SHIM_EXPORT(symbol, table, slot, route) \
    ROCPROFILER_API route __asm__(#symbol);     \
    route
#endif
// clang-format on
