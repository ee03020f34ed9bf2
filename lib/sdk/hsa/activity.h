// Tells a kernel that runs from one that waits, for <rocprofiler/ext/queues.h>.
//
// The runtime hides the read index of the device's ring. But packets start in order, so the oldest
// unfinished kernel can be held back only by a barrier packet that waits for a signal. While queues
// are watched, each of those is followed by one of ours, which counts down a signal of the queue's.
#pragma once

#include <hsa/hsa.h>
#include <rocprofiler/ext/queues.h>

#include <stdatomic.h>

struct queue;
struct thread;

enum {
    UNWATCHED_PLACES = 128,
};

// Of a queue. A zeroed one is new.
struct activity {
    // The packet handler's. A barrier's place is the sequence of the kernel after it.
    hsa_signal_t passed;
    _Atomic uint64_t *places; // a ring, as long as that of the reservations
    _Atomic uint64_t barrier_count;
    _Atomic uint64_t unwatched[UNWATCHED_PLACES]; // the last place with each remainder

    // Under the settling lock: the oldest kernel, as it was last seen.
    uint64_t dispatch_id, since, watched_for;
    rocprofiler_ext_queue_state_t state;
};

// Call when a packet that is not a kernel has been appended to the rewrite, with room for another.
void activity_follow_packet(struct queue *queue);

// For the collector, in each of its periods.
void activity_watch(struct thread *thread);

// For a queue that has stopped. Call under the settling lock.
void activity_close(struct queue *queue);
