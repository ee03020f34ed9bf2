// What a call or a piece of device work means to the analysis.
#pragma once

#include "export/trace.h"

enum role {
    ROLE_IGNORED,

    ROLE_KERNEL,         // the program's own
    ROLE_SCRATCH_KERNEL, // the same, with much scratch
    ROLE_COLLECTIVE,     // RCCL's kernel, which runs for as long as it waits for other ranks
    ROLE_RUNTIME_KERNEL, // HIP's own, for a copy or fill
    ROLE_TRANSFER,       // a copy, while it runs
    ROLE_SMALL_TRANSFER,

    // The rest are on the host.
    ROLE_CALL,
    ROLE_LAUNCH,
    ROLE_GRAPH_LAUNCH,
    ROLE_WAIT,
    ROLE_DEVICE_WAIT,
    ROLE_COPY,
    ROLE_SMALL_COPY,
    ROLE_ALLOCATE,
    ROLE_FREE,
};

// By its name alone, so never a role that depends on a size.
enum role role_of(const struct event *event);
