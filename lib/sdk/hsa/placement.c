// The marker before a kernel, and keeping a kernel out of the slot of one that still runs.
#include "sdk/hsa/placement.h"

#include "sdk/hsa/jobs.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/queue.h"

enum {
    AMD_AQL_FORMAT_INTERCEPT_MARKER = 0xfe
};

// The runtime's amd_aql_intercept_marker_t, with our use of its user data.
struct marker {
    uint16_t header;
    uint8_t format, reserved[5];
    void (*callback)(const struct marker *marker, hsa_queue_t *ring, uint64_t index);
    struct queue *queue;
    struct pending *pending;
    uint64_t unused[4];
};

_Static_assert(sizeof(struct marker) == sizeof(hsa_kernel_dispatch_packet_t), "a whole packet");

// A pending is reused, and is this tenant only while it has the same dispatch id.
struct tenant {
    const struct pending *pending;
    uint64_t dispatch_id;
};

static void on_marker(const struct marker *marker, hsa_queue_t *ring, uint64_t index)
{
    struct placements *placements = &marker->queue->placements;
    struct pending *pending = marker->pending;
    if (!placements->ring) // without the memory, no slot is skipped
        placements->tenants = calloc(ring->size, sizeof *placements->tenants);
    placements->ring = ring;
    uint64_t dispatch_id = pending->record.dispatch.dispatch_info.dispatch_id;
    if (placements->tenants)
        placements->tenants[index % ring->size] = (struct tenant){pending, dispatch_id};

    if (pending->waits_for_earlier)
        placements->starts_behind = index;
    jobs_placed(pending, &(struct placement){ring, index, placements->starts_behind});
    // Pairs with jobs_finish. The device orders the two as well, but not in C's terms.
    atomic_store_explicit(&pending->placed_id, dispatch_id, memory_order_release);
}

static bool is_unfinished(const struct tenant *tenant)
{
    return tenant->pending &&
           atomic_load_explicit(&tenant->pending->placed_id, memory_order_relaxed) ==
               tenant->dispatch_id &&
           !pending_is_done(tenant->pending);
}

// If the ring is full of unfinished kernels, there is no telling which of them will last.
static size_t slots_to_skip(const struct queue *queue)
{
    const struct placements *placements = &queue->placements;
    uint64_t next =
        HSA(hsa_queue_load_write_index_relaxed)(placements->ring) + queue->rewrite.count;
    for (size_t skipped = 0; skipped <= MOST_SLOTS_SKIPPED; skipped++)
        if (!is_unfinished(&placements->tenants[(next + skipped) % placements->ring->size]))
            return skipped;
    return 0;
}

void placement_append(struct queue *queue, struct pending *pending)
{
    static const hsa_barrier_and_packet_t waits_for_nothing = {.header = HEADER_BARRIER_AND};
    if (queue->placements.tenants && !pending->waits_for_earlier)
        for (size_t left = slots_to_skip(queue); left; left--)
            queue_append(queue, &waits_for_nothing, 1);
    struct marker marker = {.header = HEADER_VENDOR,
                            .format = AMD_AQL_FORMAT_INTERCEPT_MARKER,
                            .callback = on_marker,
                            .queue = queue,
                            .pending = pending};
    queue_append(queue, &marker, 1);
}

void placements_free(struct placements *placements)
{
    free(placements->tenants);
    *placements = (struct placements){0};
}
