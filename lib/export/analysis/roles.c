// Knows the runtimes' functions and kernels by their names.
#include "export/analysis/roles.h"

#include <fnmatch.h>

struct rule {
    const char *pattern; // NULL, in the last, matches all
    enum role role;
};

static const struct rule kernel_rules[] = {
    {"__amd_rocclr_*", ROLE_RUNTIME_KERNEL}, {"*[nr]cclDevKernel*", ROLE_COLLECTIVE},
    {"*[nr]cclKernel*", ROLE_COLLECTIVE},    {"*rcclGenericKernel*", ROLE_COLLECTIVE},
    {"*mscclKernel*", ROLE_COLLECTIVE},      {NULL, ROLE_KERNEL},
};

static const struct rule call_rules[] = {
    // Code is loaded once, but often only when it is first needed.
    {"__hip*", ROLE_IGNORED},
    {"hipModuleLoad*", ROLE_IGNORED},
    {"hipModuleGet*", ROLE_IGNORED},
    {"hsa_executable_*", ROLE_IGNORED},
    {"hsa_*wait*", ROLE_IGNORED}, // runtimes keep threads in these

    {"hipLaunchHostFunc*", ROLE_CALL},
    {"hipGraphLaunch*", ROLE_GRAPH_LAUNCH},
    {"hip*Launch*", ROLE_LAUNCH},
    {"hipDeviceSynchronize", ROLE_DEVICE_WAIT},
    {"hipCtxSynchronize", ROLE_DEVICE_WAIT},
    {"hip*Synchronize*", ROLE_WAIT},
    {"hip*Memcpy*Node*", ROLE_CALL},
    {"hipMemcpy*", ROLE_COPY},

    // These take from a pool, which is the cure for allocating in a loop.
    {"hipMalloc*Async", ROLE_CALL},
    {"hipFreeAsync", ROLE_CALL},
    {"hipMalloc*", ROLE_ALLOCATE},
    {"hipExtMalloc*", ROLE_ALLOCATE},
    {"hipHostMalloc", ROLE_ALLOCATE},
    {"hipHostAlloc", ROLE_ALLOCATE},
    {"hipMemAlloc*", ROLE_ALLOCATE},
    {"hipFree*", ROLE_FREE},
    {"hipHostFree", ROLE_FREE},

    // The records of allocations stand for these.
    {"hsa_*memory*_allocate", ROLE_IGNORED},
    {"hsa_*memory*_free", ROLE_IGNORED},
    {"MEMORY_ALLOCATION_*ALLOCATE", ROLE_ALLOCATE},
    {"MEMORY_ALLOCATION_*FREE", ROLE_FREE},
    {NULL, ROLE_CALL},
};

enum role role_of(const struct event *event)
{
    const struct rule *rule = event->kernel ? kernel_rules : call_rules;
    const char *name = event->kernel ? event->kernel->symbol : event->name;
    while (rule->pattern && fnmatch(rule->pattern, name, 0))
        rule++;
    return rule->role;
}
