// What the generated wrappers of HIP's tables use, and what they define.
#pragma once

#include "model/function_types.h"
#include "sdk/core/call.h"
#include "sdk/core/table.h"
#include "sdk/core/tools.h"
#include "sdk/hip/streams.h"

extern void *const hip_runtime_wrappers[], *const hip_compiler_wrappers[];

// HIP implements some of its functions by calling others, which are not the program's calls.
static __attribute__((noinline, unused)) bool is_inside_hip(const struct call *outer)
{
    const struct domain *domain = outer->event.listeners->domain;
    return domain == &domains[DOMAIN_HIP_GRAPH] ||
           (outer->is_in_runtime && domain->runtime == RUNTIME_HIP);
}

static inline __attribute__((always_inline)) const struct listeners *
hip_call_listeners(unsigned index)
{
    const struct listeners *listeners = call_listeners(index);
    const struct call *outer = listeners ? this_thread->call : NULL;
    return __builtin_expect(outer != NULL, 0) && is_inside_hip(outer) ? NULL : listeners;
}
