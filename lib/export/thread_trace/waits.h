// Which accesses each s_waitcnt of a wave waited for. A trace does not say, so the wave's
// instructions are played against its two counters.
#pragma once

#include "export/thread_trace/files.h"
#include "trace_decoder/encoding.h"

enum {
    // The hardware's counters stop at 63, so any before these have long completed.
    OUTSTANDING_MAX = 256,
};

struct outstanding {
    uint32_t lines[OUTSTANDING_MAX]; // a ring
    uint64_t issued, completed;
};

// Zeroed, nothing is outstanding.
struct waits {
    struct outstanding vm, lgkm, flat; // flat accesses count on both
    // Scalar and flat accesses complete in any order, so only a count of 0 then says which have.
    bool vm_is_unordered, lgkm_is_unordered;
};

// Takes the wave's next instruction. For a wait, adds a row for each counter that ends accesses.
void waits_follow(struct waits *waits, struct encoding encoding, uint32_t line, struct list *rows);
