// The GPUs that have been registered, and their blocks.
#pragma once

#include "softgpu/aqlprofile/interface.h"
#include "softgpu/device/counter_blocks.h"

// NULL if the event's block, or its instance, does not exist.
const struct counter_block *block_of_event(const struct pmc_event *event);

// How many values one instance of the block has.
unsigned agent_engines_of(const struct agent *agent, const struct counter_block *block);
