// Reading the driver's description of the machine.
#pragma once

#include "sdk/agent/agents.h"

// Reads the numbered folders in `nodes`. One that cannot be read is left out: that is how a
// container hides a GPU. Fills in all but the agents' names, family and visibility.
struct agents topology_read(const char *nodes);
