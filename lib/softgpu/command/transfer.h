// The job of copying or filling a box of bytes for an SDMA queue.
#pragma once

#include "softgpu/command/queue.h"

struct surface {
    uint64_t address, row_pitch, slice_pitch;
};

struct transfer {
    struct surface from, to;
    uint64_t row_bytes, rows, slices;
    bool is_fill; // with the pattern, and then `from` is unused
    uint32_t pattern;
};

// Returns false when memory runs out.
bool transfer_start(struct queue *queue, const struct transfer *transfer);
