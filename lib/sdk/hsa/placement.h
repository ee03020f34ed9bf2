// Where a kernel lands in the device's real ring, for jobs that ask.
//
// A wave knows its dispatch only by its slot there. The runtime tells us of that through a marker,
// a packet that it keeps off the ring. All of this runs under the runtime's lock on the queue.
#pragma once

#include <hsa/hsa.h>

struct pending;
struct queue;

enum {
    MOST_SLOTS_SKIPPED = 4,
    PLACEMENT_PACKETS = MOST_SLOTS_SKIPPED + 1,
};

struct placement {
    hsa_queue_t *ring;
    uint64_t index;
    uint64_t starts_behind; // every packet with a lower index ends before the kernel starts
};

// Of a queue. A zeroed one is new.
struct placements {
    hsa_queue_t *ring; // NULL until the first marker
    uint64_t starts_behind;
    struct tenant *tenants; // the last kernel in each slot
};

// Call just before the kernel's own packet is appended to the rewrite, which has room.
void placement_append(struct queue *queue, struct pending *pending);

void placements_free(struct placements *placements);
