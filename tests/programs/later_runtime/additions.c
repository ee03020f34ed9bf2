// A tool of the runtime's that comes before the SDK, and shows it a longer table of AMD's
// extension, with an intercept queue that hands over packets in batches.
#include "additions.h"

#include <rocprofiler-sdk/hsa/api_id.h>

#include <string.h>

#define AMD_EXT(function) later_table.of_rocm_7_0[ROCPROFILER_HSA_AMD_EXT_API_ID_##function]

enum {
    MOST_QUEUES = 8,
    MOST_PACKETS = 64,
    PACKET_TYPE_EXT_KERNEL_DISPATCH = 3,
};

typedef void packet_writer(const void *packets, uint64_t count);
typedef void packet_handler(const void *packets, uint64_t count, uint64_t index, void *data,
                            packet_writer *write);

struct root {
    uint32_t version[4];
    struct {
        uint32_t version[4];
        void *slots[];
    } * core;
    struct later_table *amd_ext;
};

struct later_table later_table;
struct later_counts later_counts;
const uint32_t HSA_AMD_TOOL_PRIORITY = 0;

static __typeof__(hsa_queue_create) *create_plain_queue;
static __typeof__(hsa_amd_queue_set_priority) *set_real_priority;
static hsa_status_t (*register_real_handler)(hsa_queue_t *, packet_handler *, void *);

static struct batcher {
    hsa_queue_t *queue;
    packet_handler *handler;
    void *data;
    uint64_t handed_over;
} batchers[MOST_QUEUES], *next_batcher = batchers;

static __thread packet_writer *write_to_device;

// No GPU at hand knows the extended packet, so a barrier completes its signal.
static void write_known_packets(const void *packets, uint64_t count)
{
    static __thread hsa_barrier_and_packet_t known[2 * MOST_PACKETS];
    memcpy(known, packets, count * sizeof *known);
    for (hsa_barrier_and_packet_t *packet = known; packet < known + count; packet++) {
        if ((uint8_t)packet->header != HSA_PACKET_TYPE_VENDOR_SPECIFIC ||
            (uint8_t)packet->reserved0 != PACKET_TYPE_EXT_KERNEL_DISPATCH)
            continue;
        later_counts.extended_dispatches++;
        *packet = (hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND,
                                             .completion_signal = packet->completion_signal};
    }
    write_to_device(known, count);
}

// The real runtime calls this for each packet. The first call takes all that have been written.
static void hand_over_batch(const void *packet, uint64_t count, uint64_t index, void *data,
                            packet_writer *write)
{
    (void)packet;
    struct batcher *batcher = data;
    if (index < batcher->handed_over)
        return;
    const hsa_kernel_dispatch_packet_t *ring = batcher->queue->base_address;
    static __thread hsa_kernel_dispatch_packet_t batch[MOST_PACKETS];
    batcher->handed_over = hsa_queue_load_write_index_scacquire(batcher->queue);
    count = batcher->handed_over - index;
    for (uint64_t i = 0; i < count; i++)
        batch[i] = ring[(index + i) % batcher->queue->size];
    if (count > later_counts.largest_batch)
        later_counts.largest_batch = count;
    write_to_device = write;
    batcher->handler(batch, count, index, batcher->data, write_known_packets);
}

static hsa_status_t register_handler(hsa_queue_t *queue, packet_handler *handler, void *data)
{
    *next_batcher = (struct batcher){queue, handler, data, 0};
    return register_real_handler(queue, hand_over_batch, next_batcher++);
}

static hsa_status_t set_priority(hsa_queue_t *queue, hsa_amd_queue_priority_t priority)
{
    later_counts.priority = priority;
    return set_real_priority(queue, priority);
}

static hsa_status_t create_queues(hsa_agent_t agent, struct queue_create_desc *descs,
                                  uint32_t count)
{
    hsa_status_t first_error = descs && count ? 0 : HSA_STATUS_ERROR_INVALID_ARGUMENT;
    for (struct queue_create_desc *desc = descs; descs && desc < descs + count; desc++) {
        desc->queue = NULL;
        hsa_status_t status = create_plain_queue(
            agent, desc->queue_size_bytes / sizeof(hsa_kernel_dispatch_packet_t),
            HSA_QUEUE_TYPE_MULTI, desc->callback, desc->callback_data, 0, 0, &desc->queue);
        first_error = first_error ? first_error : status;
    }
    return first_error;
}

static hsa_status_t acquire_queue(hsa_agent_t agent, hsa_queue_type_t type,
                                  hsa_amd_queue_priority_t priority,
                                  void (*callback)(hsa_status_t, hsa_queue_t *, void *), void *data,
                                  uint64_t flags, hsa_queue_t **queue)
{
    (void)priority, (void)flags;
    return create_plain_queue(agent, MOST_PACKETS, type, callback, data, 0, 0, queue);
}

static hsa_status_t copy_batch(const void *copies, uint32_t count, uint32_t dependency_count,
                               const hsa_signal_t *dependencies)
{
    (void)dependency_count, (void)dependencies;
    later_counts.batch_copies += count;
    return copies ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

int OnLoad(struct root *root)
{
    memcpy(&later_table, root->amd_ext, root->amd_ext->minor_id);
    later_table.minor_id = sizeof later_table;
    root->amd_ext = &later_table;
    create_plain_queue = root->core->slots[ROCPROFILER_HSA_CORE_API_ID_hsa_queue_create];
    register_real_handler = AMD_EXT(hsa_amd_queue_intercept_register);
    AMD_EXT(hsa_amd_queue_intercept_register) = register_handler;
    set_real_priority = AMD_EXT(hsa_amd_queue_set_priority);
    AMD_EXT(hsa_amd_queue_set_priority) = set_priority;
    later_table.counted_queue_acquire = acquire_queue;
    later_table.memory_async_batch_copy = copy_batch;
    later_table.queue_create = create_queues;
    return 1;
}
