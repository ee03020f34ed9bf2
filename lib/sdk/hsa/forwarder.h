// The thread that completes a program's signal when the traced copy that it belongs to has ended.
//
// A copy engine cannot be given a second signal, so this has to be done on the host. The runtime's
// own handler thread will not do: HIP runs the program's host functions there, and one that waited
// for a copy would wait for ever. This thread runs no tracing callback.
#pragma once

#include "sdk/hsa/pending.h"

void forwarder_wake(void);

// Returns false if there is no thread or no signal to be had.
bool forwarder_prepare(void);

// Takes over a copy that has been submitted.
void forwarder_watch(struct pending *copy);

// Between these two, the thread stays out of the runtime.
void forwarder_pause(void);
void forwarder_resume(void);

// Finishes or abandons every copy.
void forwarder_detach(void);

void forwarder_after_fork(void);
