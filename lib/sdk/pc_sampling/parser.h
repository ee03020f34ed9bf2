// From raw samples to records in a tool's buffer.
#pragma once

#include "sdk/core/buffer.h"
#include "sdk/pc_sampling/attribution.h"
#include "sdk/pc_sampling/raw.h"

// One for each GPU, used by one thread.
struct parser {
    enum raw_format format;
    rocprofiler_pc_sampling_method_t method;
    struct buffer *buffer;
    struct occupancy occupancy;
};

// Gives a record for each sample, in their order. Timestamps are in nanoseconds by now. It waits
// for a full lossless buffer.
void parser_write(const struct parser *parser, struct thread *thread, const struct raw_sample *raw,
                  size_t count);
