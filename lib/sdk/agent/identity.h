// What the topology does not say about an agent: its names and family, and whether it can be
// opened.
#pragma once

#include "sdk/agent/agents.h"

void agent_identify(struct agent *agent);
