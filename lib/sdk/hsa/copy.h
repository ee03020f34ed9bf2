// Tracing asynchronous copies. A traced one gets a signal of ours; forwarder.h completes the
// program's.
#pragma once

#include "sdk/hsa/runtime.h"

extern const struct hook copy_hooks[];

void copies_detach(void);
void copies_after_fork(void);
