// Keeping ROCm 6 from clearing the program's memory.
//
// It cuts the sampler's buffer from the smallest hole that fits in the GPU's fine-grained memory,
// and then clears four times as many bytes. So the holes that are too small for that are plugged
// first.
#pragma once

#include "base/array.h"
#include "sdk/hsa/runtime.h"

typedef ARRAY_OF(void *) plug_list;

// `bytes` is what the runtime will allocate. Returns false if no safe place was found. Either way,
// the plugs are to be removed.
bool plugs_insert(plug_list *plugs, hsa_agent_t gpu, size_t bytes);
void plugs_remove(plug_list *plugs);
