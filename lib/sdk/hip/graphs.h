// Numbering HIP's executable graphs, and tracing their creation, launches and destruction.
#pragma once

#include "sdk/core/table.h"

extern const struct hook graph_hooks[];

void graphs_after_fork(void);
