// The beginning of a kernel's event: who launched it, and telling the tools.
#pragma once

#include "sdk/hsa/queue.h"

// The second go over the first, for a runtime that needs ring_room.h.
extern const struct hook enqueue_hooks[], enqueue_hooks_with_ring_room[];

static inline bool kernels_are_traced(void)
{
    return __builtin_expect(listeners_of(FIRST_OF_KERNEL_DISPATCH) != NULL, 0);
}

// What the handler has of a packet's past: its origin, or the outcome of its announcement.
struct taken {
    struct origin *origin;
    bool was_announced;
    struct pending *announced;
};

// Added to a reservation's tag.
#define ANNOUNCING (UINT64_C(1) << 62)
#define PUBLISHING (UINT64_C(2) << 62)
#define ANNOUNCED (UINT64_C(3) << 62)
#define STAGE_MASK ANNOUNCED

struct taken enqueue_take_staged(struct reservation *reservation,
                                 const hsa_kernel_dispatch_packet_t *packet);

// These two are for the packet handler. `index` is the packet's in its queue.
static inline struct taken enqueue_take_reservation(struct queue *queue, uint64_t index,
                                                    const hsa_kernel_dispatch_packet_t *packet)
{
    struct reservation *reservation = queue_reservation(queue, index);
    if ((atomic_load_explicit(&reservation->tag, memory_order_acquire) & ~STAGE_MASK) != index + 1)
        return (struct taken){0};
    if (reservation->origin.listeners->follows_graphs)
        return enqueue_take_staged(reservation, packet);
    atomic_store_explicit(&reservation->tag, 0, memory_order_relaxed);
    return (struct taken){.origin = &reservation->origin};
}

// Uses up the origin, which may be NULL. Returns NULL for a packet that is not traced.
struct pending *enqueue_announce(struct thread *thread, struct queue *queue, uint64_t index,
                                 struct origin *origin, const hsa_kernel_dispatch_packet_t *packet);

// For a kernel that was announced and will not be traced after all.
void enqueue_withdraw(struct thread *thread, struct pending *pending);
