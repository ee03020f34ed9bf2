// Letting a queue go on past a kernel that has not ended, where the program allowed that and our
// own packets prevent it. overlap.c has the protocol.
#pragma once

#include "sdk/hsa/queue.h"

// For the packet handler, which has appended a packet that is not a traced kernel.
void overlap_note_packet(struct queue *queue, const void *packet);

// Completes the program's signals of those that were let go and have ended. Call without the
// settling lock.
void overlap_catch_up(void);

// The rest need the settling lock.

// Lets go of a kernel that has kept a later packet waiting for the bound. Call when the queue's
// finished kernels have left.
void overlap_watch(struct queue *queue);

// Lets go of one now. Returns false if it has just ended, or memory has run out.
bool overlap_let_go(struct queue *queue, struct pending *pending);

// Sees to those that were let go and have ended since. Call before looking for finished kernels.
void overlap_see_ends(struct queue *queue);

// For a kernel that will never end.
void overlap_forget(struct queue *queue, struct pending *pending);
