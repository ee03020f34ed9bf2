// Which agents the environment lets each runtime see.
#pragma once

#include "sdk/agent/agents.h"

void visibility_apply(struct agents *agents);
