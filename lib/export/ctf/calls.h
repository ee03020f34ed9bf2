// CTF's events for HSA and HIP calls: their types, and their arguments as payloads.
#pragma once

#include "export/ctf/events.h"
#include "export/trace.h"

// A function as one journal describes it.
struct function {
    const struct ctf_event_type *begin, *end; // NULL if this release does not know it
    struct parameter kernel_address;          // has no type unless it launches a kernel by that

    // One for each field of the two payloads; with no type if the journal lacks it.
    struct parameter sources[];
};

// Zeroed, it is ready.
struct functions {
    struct map by_name;
    struct map kernel_ids; // by the address of their host functions, plus 1
};

// The functions that return bool return false when memory runs out, and this one NULL.
const struct function *function_of(struct functions *functions, const struct event *call);

bool functions_load_kernels(struct functions *functions, const struct journal *journal);
void functions_free(struct functions *functions);

// Returns NULL unless the call's arguments name a kernel that the journal describes.
const struct kernel *kernel_in_arguments(const struct functions *functions, struct trace *trace,
                                         const struct function *function, const struct event *call);

void pack_arguments(struct packed_event *packed, const struct function *function,
                    const struct event *call);
void pack_result(struct packed_event *packed, const struct function *function,
                 const struct event *call);
