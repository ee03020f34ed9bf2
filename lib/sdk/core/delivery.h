// The threads that run buffers' callbacks.
#pragma once

#include "base/stack.h"

#include <stdbool.h>

// A buffer's place in the line for a thread.
struct delivery_request {
    struct node link;
    struct buffer *buffer;
    atomic_bool is_in_line;
};

struct deliverer *deliverer_default(void);

// Starts its thread ahead of the first request.
void deliverer_start(struct deliverer *deliverer);

// Has the thread deliver the buffer's next batch. If the system refuses a thread, the caller does.
// Call with no lock held.
void deliverer_request(struct deliverer *deliverer, struct delivery_request *request);

void deliverers_after_fork(void);
