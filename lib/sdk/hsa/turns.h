// Giving a kernel its GPU to itself. turns.c has the protocol.
#pragma once

#include "sdk/hsa/queue.h"

enum {
    TURN_PACKETS = 6 // the most that a kernel gains here
};

// For the packet handler, in this order. turn_prepare returns false if the kernel cannot have a
// gate. The next two append the packets that go first and, if it runs alone, last.
bool turn_prepare(struct pending *pending, bool runs_alone);
void turn_append_gate(const struct pending *pending, struct queue *queue);
void turn_append_end(const struct pending *pending, struct queue *queue);

// The next three need the settling lock. A kernel enters once it is in its queue's `in_flight`, and
// before the device can have it. It leaves when it is taken from there.
void turn_enter(struct queue *queue, struct pending *pending);
void turn_leave(struct queue *queue, struct pending *pending);

// Lets kernels go on, as far as they may. Call when finished ones have left.
void turns_advance(void);

// Call without the lock, after a kernel that runs alone has entered.
void turns_wake(void);

// The next five need the settling lock too. Whether a kernel is past its gate, if it has one.
bool turn_has_come(const struct pending *pending);

// Whether the device is past the packets that follow a kernel which runs alone.
bool turn_has_ended(const struct pending *pending);

// Whether a kernel has ended, and those packets too.
static inline bool turn_is_over(const struct pending *pending)
{
    return pending_is_done(pending) && (!pending->has_gate || turn_has_ended(pending));
}

// Gives up running a kernel alone, while its queue cannot reach the jobs' next packets. Returns
// false when memory runs out.
bool turn_abandon(struct queue *queue, struct pending *soloist);

// Lets other kernels' jobs work again, if the device is past the packets of an abandoned turn.
void turn_end_skipping(struct queue *queue, struct pending *pending);

// A kernel that has entered and left has been reported to the tools.
void turn_reported(const struct pending *pending);

// Between these two, nothing here touches the runtime.
void turns_pause(void);
void turns_resume(void);

// Call while paused, when every kernel has left.
void turns_detach(void);

void turns_after_fork(void);
