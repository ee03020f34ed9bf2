// Buffer instructions: addressing through a resource, its range check, and swizzling. Compiled
// code reaches its scratch memory this way.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/buffer_format.h"
#include "softgpu/shader/buffer_resource.h"
#include "softgpu/shader/transfer.h"

enum {
    FIRST_ATOMIC = 64,
    STRIDE_BITS = 14,
};

static execute_function move_formatted;

// A lane's record begins at its origin, and its offset is within the record.
struct buffer_access {
    lane_addresses origins;
    vector_register offsets, indexes;
    struct buffer_resource buffer;
    uint32_t scalar_offset;
    unsigned dword_distance;
};

static void locate(const struct wave *wave, const struct instruction *instruction,
                   struct buffer_access *access)
{
    struct buffer_resource buffer = buffer_resource(wave, instruction->source[2].index);
    // With ADD_TID_ENABLE, an instruction that needs no format takes that field as more stride.
    if (buffer.adds_lane && instruction->opcode->execute != move_formatted)
        buffer.stride |= (uint32_t)buffer.data_format << STRIDE_BITS;
    const struct memory_modifiers *memory = &instruction->memory;
    const uint32_t *indexes = wave->vgpr[instruction->source[0].index];
    const uint32_t *offsets = indexes + (memory->idxen ? WAVE_LANES : 0);
    uint32_t index_mask = -(uint32_t)memory->idxen, offset_mask = -(uint32_t)memory->offen;
    uint32_t lane_mask = -(uint32_t)buffer.adds_lane, immediate = instruction->immediate;
    FOR_EACH_LANE(lane) {
        access->indexes[lane] = (indexes[lane] & index_mask) + ((uint32_t)lane & lane_mask);
        access->offsets[lane] = (offsets[lane] & offset_mask) + immediate;
    }

    // Swizzling interleaves the dwords of `index_stride` neighbouring records.
    uint32_t neighbours = buffer.swizzled ? buffer.index_stride : 1;
    access->scalar_offset = wave_read_scalar(wave, &instruction->scalar_offset);
    uint64_t base = buffer.base + access->scalar_offset;
    FOR_EACH_LANE(lane) {
        uint32_t place = access->indexes[lane] & (neighbours - 1);
        access->origins[lane] = base + (uint64_t)(access->indexes[lane] - place) * buffer.stride +
                                place * (uint32_t)sizeof(uint32_t);
    }
    access->buffer = buffer;
    access->dword_distance = neighbours * sizeof(uint32_t);
}

// The active lanes whose bytes, up to `end` from their offset, pass the range check. A structured
// buffer checks the index, a raw one the sum of all three offsets, and a private one nothing.
static uint64_t lanes_in_range(const struct wave *wave, const struct instruction *instruction,
                               const struct buffer_access *access, unsigned end)
{
    const struct buffer_resource *buffer = &access->buffer;
    if (buffer->adds_lane && !instruction->memory.idxen)
        return wave_exec(wave);
    bool is_structured = instruction->memory.idxen && buffer->stride;
    uint64_t reach = (uint64_t)access->scalar_offset + end;
    vector_register inside;
    FOR_EACH_LANE(lane)
        inside[lane] =
            -(uint32_t)(is_structured ? access->indexes[lane] < buffer->records
                                      : access->offsets[lane] + reach <= buffer->records);
    return lanes_to_mask(inside) & wave_exec(wave);
}

static void move_lanes(struct wave *wave, const struct buffer_access *access,
                       const struct transfer *transfer, uint64_t lanes)
{
    if (access->buffer.swizzled) {
        transfer_swizzled(wave, transfer, access->origins, access->offsets, access->dword_distance,
                          lanes);
        return;
    }
    lane_addresses addresses;
    FOR_EACH_LANE(lane)
        addresses[lane] = access->origins[lane] + access->offsets[lane];
    transfer_lanes(wave, DEVICE_MEMORY, transfer->direction, transfer->data, transfer->size,
                   addresses, lanes);
}

static void clear_lanes(vector_register *data, unsigned dwords, uint64_t lanes)
{
    static const vector_register zeros;
    for (unsigned i = 0; i < dwords; i++)
        lanes_merge(data[i], zeros, lanes);
}

// Each dword has its own range check. Out of range, a load gives zero and a store does nothing.
static void move(struct wave *wave, const struct instruction *instruction)
{
    if (instruction->memory.lds && instruction->result.dwords != 1) {
        wave_refuse(wave, instruction);
        return;
    }
    struct buffer_access access;
    locate(wave, instruction, &access);
    struct transfer transfer;
    transfer_begin(wave, instruction, &transfer);
    unsigned size = transfer.size, piece = size < 4 ? size : 4;
    uint64_t whole = lanes_in_range(wave, instruction, &access, size),
             cut = wave_exec(wave) & ~whole;
    move_lanes(wave, &access, &transfer, whole);
    if (cut && transfer.direction == LOAD)
        clear_lanes(transfer.data, size / piece, cut);
    for (; cut && size > piece; size -= piece) {
        transfer.size = size - piece;
        uint64_t lanes = lanes_in_range(wave, instruction, &access, transfer.size) & cut;
        move_lanes(wave, &access, &transfer, lanes);
        cut &= ~lanes;
    }
    transfer_end(wave, instruction, &transfer);
}

static void update(struct wave *wave, const struct instruction *instruction)
{
    struct buffer_access access;
    locate(wave, instruction, &access);
    lane_addresses addresses;
    FOR_EACH_LANE(lane)
        addresses[lane] =
            access.origins[lane] + swizzled_offset(access.offsets[lane], access.dword_distance);
    uint64_t lanes = lanes_in_range(wave, instruction, &access, instruction->opcode->size);
    transfer_atomic(wave, instruction, DEVICE_MEMORY, addresses, lanes);
    clear_lanes(&wave->vgpr[instruction->result.index], instruction->result.dwords,
                wave_exec(wave) & ~lanes);
}

// Where a component of a formatted instruction is, among its data registers.
struct component_place {
    unsigned dword, shift;
    uint32_t mask;
};

static struct component_place component_place(const struct opcode *opcode, unsigned component)
{
    if (!(opcode->flags & HALF_FORMAT))
        return (struct component_place){component, 0, UINT32_MAX};
    unsigned shift = component % 2 || opcode->flags & HIGH_HALF ? 16 : 0;
    return (struct component_place){component / 2, shift, (uint32_t)UINT16_MAX << shift};
}

static void pack_lane(const struct wave *wave, const struct instruction *instruction,
                      const struct buffer_format *format, vector_register *elements, unsigned lane)
{
    uint32_t values[FORMAT_COMPONENTS] = {0}, element[FORMAT_COMPONENTS];
    for (unsigned i = 0; i < instruction->opcode->size; i++) {
        struct component_place place = component_place(instruction->opcode, i);
        values[i] = (wave->vgpr[instruction->source[1].index + place.dword][lane] & place.mask) >>
                    place.shift;
    }
    buffer_format_pack(format, values, element);
    for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
        elements[i][lane] = element[i];
}

static void unpack_lane(struct wave *wave, const struct instruction *instruction,
                        const struct buffer_format *format, vector_register *elements,
                        unsigned lane, bool in_range)
{
    uint32_t values[FORMAT_COMPONENTS], element[FORMAT_COMPONENTS];
    for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
        element[i] = elements[i][lane];
    buffer_format_unpack(format, in_range ? element : NULL, values);
    for (unsigned i = 0; i < instruction->opcode->size; i++) {
        struct component_place place = component_place(instruction->opcode, i);
        uint32_t *target = &wave->vgpr[instruction->result.index + place.dword][lane];
        // With SRAM ECC, a half that gets no component is zero.
        bool has_earlier =
            i > 0 && component_place(instruction->opcode, i - 1).dword == place.dword;
        *target = (has_earlier ? *target : 0) | values[i] << place.shift;
    }
}

// MTBUF has its format in the instruction, and MUBUF in the resource.
static void move_formatted(struct wave *wave, const struct instruction *instruction)
{
    if (instruction->memory.lds) {
        wave_refuse(wave, instruction);
        return;
    }
    const struct opcode *opcode = instruction->opcode;
    struct buffer_access access;
    locate(wave, instruction, &access);
    struct buffer_format format = {access.buffer.data_format, access.buffer.number_format,
                                   access.buffer.dst_sel, opcode->flags & HALF_FORMAT};
    if (opcode->encoding == MTBUF)
        format =
            (struct buffer_format){instruction->memory.data_format,
                                   instruction->memory.number_format, SELECT_XYZW, format.half};

    vector_register elements[FORMAT_COMPONENTS] = {0};
    struct transfer transfer = {.direction = opcode->result == NONE ? STORE : LOAD,
                                .size = buffer_format_size(&format),
                                .data = elements};
    uint64_t in_range =
        transfer.size ? lanes_in_range(wave, instruction, &access, transfer.size) : 0;
    for (uint64_t lanes = in_range; lanes && transfer.direction == STORE;)
        pack_lane(wave, instruction, &format, elements, take_lane(&lanes));
    move_lanes(wave, &access, &transfer, in_range);
    for (uint64_t lanes = wave_exec(wave); lanes && transfer.direction == LOAD;) {
        unsigned lane = take_lane(&lanes);
        unpack_lane(wave, instruction, &format, elements, lane, bit(in_range, lane));
    }
}

// clang-format off
#define MEMORY_TRANSFER(number, suffix, bytes, result, data, flags) \
    {"buffer_" #suffix, MUBUF, number, result, {NONE, data, B128}, flags, move, .size = (bytes)},
#define MEMORY_ATOMIC(number, suffix, bytes, result, data, operation)                       \
    {"buffer_atomic_" #suffix, MUBUF, FIRST_ATOMIC + (number), result, {NONE, data, B128}, 0, \
     update, .atomic = atomic_op_##operation, bytes},
#define FORMATTED(name, encoding, number, components, result, data, flags) \
    {#name, encoding, number, result, {NONE, data, B128}, flags, move_formatted, \
     .size = (components)},
#define BOTH_FORMATTED(number, suffix, ...)                \
    FORMATTED(buffer_##suffix, MUBUF, number, __VA_ARGS__) \
    FORMATTED(tbuffer_##suffix, MTBUF, number, __VA_ARGS__)

const struct opcode buffer_opcodes[] = {
#include "softgpu/shader/memory_atomics.def"
#include "softgpu/shader/memory_transfers.def"
    MEMORY_ATOMIC(13, add_f32,    4, U32, U32, add_f32_flushed)
    MEMORY_ATOMIC(14, pk_add_f16, 4, U32, U32, pk_add_f16)
    MEMORY_ATOMIC(15, add_f64,    8, U64, U64, add_f64)
    MEMORY_ATOMIC(16, min_f64,    8, U64, U64, min_f64)
    MEMORY_ATOMIC(17, max_f64,    8, U64, U64, max_f64)
    BOTH_FORMATTED(0,  load_format_x,         1, U32,  NONE, 0)
    BOTH_FORMATTED(1,  load_format_xy,        2, U64,  NONE, 0)
    BOTH_FORMATTED(2,  load_format_xyz,       3, B96,  NONE, 0)
    BOTH_FORMATTED(3,  load_format_xyzw,      4, B128, NONE, 0)
    BOTH_FORMATTED(4,  store_format_x,        1, NONE, U32,  0)
    BOTH_FORMATTED(5,  store_format_xy,       2, NONE, U64,  0)
    BOTH_FORMATTED(6,  store_format_xyz,      3, NONE, B96,  0)
    BOTH_FORMATTED(7,  store_format_xyzw,     4, NONE, B128, 0)
    BOTH_FORMATTED(8,  load_format_d16_x,     1, U32,  NONE, HALF_FORMAT)
    BOTH_FORMATTED(9,  load_format_d16_xy,    2, U32,  NONE, HALF_FORMAT)
    BOTH_FORMATTED(10, load_format_d16_xyz,   3, U64,  NONE, HALF_FORMAT)
    BOTH_FORMATTED(11, load_format_d16_xyzw,  4, U64,  NONE, HALF_FORMAT)
    BOTH_FORMATTED(12, store_format_d16_x,    1, NONE, U32,  HALF_FORMAT)
    BOTH_FORMATTED(13, store_format_d16_xy,   2, NONE, U32,  HALF_FORMAT)
    BOTH_FORMATTED(14, store_format_d16_xyz,  3, NONE, U64,  HALF_FORMAT)
    BOTH_FORMATTED(15, store_format_d16_xyzw, 4, NONE, U64,  HALF_FORMAT)
    FORMATTED(buffer_load_format_d16_hi_x,  MUBUF, 38, 1, U32,  NONE, HALF_FORMAT | HIGH_HALF)
    FORMATTED(buffer_store_format_d16_hi_x, MUBUF, 39, 1, NONE, U32,  HALF_FORMAT | HIGH_HALF)
    {"buffer_wbl2", MUBUF, 40, .execute = wave_write_back_l2},
    {"buffer_invl2", MUBUF, 41, .execute = wave_invalidate_l2},
    {"buffer_wbinvl1", MUBUF, 62, .execute = wave_fence},
    {"buffer_wbinvl1_vol", MUBUF, 63, .execute = wave_fence},
    {0},
};
// clang-format on
