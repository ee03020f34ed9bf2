// The program's queues. Each is created as the runtime's intercept queue, whether or not a tool
// listens yet, so that one configured later sees its kernels.
#pragma once

#include "base/registry.h"
#include "sdk/hsa/activity.h"
#include "sdk/hsa/device_clock.h"
#include "sdk/hsa/kernel.h"
#include "sdk/hsa/pending.h"
#include "sdk/hsa/placement.h"
#include "sdk/hsa/ring_room.h"

typedef void queue_error_handler(hsa_status_t status, hsa_queue_t *source, void *data);

// Who reserved a slot of the ring.
struct reservation {
    _Atomic uint64_t tag; // the packet's index plus 1; 0 once it has been used
    struct origin origin;
};

enum {
    FOLLOWER_PLACES = 1024,
    BARRIER_DEPENDENCIES = 5,
};

// What overlap.c keeps of the packet after a kernel, unless that is a traced kernel too.
struct follower {
    _Atomic uint64_t sequence; // the kernel's
    atomic_bool waits_for_earlier;
    atomic_bool only_waits; // so far there are only barriers that nobody would see pass
    const amd_signal_t *_Atomic awaited[BARRIER_DEPENDENCIES]; // by a barrier-AND packet
};

// These are reused and never freed, so that they can be searched without a lock.
struct queue {
    hsa_queue_t *_Atomic handle; // NULL while it is unused
    bool is_taken;               // under the lock in queue.c
    bool is_cooperative;
    rocprofiler_queue_id_t id;
    const rocprofiler_agent_t *gpu;
    hsa_agent_t agent;

    // Twice as many as the ring has slots, since a producer reserves before it waits for room.
    struct reservation *reservations;
    uint64_t reservation_mask;

    queue_error_handler *on_error; // the program's, with its argument
    void *error_data;

    atomic_bool has_chores; // a preamble to run, or room to count: no packet may pass unseen

    // For the packet handler, which the runtime runs under the queue's lock.
    ARRAY_OF(hsa_kernel_dispatch_packet_t) rewrite;
    struct node *spare;
    uint64_t dispatch_count;
    _Atomic uint64_t unordered_behind; // that count, at the last other packet with no barrier bit
    struct follower *followers;        // a ring, by that count
    size_t preamble_count;             // how many of them it has been given
    struct kernel_cache kernels;
    struct placements placements;
    struct ring_room *room; // only where the runtime cannot cope with a full ring

    struct stack submitted;

    // Under the settling lock.
    _Alignas(CACHE_LINE_BYTES) struct fifo in_flight;
    struct fifo watched;
    struct device_clock clock;
    struct pending *held;   // the ordinary kernel whose gate is closed, or NULL
    atomic_bool has_failed; // the device runs nothing more from it
    struct overlap {
        size_t let_go_count;
        uint64_t blocker, deadline; // the sequence of the kernel that is being timed
    } overlap;

    struct activity activity;
};

extern const struct hook queue_hooks[];
extern struct registry queues;

// Returns NULL for a queue that is not traced.
static inline struct queue *queue_find(const hsa_queue_t *handle)
{
    struct queue *queue;
    registry_each(&queues, queue)
        if (atomic_load_explicit(&queue->handle, memory_order_acquire) == handle)
            return handle ? queue : NULL;
    return NULL;
}

static inline struct reservation *queue_reservation(const struct queue *queue, uint64_t index)
{
    return &queue->reservations[index & queue->reservation_mask];
}

// These two need the settling lock.
static inline struct pending *first_in_flight(const struct queue *queue)
{
    return (struct pending *)queue->in_flight.first;
}

static inline struct pending *next_in_flight(const struct pending *pending)
{
    return (struct pending *)pending->link.next;
}

// For the packet handler, which has made room.
static inline void queue_append(struct queue *queue, const void *packets, size_t count)
{
    if (count)
        memcpy(&queue->rewrite.items[queue->rewrite.count], packets,
               count * sizeof *queue->rewrite.items);
    queue->rewrite.count += count;
}

// How many kernels the runtime keeps from the packet handler, for lack of room in the device's
// ring.
size_t queues_backlog(void);

// dispatches_fail for each queue of a GPU.
void queues_fail(const rocprofiler_agent_t *gpu, const char *occasion);

void queues_attach(bool runtime_copes_with_full_ring);
void queues_detach(void);
void queues_after_fork(void);
