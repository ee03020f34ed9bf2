// One pass over a process's spans in order of time, which finds when its GPUs were idle and what
// the host was doing then. Each idle moment is charged to at most one call: of those that are
// open, the one that began first, which is the outermost.
#pragma once

#include "export/analysis/lane.h"
#include "export/analysis/roles.h"
#include "export/analysis/thresholds.h"
#include "export/analysis/window.h"

enum {
    OPEN_CALLS_MAX = 64, // further ones are charged nothing
    LANES_MAX = 256,
};

// What something cost each time that it happened.
struct toll {
    uint64_t count, total, longest[ONE_OFFS];
};

// Without the longest.
uint64_t toll_recurring(const struct toll *toll);

// Time that some spans cover.
struct cover {
    uint64_t until, time;
};

// A function or a kernel.
struct subject {
    const char *name; // the trace's
    enum role role;

    const struct signature *signature; // of a copying function, in which `size` was found
    struct parameter size;
    struct toll stalls;     // one for each wait between two kernels
    uint64_t pending_stall; // since the latest kernel began

    uint64_t tiny_launches, scratch_launches, scratch_time, scratch_bytes;
};

// Tiny kernels that followed one another closely.
struct runs {
    uint64_t count, kernels, length, idle;
};

struct gpu {
    struct lane_meter meter;
    const struct agent *agent;
    struct runs runs, current;
    uint64_t waits_seen;
};

// Zeroed, it is ready.
struct sweep {
    // The caller fills these three, and a span's `subject` and `lane` are indexes into them.
    ARRAY_OF(struct subject) subjects;
    struct gpu *gpus[LANES_MAX];
    ARRAY_OF(uint64_t) switches; // when recording went on or off, in order

    uint64_t work_begin, work_end; // both 0 if there was none
    struct cover busy, computing, communicating, with_scratch;
    struct cover bulk; // all work but small copies, which may have to wait for it
    uint64_t kernel_count, device_spans, late_spans;
    struct toll small_copies, reallocations, device_waits;

    uint64_t now, waits;
    struct open_call {
        struct span span;
        uint64_t idle, without_bulk;
    } calls[OPEN_CALLS_MAX]; // a ring, in order of beginning and also of ending
    size_t first_call, call_count, next_switch;
    uint64_t unmatched_frees, idle_in_frees;
    uint64_t turns; // from freeing to allocating
    bool is_freeing;

    // Since the latest kernel began. They count only if another follows.
    ARRAY_OF(uint32_t) stalled; // subjects
    uint64_t idle_in_device_waits, idle_in_launches;

    bool out_of_memory;
};

void sweep_add(struct sweep *sweep, const struct span *span);
void sweep_end(struct sweep *sweep);
void sweep_free(struct sweep *sweep);
