// The packet processor of an SDMA queue: the SDMA 4.4 packets that ROCr writes, strictly in order.
// Copies and fills become jobs; the rest take no time and are done here.
#include "softgpu/command/sdma.h"

#include "base/array.h"
#include "softgpu/command/transfer.h"
#include "softgpu/device/gpu_clock.h"

#include <inttypes.h>
#include <sys/param.h>

enum sdma_opcode {
    SDMA_OP_NOP = 0,
    SDMA_OP_COPY = 1,
    SDMA_OP_FENCE = 5,
    SDMA_OP_TRAP = 6,
    SDMA_OP_POLL_REGMEM = 8,
    SDMA_OP_ATOMIC = 10,
    SDMA_OP_CONST_FILL = 11,
    SDMA_OP_TIMESTAMP = 13,
};

enum {
    SDMA_SUBOP_COPY_LINEAR = 0,
    SDMA_SUBOP_COPY_LINEAR_RECT = 4,
    SDMA_SUBOP_TIMESTAMP_GET_GLOBAL = 2,
    SDMA_ATOMIC_ADD64 = 47,
    SDMA_FILL_DWORDS = 2,
    SDMA_TRAP_ID_BITS = 28,
};

enum {
    LONGEST_PACKET = 13, // dwords
    PACKETS_PER_ADVANCE = 256,
};

// Each of these returns whether the packet is done, or has become a job.

static bool refuse(struct queue *queue, const uint32_t *packet)
{
    queue_fail(queue, QUEUE_ERROR_PACKET, "the SDMA packet %08x at byte %" PRIu64 " is unsupported",
               packet[0], queue->read_index);
    return false;
}

static bool nop(struct queue *queue, const uint32_t *packet)
{
    (void)queue, (void)packet;
    return true;
}

static bool copy_linear(struct queue *queue, const uint32_t *packet)
{
    struct transfer copy = {.from.address = two_dwords(&packet[3]),
                            .to.address = two_dwords(&packet[5]),
                            .row_bytes = bit_field(packet[1], 29, 0) + 1,
                            .rows = 1,
                            .slices = 1};
    return transfer_start(queue, &copy);
}

// Five dwords: an address, then an offset and two pitches, all counted in elements.
static struct surface parse_surface(const uint32_t *words, unsigned element_shift)
{
    struct surface surface = {
        .row_pitch = (bit_field(words[3], 31, 13) + UINT64_C(1)) << element_shift,
        .slice_pitch = (bit_field(words[4], 27, 0) + UINT64_C(1)) << element_shift};
    surface.address = two_dwords(words) + (bit_field(words[2], 13, 0) << element_shift) +
                      bit_field(words[2], 29, 16) * surface.row_pitch +
                      bit_field(words[3], 10, 0) * surface.slice_pitch;
    return surface;
}

static bool copy_rectangle(struct queue *queue, const uint32_t *packet)
{
    unsigned element_shift = bit_field(packet[0], 31, 29);
    struct transfer copy = {.from = parse_surface(&packet[1], element_shift),
                            .to = parse_surface(&packet[6], element_shift),
                            .row_bytes = (bit_field(packet[11], 13, 0) + 1) << element_shift,
                            .rows = bit_field(packet[11], 29, 16) + 1,
                            .slices = bit_field(packet[12], 10, 0) + 1};
    return transfer_start(queue, &copy);
}

static bool fill(struct queue *queue, const uint32_t *packet)
{
    if (bit_field(packet[0], 31, 30) != SDMA_FILL_DWORDS)
        return refuse(queue, packet);
    struct transfer transfer = {.to.address = two_dwords(&packet[1]),
                                .is_fill = true,
                                .pattern = packet[3],
                                .row_bytes = (bit_field(packet[4], 29, 2) + 1) * sizeof(uint32_t),
                                .rows = 1,
                                .slices = 1};
    return transfer_start(queue, &transfer);
}

static bool fence(struct queue *queue, const uint32_t *packet)
{
    return queue_write(queue, two_dwords(&packet[1]), &packet[3], sizeof packet[3]);
}

static bool trap(struct queue *queue, const uint32_t *packet)
{
    queue->is.interrupts->mailbox(bit_field(packet[1], SDMA_TRAP_ID_BITS - 1, 0),
                                  SDMA_TRAP_ID_BITS);
    return true;
}

static bool poll(struct queue *queue, const uint32_t *packet)
{
    // The only poll of a register that ROCr sends flushes the HDP cache, which is not modelled.
    bool polls_memory = bit_field(packet[0], 31, 31);
    if (!polls_memory)
        return true;
    uint32_t value, reference = packet[3], mask = packet[4];
    return queue_read(queue, two_dwords(&packet[1]), &value, sizeof value) &&
           poll_is_satisfied(bit_field(packet[0], 30, 28), value & mask, reference);
}

static bool atomic(struct queue *queue, const uint32_t *packet)
{
    if (bit_field(packet[0], 31, 25) != SDMA_ATOMIC_ADD64)
        return refuse(queue, packet);
    uint64_t operand = two_dwords(&packet[3]);
    return queue_atomic(queue, two_dwords(&packet[1]), GPU_ATOMIC_ADD, &operand);
}

static bool timestamp(struct queue *queue, const uint32_t *packet)
{
    uint64_t now = gpu_clock_now(queue->is.gpu);
    return queue_write(queue, two_dwords(&packet[1]), &now, sizeof now);
}

static const struct packet_format {
    uint8_t opcode, sub_opcode, dwords;
    bool (*run)(struct queue *queue, const uint32_t *packet);
} formats[] = {
    {SDMA_OP_NOP, 0, 1, nop},
    {SDMA_OP_COPY, SDMA_SUBOP_COPY_LINEAR, 7, copy_linear},
    {SDMA_OP_COPY, SDMA_SUBOP_COPY_LINEAR_RECT, LONGEST_PACKET, copy_rectangle},
    {SDMA_OP_FENCE, 0, 4, fence},
    {SDMA_OP_TRAP, 0, 2, trap},
    {SDMA_OP_POLL_REGMEM, 0, 6, poll},
    {SDMA_OP_ATOMIC, 0, 8, atomic},
    {SDMA_OP_CONST_FILL, 0, 5, fill},
    {SDMA_OP_TIMESTAMP, SDMA_SUBOP_TIMESTAMP_GET_GLOBAL, 3, timestamp},
};

static const struct packet_format *find_format(uint32_t header)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].opcode == bit_field(header, 7, 0) &&
            formats[i].sub_opcode == bit_field(header, 15, 8))
            return &formats[i];
    return NULL;
}

static bool read_ring(struct queue *queue, uint32_t *words, size_t size)
{
    uint64_t offset = queue->read_index % queue->is.ring_bytes;
    size_t before_wrap = MIN(size, queue->is.ring_bytes - offset);
    return queue_read(queue, queue->is.ring + offset, words, before_wrap) &&
           queue_read(queue, queue->is.ring, (uint8_t *)words + before_wrap, size - before_wrap);
}

// Returns whether the packet at the read index made progress.
static bool process_packet(struct queue *queue)
{
    uint32_t packet[LONGEST_PACKET];
    if (!read_ring(queue, packet, sizeof packet[0]))
        return false;
    const struct packet_format *format = find_format(packet[0]);
    if (!format)
        return refuse(queue, packet);
    size_t size = format->dwords * sizeof packet[0];
    size_t padding = format->opcode == SDMA_OP_NOP ? bit_field(packet[0], 29, 16) : 0;
    uint64_t next = queue->read_index + size + padding * sizeof packet[0];
    if (next > queue->write_index)
        return false;

    // A packet that became a job stays at the read index until the job ends.
    if (!queue->packet.begun && !(read_ring(queue, packet, size) && format->run(queue, packet)))
        return false;
    queue->packet.begun = queue->jobs > 0;
    if (queue->packet.begun)
        return true;
    queue->read_index = next;
    return queue_write(queue, queue->is.read_pointer, &next, sizeof next);
}

bool sdma_advance(struct queue *queue)
{
    unsigned processed = 0;
    while (processed < PACKETS_PER_ADVANCE && !queue->jobs &&
           queue->read_index < queue->write_index && process_packet(queue))
        processed++;
    return processed;
}
