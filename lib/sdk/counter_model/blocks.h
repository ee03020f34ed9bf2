// A GPU's counter blocks: how many copies each has, and how many events it can count at once.
// aqlprofile is asked first. A table answers where it cannot, so counters can always be listed.
#pragma once

#include "base/array.h"
#include "sdk/counter_model/shape.h"

#include <rocprofiler/agent.h>

struct block {
    char name[24];
    uint32_t number;         // aqlprofile's
    uint32_t slots;          // events at once
    uint32_t instance_count; // an event is programmed once for each
    struct shape shape;
    size_t value_count; // of `shape`
    // For each of aqlprofile's samples, the index of its instance. NULL without aqlprofile.
    uint32_t *places;
};

// Stands for all the GPUs that have the same architecture and the same numbers of units.
struct gpu_model {
    const rocprofiler_agent_t *agent; // the first of them
    ARRAY_OF(struct block *) blocks;  // those asked for so far
};

bool gpu_model_matches(const struct gpu_model *model, const rocprofiler_agent_t *gpu);

// Returns NULL if the GPU has no such block, or memory runs out. A block is never freed. Callers
// must not use one model at the same time.
const struct block *gpu_model_block(struct gpu_model *model, const char *name);
