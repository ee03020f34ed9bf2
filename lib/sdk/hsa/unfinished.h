// Telling the user which kernels did not end.
#pragma once

#include "sdk/hsa/queue.h"

// Warns of the traced kernels that the queue was at "when `occasion`". Call under the settling
// lock, when its finished kernels have left.
void unfinished_name(const struct queue *queue, const char *occasion);

// The same for every queue, when the SDK has stopped waiting for them.
void unfinished_name_all(void);
