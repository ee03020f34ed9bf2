// Flat, global and scratch instructions: from their operands to an address for each lane.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/transfer.h"

enum {
    FIRST_ATOMIC = 64,
    SCRATCH_DWORD_DISTANCE = WAVE_LANES * sizeof(uint32_t),
};

static void find_addresses(const struct wave *wave, const struct instruction *instruction,
                           uint64_t *addresses)
{
    const struct operand *vaddr = &instruction->source[0];
    const uint32_t *low = wave->vgpr[vaddr->index], *high = low + WAVE_LANES;
    uint64_t base = wave_read_scalar(wave, &instruction->source[2]) + instruction->immediate;
    if (vaddr->dwords == 2)
        FOR_EACH_LANE(lane)
            addresses[lane] = base + join_dwords(low[lane], high[lane]);
    else if (vaddr->dwords == 1)
        FOR_EACH_LANE(lane)
            addresses[lane] = base + low[lane];
    else
        FOR_EACH_LANE(lane)
            addresses[lane] = base;
}

// The aperture is chosen before the instruction's offset is added.
static uint64_t lanes_in_aperture(const struct wave *wave, const struct instruction *instruction,
                                  uint64_t aperture)
{
    const uint32_t *high = wave->vgpr[instruction->source[0].index + 1];
    vector_register inside;
    FOR_EACH_LANE(lane)
        inside[lane] = high[lane] == (uint32_t)(aperture >> 32) ? UINT32_MAX : 0;
    return lanes_to_mask(inside) & wave_exec(wave);
}

static void keep_offsets(uint64_t *offsets, const uint64_t *addresses)
{
    FOR_EACH_LANE(lane)
        offsets[lane] = addresses[lane] % APERTURE_SIZE;
}

static void move_private(struct wave *wave, const struct transfer *transfer,
                         const uint64_t *addresses, uint64_t lanes)
{
    uint64_t base = wave_pair(wave, FLAT_SCRATCH);
    lane_addresses origins;
    vector_register offsets;
    FOR_EACH_LANE(lane) {
        origins[lane] = base + lane * sizeof(uint32_t);
        offsets[lane] = addresses[lane];
    }
    transfer_swizzled(wave, transfer, origins, offsets, SCRATCH_DWORD_DISTANCE, lanes);
}

// The commonest access of all: every lane, a dword each, one after the other in device memory.
// Returns false, having done nothing, for any other.
static bool move_run_of_dwords(struct wave *wave, const struct instruction *instruction)
{
    const struct operand *vaddr = &instruction->source[0];
    if (instruction->opcode->size != sizeof(uint32_t) || instruction->opcode->encoding != GLOBAL ||
        wave_exec(wave) != ALL_LANES || instruction->memory.glc || instruction->memory.lds)
        return false;
    const uint32_t *low = wave->vgpr[vaddr->index], *high = low + WAVE_LANES;
    uint32_t high_mask = vaddr->dwords == 2 ? UINT32_MAX : 0, expected = low[0], difference = 0;
    if (low[WAVE_LANES - 1] != (uint64_t)low[0] + (WAVE_LANES - 1) * sizeof(uint32_t))
        return false;
    FOR_EACH_LANE(lane) {
        difference |= (low[lane] ^ expected) | ((high[lane] ^ high[0]) & high_mask);
        expected += sizeof(uint32_t);
    }
    uint64_t address = join_dwords(low[0], high[0] & high_mask) +
                       wave_read_scalar(wave, &instruction->source[2]) + instruction->immediate;
    enum direction direction = instruction->opcode->result != NONE ? LOAD : STORE;
    const struct memory_span *span =
        difference ? NULL : memory_find(wave->group, direction, address);
    if (!span || !span_holds(span, address, sizeof(vector_register)))
        return false;
    if (direction == LOAD)
        lanes_copy(wave->vgpr[instruction->result.index], span_host(span, address));
    else if (span->writable)
        lanes_copy(span_host(span, address), wave->vgpr[instruction->source[1].index]);
    else
        return false;
    return true;
}

static __attribute__((noinline)) void move_any(struct wave *wave,
                                               const struct instruction *instruction)
{
    const struct shader_dispatch *dispatch = wave->group->dispatch;
    enum encoding encoding = instruction->opcode->encoding;
    if (instruction->memory.lds && instruction->result.dwords != 1) {
        wave_refuse(wave, instruction);
        return;
    }
    lane_addresses addresses;
    find_addresses(wave, instruction, addresses);
    uint64_t shared = 0, private = encoding == SCRATCH ? wave_exec(wave) : 0;
    if (encoding == FLAT) {
        shared = lanes_in_aperture(wave, instruction, dispatch->shared_aperture);
        private = lanes_in_aperture(wave, instruction, dispatch->private_aperture);
    }

    struct transfer transfer;
    transfer_begin(wave, instruction, &transfer);
    transfer_lanes(wave, DEVICE_MEMORY, transfer.direction, transfer.data, transfer.size, addresses,
                   wave_exec(wave) & ~(shared | private));
    if (private)
        move_private(wave, &transfer, addresses, private);
    if (shared) {
        keep_offsets(addresses, addresses);
        transfer_lanes(wave, LOCAL_MEMORY, transfer.direction, transfer.data, transfer.size,
                       addresses, shared);
    }
    transfer_end(wave, instruction, &transfer);
}

static void move(struct wave *wave, const struct instruction *instruction)
{
    if (is_observed(wave) || !move_run_of_dwords(wave, instruction))
        move_any(wave, instruction);
}

// Scratch has no atomics: an address in its aperture is out of bounds.
static void update(struct wave *wave, const struct instruction *instruction)
{
    lane_addresses addresses;
    find_addresses(wave, instruction, addresses);
    uint64_t shared =
        instruction->opcode->encoding == FLAT
            ? lanes_in_aperture(wave, instruction, wave->group->dispatch->shared_aperture)
            : 0;
    transfer_atomic(wave, instruction, DEVICE_MEMORY, addresses, wave_exec(wave) & ~shared);
    if (shared) {
        keep_offsets(addresses, addresses);
        transfer_atomic(wave, instruction, LOCAL_MEMORY, addresses, shared);
    }
}

// clang-format off
#define MEMORY_TRANSFER(number, suffix, bytes, result, data, flags)                           \
    {"flat_" #suffix, FLAT, number, result, {NONE, data}, flags, move, .size = (bytes)},      \
    {"global_" #suffix, GLOBAL, number, result, {NONE, data}, flags, move, .size = (bytes)},  \
    {"scratch_" #suffix, SCRATCH, number, result, {NONE, data}, flags, move, .size = (bytes)},
#define GLOBAL_ATOMIC(number, suffix, bytes, result, data, operation)                   \
    {"global_atomic_" #suffix, GLOBAL, FIRST_ATOMIC + (number), result, {NONE, data}, 0, \
     update, .atomic = atomic_op_##operation, bytes},
#define MEMORY_ATOMIC(number, suffix, bytes, result, data, operation)               \
    {"flat_atomic_" #suffix, FLAT, FIRST_ATOMIC + (number), result, {NONE, data}, 0, \
     update, .atomic = atomic_op_##operation, bytes},                               \
    GLOBAL_ATOMIC(number, suffix, bytes, result, data, operation)

const struct opcode flat_opcodes[] = {
#include "softgpu/shader/memory_atomics.def"
#include "softgpu/shader/memory_transfers.def"
    GLOBAL_ATOMIC(13, add_f32, 4, U32, U32, add_f32_flushed)
    GLOBAL_ATOMIC(14, pk_add_f16, 4, U32, U32, pk_add_f16)
    MEMORY_ATOMIC(15, add_f64, 8, U64, U64, add_f64)
    MEMORY_ATOMIC(16, min_f64, 8, U64, U64, min_f64)
    MEMORY_ATOMIC(17, max_f64, 8, U64, U64, max_f64)
    {0},
};
// clang-format on
