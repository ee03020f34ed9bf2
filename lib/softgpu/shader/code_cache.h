// A core's instruction cache: runs of decoded instructions, found by their address.
#pragma once

#include "softgpu/shader/wave.h"

// Instructions that follow each other in memory. Only the last may jump.
struct code_block {
    uint64_t address, generation;
    const void *device;
    const struct instruction *instructions;
    unsigned count;
};

// The block at the wave's PC, valid until the next call. NULL if fetching it faulted the wave.
const struct code_block *code_cache_fetch(struct wave *wave, uint64_t generation);

void code_cache_clear(struct shader_core *core);
