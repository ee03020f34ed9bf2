// The job of running a kernel over its grid.
#pragma once

#include "softgpu/command/aql.h"
#include "softgpu/command/placement.h"

// Returns false, having failed the queue, if the packet is malformed.
bool dispatch_validate(struct queue *queue, const struct aql_dispatch *packet);

// For a valid packet.
unsigned dispatch_waves_per_workgroup(const struct aql_dispatch *packet);

// Starts the valid packet at the read index. Returns false if it failed the queue instead, or if
// memory ran out.
bool dispatch_launch(struct queue *queue, const struct aql_dispatch *packet,
                     struct scratch_ring scratch, bool profiled);
