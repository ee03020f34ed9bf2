// The packet processor of an SDMA queue.
#pragma once

#include "softgpu/command/queue.h"

// Runs what packets it can without waiting. Returns whether anything changed.
bool sdma_advance(struct queue *queue);
