// Scalar loads, stores and atomics, and the clocks.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/buffer_resource.h"
#include "softgpu/shader/observer.h"

enum {
    FIRST_BUFFER_ATOMIC = 64,
    FIRST_ATOMIC = 128,
};

// Returns how many of the instruction's bytes are in range. Addresses lose their low two bits.
static inline unsigned locate(const struct wave *wave, const struct instruction *instruction,
                              uint64_t *address)
{
    const struct opcode *opcode = instruction->opcode;
    uint64_t offset = (uint32_t)wave_read_scalar(wave, &instruction->scalar_offset);
    // The register offset of s_scratch_* counts bytes of a lane.
    offset = offset * (opcode->flags & STRIDE_64 ? WAVE_LANES : 1) + instruction->immediate;
    if (opcode->source[2] == U64) {
        *address = (wave_pair(wave, instruction->source[2].index) + offset) & -sizeof(uint32_t);
        return opcode->size;
    }
    struct buffer_resource buffer = buffer_resource(wave, instruction->source[2].index);
    uint64_t size = (uint64_t)buffer.records * (buffer.stride ? buffer.stride : 1);
    offset &= -sizeof(uint32_t);
    *address = (buffer.base + offset) & -sizeof(uint32_t);
    if (offset >= size)
        return 0;
    return size - offset < opcode->size ? (size - offset) & -sizeof(uint32_t) : opcode->size;
}

// Returns where the host has these bytes, or NULL if they are not in one piece.
static inline const uint8_t *find_whole(struct wave *wave, const struct instruction *instruction,
                                        uint64_t address, unsigned size)
{
    const struct shader_dispatch *dispatch = wave->group->dispatch;
    uint64_t offset = address - dispatch->kernarg_address;
    if (offset < dispatch->cached_kernarg_size && offset + size <= dispatch->cached_kernarg_size &&
        !instruction->memory.glc)
        return dispatch->cached_kernarg + offset;
    const struct memory_span *span = memory_find(wave->group, LOAD, address);
    return span && span_holds(span, address, size) ? span_host(span, address) : NULL;
}

static void load(struct wave *wave, const struct instruction *instruction)
{
    uint64_t address;
    unsigned size = locate(wave, instruction, &address);
    report_access(wave, DEVICE_MEMORY, size, &address, 1);
    uint8_t *result = (uint8_t *)&wave->sgpr[instruction->result.index];
    const uint8_t *host = find_whole(wave, instruction, address, size);
    if (host && size == instruction->opcode->size) {
        if (size == sizeof(uint32_t))
            memcpy(result, host, sizeof(uint32_t));
        for (unsigned done = 0; done + sizeof(uint64_t) <= size; done += sizeof(uint64_t))
            memcpy(result + done, host + done, sizeof(uint64_t));
        return;
    }
    memset(result + size, 0, instruction->opcode->size - size);
    memory_move(wave, DEVICE_MEMORY, LOAD, address, result, size);
}

static void store(struct wave *wave, const struct instruction *instruction)
{
    uint64_t address;
    unsigned size = locate(wave, instruction, &address);
    report_access(wave, DEVICE_MEMORY, size, &address, 1);
    memory_move(wave, DEVICE_MEMORY, STORE, address, &wave->sgpr[instruction->source[1].index],
                size);
}

static void update(struct wave *wave, const struct instruction *instruction)
{
    const struct opcode *opcode = instruction->opcode;
    const uint8_t *data = (const uint8_t *)&wave->sgpr[instruction->source[1].index];
    uint64_t address, value = 0, second = 0;
    if (locate(wave, instruction, &address) == opcode->size) {
        report_access(wave, DEVICE_MEMORY, opcode->size, &address, 1);
        memcpy(&value, data, opcode->size);
        if (opcode->source[1] != opcode->result)
            memcpy(&second, data + opcode->size, opcode->size);
        if (!memory_update(wave, DEVICE_MEMORY, opcode, address, &value, second))
            return;
    }
    if (instruction->result.kind != OPERAND_ABSENT)
        memcpy(&wave->sgpr[instruction->result.index], &value, opcode->size);
}

static void read_shader_clock(struct wave *wave, const struct instruction *instruction)
{
    const struct shader_bus *bus = wave->group->dispatch->bus;
    wave_set_pair(wave, instruction->result.index, bus->shader_time(bus->device));
}

static void read_real_clock(struct wave *wave, const struct instruction *instruction)
{
    const struct shader_bus *bus = wave->group->dispatch->bus;
    wave_set_pair(wave, instruction->result.index, bus->real_time(bus->device));
}

#define SCALAR_LOAD(number, name, bytes, data, base, flags)                          \
    {                                                                                \
#name, SMEM, number, data, {NONE, NONE, base }, flags, load, .size = (bytes) \
    }
#define SCALAR_STORE(number, name, bytes, data, base, flags)                          \
    {                                                                                 \
#name, SMEM, number, NONE, {NONE, data, base }, flags, store, .size = (bytes) \
    }
#define MEMORY_ATOMIC(number, suffix, bytes, result, data, operation) \
    {"s_atomic_" #suffix,                                             \
     SMEM,                                                            \
     FIRST_ATOMIC + (number),                                         \
     result,                                                          \
     {NONE, data, U64},                                               \
     0,                                                               \
     update,                                                          \
     .atomic = atomic_op_##operation,                                 \
     bytes},                                                          \
        {"s_buffer_atomic_" #suffix,                                  \
         SMEM,                                                        \
         FIRST_BUFFER_ATOMIC + (number),                              \
         result,                                                      \
         {NONE, data, B128},                                          \
         0,                                                           \
         update,                                                      \
         .atomic = atomic_op_##operation,                             \
         bytes},

const struct opcode scalar_memory_opcodes[] = {
    SCALAR_LOAD(0, s_load_dword, 4, U32, U64, 0),
    SCALAR_LOAD(1, s_load_dwordx2, 8, U64, U64, 0),
    SCALAR_LOAD(2, s_load_dwordx4, 16, B128, U64, 0),
    SCALAR_LOAD(3, s_load_dwordx8, 32, B256, U64, 0),
    SCALAR_LOAD(4, s_load_dwordx16, 64, B512, U64, 0),
    SCALAR_LOAD(5, s_scratch_load_dword, 4, U32, U64, STRIDE_64),
    SCALAR_LOAD(6, s_scratch_load_dwordx2, 8, U64, U64, STRIDE_64),
    SCALAR_LOAD(7, s_scratch_load_dwordx4, 16, B128, U64, STRIDE_64),
    SCALAR_LOAD(8, s_buffer_load_dword, 4, U32, B128, 0),
    SCALAR_LOAD(9, s_buffer_load_dwordx2, 8, U64, B128, 0),
    SCALAR_LOAD(10, s_buffer_load_dwordx4, 16, B128, B128, 0),
    SCALAR_LOAD(11, s_buffer_load_dwordx8, 32, B256, B128, 0),
    SCALAR_LOAD(12, s_buffer_load_dwordx16, 64, B512, B128, 0),
    SCALAR_STORE(16, s_store_dword, 4, U32, U64, 0),
    SCALAR_STORE(17, s_store_dwordx2, 8, U64, U64, 0),
    SCALAR_STORE(18, s_store_dwordx4, 16, B128, U64, 0),
    SCALAR_STORE(21, s_scratch_store_dword, 4, U32, U64, STRIDE_64),
    SCALAR_STORE(22, s_scratch_store_dwordx2, 8, U64, U64, STRIDE_64),
    SCALAR_STORE(23, s_scratch_store_dwordx4, 16, B128, U64, STRIDE_64),
    SCALAR_STORE(24, s_buffer_store_dword, 4, U32, B128, 0),
    SCALAR_STORE(25, s_buffer_store_dwordx2, 8, U64, B128, 0),
    SCALAR_STORE(26, s_buffer_store_dwordx4, 16, B128, B128, 0),
    {"s_dcache_inv", SMEM, 32, .execute = wave_fence},
    {"s_dcache_wb", SMEM, 33, .execute = wave_fence},
    {"s_dcache_inv_vol", SMEM, 34, .execute = wave_fence},
    {"s_dcache_wb_vol", SMEM, 35, .execute = wave_fence},
    {"s_memtime", SMEM, 36, U64, .execute = read_shader_clock},
    {"s_memrealtime", SMEM, 37, U64, .execute = read_real_clock},
    {"s_atc_probe", SMEM, 38, NONE, {NONE, NONE, U64}, .execute = wave_do_nothing},
    {"s_atc_probe_buffer", SMEM, 39, NONE, {NONE, NONE, B128}, .execute = wave_do_nothing},
    {"s_dcache_discard", SMEM, 40, NONE, {NONE, NONE, U64}, .execute = wave_do_nothing},
    {"s_dcache_discard_x2", SMEM, 41, NONE, {NONE, NONE, U64}, .execute = wave_do_nothing},
#include "softgpu/shader/memory_atomics.def"
    {0},
};
