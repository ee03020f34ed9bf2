// The packet processor of an AQL queue.
//
// Packets launch in order. A dispatch gives up its slot at launch and then runs beside later
// packets, unless they have the barrier bit. Any other packet holds the queue until it is complete.
#include "softgpu/command/aql.h"

#include "softgpu/command/dispatch.h"
#include "softgpu/command/pm4.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/shader/workgroup.h"

#include <inttypes.h>
#include <sys/param.h>

enum packet_type {
    PACKET_VENDOR_SPECIFIC = 0,
    PACKET_INVALID = 1,
    PACKET_KERNEL_DISPATCH = 2,
    PACKET_BARRIER_AND = 3,
    PACKET_BARRIER_OR = 5,
};

enum {
    HEADER_TYPE_MASK = 0xff,
    HEADER_BARRIER = 1 << 8,
};

enum vendor_format {
    VENDOR_PM4_INDIRECT_BUFFER = 1,
    VENDOR_BARRIER_VALUE = 2,
};

enum signal_condition {
    CONDITION_EQUAL,
    CONDITION_NOT_EQUAL,
    CONDITION_LESS,
    CONDITION_GREATER_OR_EQUAL,
};

// What the firmware stores in the queue's inactive signal to ask for scratch, and to give it back.
enum {
    INACTIVE_INSUFFICIENT_SCRATCH = 1,
    INACTIVE_SCRATCH_USED_ONCE = 512,
};

enum {
    TMPRING_WAVESIZE_UNIT = 1024,
    MAX_DISPATCHES_IN_FLIGHT = 32,
    PACKETS_PER_ADVANCE = 64,
};

static bool read_properties(struct queue *queue, uint32_t *properties)
{
    return queue_read(queue, queue_descriptor(queue) + AMD_QUEUE_PROPERTIES, properties,
                      sizeof *properties);
}

// Returns whether the queue may go on to its next packet.
static bool settle_scratch(struct queue *queue)
{
    int64_t inactive;
    uint32_t properties;
    switch (queue->scratch) {
    case SCRATCH_SETTLED:
        return true;
    case SCRATCH_REQUESTED:
        if (!queue_load_inactive_signal(queue, &inactive) || inactive)
            return false;
        break;
    case SCRATCH_IN_USE_ONCE:
        if (!queue->jobs && queue_raise_inactive_signal(queue, INACTIVE_SCRATCH_USED_ONCE))
            queue->scratch = SCRATCH_RETURNED;
        return false;
    case SCRATCH_RETURNED:
        if (!read_properties(queue, &properties) || (properties & AMD_QUEUE_USE_SCRATCH_ONCE))
            return false;
        break;
    }
    queue->scratch = SCRATCH_SETTLED;
    return true;
}

// Returns whether the queue has enough scratch for a packet, and asks the runtime for more if not.
static bool obtain_scratch(struct queue *queue, const struct aql_dispatch *packet,
                           struct scratch_ring *ring)
{
    uint32_t size;
    if (!queue_read(queue, queue_descriptor(queue) + AMD_QUEUE_TMPRING_SIZE, &size, sizeof size))
        return false;
    ring->wave_bytes = bit_field(size, 24, 12) * TMPRING_WAVESIZE_UNIT;
    // A wave's offset has 32 bits.
    ring->slots = MIN(bit_field(size, 11, 0), UINT32_MAX / MAX(ring->wave_bytes, 1));
    if (ring->wave_bytes >= (uint64_t)packet->private_segment_size * WAVE_LANES &&
        ring->slots >= dispatch_waves_per_workgroup(packet))
        return true;

    // The runtime frees the old scratch, so nothing may be using it.
    if (!queue->jobs && queue_raise_inactive_signal(queue, INACTIVE_INSUFFICIENT_SCRATCH))
        queue->scratch = SCRATCH_REQUESTED;
    return false;
}

static enum packet_status launch_dispatch(struct queue *queue, const struct aql_dispatch *packet)
{
    struct scratch_ring scratch = {0};
    uint32_t properties;
    if (queue->jobs >= MAX_DISPATCHES_IN_FLIGHT || !dispatch_validate(queue, packet) ||
        (packet->private_segment_size && !obtain_scratch(queue, packet, &scratch)) ||
        !read_properties(queue, &properties) ||
        !dispatch_launch(queue, packet, scratch, properties & AMD_QUEUE_ENABLE_PROFILING))
        return PACKET_BLOCKED;
    if (packet->private_segment_size && (properties & AMD_QUEUE_USE_SCRATCH_ONCE))
        queue->scratch = SCRATCH_IN_USE_ONCE;
    return PACKET_CONSUMED;
}

// Each dependency need only be seen at zero once. A null one satisfies AND, and never OR.
static enum packet_status await_dependencies(struct queue *queue, const union aql_packet *packet,
                                             bool needs_all)
{
    uint32_t *satisfied = &queue->packet.satisfied_dependencies;
    for (unsigned i = 0; i < AQL_BARRIER_DEPENDENCIES; i++) {
        uint64_t signal = packet->barrier.dependencies[i];
        int64_t value = needs_all ? 0 : 1;
        if (signal && !(*satisfied >> i & 1) && !queue_load_signal(queue, signal, &value))
            return PACKET_BLOCKED;
        *satisfied |= (uint32_t)(value == 0) << i;
    }
    bool done = needs_all ? *satisfied == (1 << AQL_BARRIER_DEPENDENCIES) - 1 : *satisfied != 0;
    return done ? PACKET_CONSUMED : PACKET_BLOCKED;
}

static enum packet_status await_value(struct queue *queue, const union aql_packet *packet)
{
    int64_t value, wanted = packet->barrier_value.value;
    if (!packet->barrier_value.signal)
        return PACKET_CONSUMED;
    if (!queue_load_signal(queue, packet->barrier_value.signal, &value))
        return PACKET_BLOCKED;
    value &= packet->barrier_value.mask;

    bool done = false;
    switch (packet->barrier_value.condition) {
    case CONDITION_EQUAL:
        done = value == wanted;
        break;
    case CONDITION_NOT_EQUAL:
        done = value != wanted;
        break;
    case CONDITION_LESS:
        done = value < wanted;
        break;
    case CONDITION_GREATER_OR_EQUAL:
        done = value >= wanted;
        break;
    default:
        queue_fail(queue, QUEUE_ERROR_VENDOR_PACKET,
                   "barrier-value packet %" PRIu64 " has the unknown condition %u",
                   queue->read_index, packet->barrier_value.condition);
    }
    return done ? PACKET_CONSUMED : PACKET_BLOCKED;
}

static enum packet_status run_in_place(struct queue *queue, const union aql_packet *packet)
{
    unsigned type = packet->header & HEADER_TYPE_MASK;
    if (type == PACKET_BARRIER_AND || type == PACKET_BARRIER_OR)
        return await_dependencies(queue, packet, type == PACKET_BARRIER_AND);
    if (type != PACKET_VENDOR_SPECIFIC)
        queue_fail(queue, QUEUE_ERROR_PACKET, "packet %" PRIu64 " has the unsupported type %u",
                   queue->read_index, type);
    else if (packet->vendor_format == VENDOR_BARRIER_VALUE)
        return await_value(queue, packet);
    else if (packet->vendor_format == VENDOR_PM4_INDIRECT_BUFFER)
        return pm4_run(queue, packet->pm4.indirect_buffer);
    else
        queue_fail(queue, QUEUE_ERROR_VENDOR_PACKET,
                   "vendor packet %" PRIu64 " has the unsupported format %u", queue->read_index,
                   packet->vendor_format);
    return PACKET_BLOCKED;
}

static bool release_slot(struct queue *queue, uint64_t slot, uint16_t header)
{
    header = (header & ~HEADER_TYPE_MASK) | PACKET_INVALID;
    queue->packet = (struct packet_progress){0};
    queue->read_index++;
    return queue_write(queue, slot, &header, sizeof header) &&
           queue_write(queue, queue->is.read_pointer, &queue->read_index, sizeof(uint64_t));
}

// Returns whether the packet at the read index was consumed.
static bool process_packet(struct queue *queue)
{
    union aql_packet packet;
    uint64_t slot = queue->is.ring + queue->read_index * sizeof packet % queue->is.ring_bytes;

    // The producer writes the header last, so it is read first.
    if (!queue_read(queue, slot, &packet.header, sizeof packet.header) ||
        (packet.header & HEADER_TYPE_MASK) == PACKET_INVALID ||
        ((packet.header & HEADER_BARRIER) && queue->jobs) ||
        !queue_read(queue, slot, &packet, sizeof packet))
        return false;

    if ((packet.header & HEADER_TYPE_MASK) == PACKET_KERNEL_DISPATCH)
        return launch_dispatch(queue, &packet.dispatch) == PACKET_CONSUMED &&
               release_slot(queue, slot, packet.header);

    // A barrier acquires once it has waited; commands, before they run.
    bool acquires = aql_acquire_scope(packet.header) != FENCE_SCOPE_NONE;
    bool has_commands = (packet.header & HEADER_TYPE_MASK) == PACKET_VENDOR_SPECIFIC &&
                        packet.vendor_format == VENDOR_PM4_INDIRECT_BUFFER;
    if (!queue->packet.begun) {
        queue->packet =
            (struct packet_progress){.begun = true, .start_time = gpu_clock_now(queue->is.gpu)};
        if (acquires && has_commands)
            queue_acquire(queue);
    }
    struct completion completion = {packet.completion_signal,
                                    .start_time = queue->packet.start_time,
                                    .release_scope = aql_release_scope(packet.header)};
    uint32_t properties;
    if (run_in_place(queue, &packet) == PACKET_BLOCKED || !read_properties(queue, &properties) ||
        !release_slot(queue, slot, packet.header))
        return false;
    if (acquires && !has_commands)
        queue_acquire(queue);
    completion.profiled = properties & AMD_QUEUE_ENABLE_PROFILING;
    queue_complete(queue, &completion);
    return true;
}

bool aql_advance(struct queue *queue)
{
    enum scratch_state scratch_before = queue->scratch;
    unsigned consumed = 0;
    while (consumed < PACKETS_PER_ADVANCE && !queue->halted && settle_scratch(queue) &&
           queue->read_index < queue->write_index && process_packet(queue))
        consumed++;
    return consumed || queue->scratch != scratch_before;
}
