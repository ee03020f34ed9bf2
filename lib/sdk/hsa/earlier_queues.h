// Queues that were created before the SDK reached the runtime. They can be neither listed nor
// intercepted, so each is counted when the program first uses it while a tool wants kernels.
#pragma once

// Goes in front of the other hooks, so only a process that was reached late pays for it.
void earlier_queues_watch(void);
