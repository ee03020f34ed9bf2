// Loads, stores and atomics for a set of lanes. A whole wave at consecutive addresses is one copy;
// otherwise each lane is checked against the mapping that the lane before it used.
#include "softgpu/shader/transfer.h"

enum {
    MAX_DWORDS = 4
};

// The host and other workgroups may use the same memory, so an element moves in one access.
typedef volatile uint16_t shared_u16 __attribute__((aligned(1), may_alias));
typedef volatile uint32_t shared_u32 __attribute__((aligned(1), may_alias));
typedef volatile uint64_t shared_u64 __attribute__((aligned(1), may_alias));
typedef uint32_t unaligned_u32 __attribute__((aligned(1), may_alias));

ALWAYS_INLINE void load_lane(const uint8_t *host, vector_register *data, size_t lane, unsigned size)
{
    if (size < sizeof(uint32_t)) {
        data[0][lane] = size == 1 ? *host : *(const shared_u16 *)host;
        return;
    }
    unsigned dword = 0;
    for (; dword + 2 <= size / 4; dword += 2) {
        uint64_t pair = *(const shared_u64 *)(host + 4 * dword);
        data[dword][lane] = pair;
        data[dword + 1][lane] = pair >> 32;
    }
    if (dword < size / 4)
        data[dword][lane] = *(const shared_u32 *)(host + 4 * dword);
}

ALWAYS_INLINE void store_lane(uint8_t *host, vector_register *data, size_t lane, unsigned size)
{
    if (size == 1)
        *host = data[0][lane];
    else if (size == 2)
        *(shared_u16 *)host = data[0][lane];
    unsigned dword = 0;
    for (; dword + 2 <= size / 4; dword += 2)
        *(shared_u64 *)(host + 4 * dword) = join_dwords(data[dword][lane], data[dword + 1][lane]);
    if (dword < size / 4)
        *(shared_u32 *)(host + 4 * dword) = data[dword][lane];
}

// The memory around an address that may be used directly. Empty if there is none.
ALWAYS_INLINE struct memory_span window_at(struct workgroup *group, enum memory_space space,
                                           enum direction direction, uint64_t address)
{
    if (space == LOCAL_MEMORY)
        return (struct memory_span){.size = group->lds_size, .host = group->lds};
    const struct memory_span *span = memory_find(group, direction, address);
    return span && (direction == LOAD || span->writable) ? *span : (struct memory_span){0};
}

// For a lane at the edge of a mapping, or beyond it.
static __attribute__((noinline)) bool move_with_care(struct wave *wave, enum memory_space space,
                                                     enum direction direction,
                                                     vector_register *data, unsigned size,
                                                     uint64_t address, unsigned lane)
{
    uint32_t dwords[MAX_DWORDS] = {0};
    for (unsigned i = 0; direction == STORE && 4 * i < size; i++)
        dwords[i] = data[i][lane];
    if (!memory_move(wave, space, direction, address, dwords, size))
        return false;
    for (unsigned i = 0; direction == LOAD && 4 * i < size; i++)
        data[i][lane] = dwords[i];
    return true;
}

ALWAYS_INLINE bool are_consecutive(const uint64_t *addresses, unsigned size)
{
    uint64_t expected = addresses[0], difference = 0;
    if (addresses[WAVE_LANES - 1] != expected + (WAVE_LANES - 1) * size)
        return false;
    FOR_EACH_LANE(lane) {
        difference |= addresses[lane] ^ expected;
        expected += size;
    }
    return difference == 0;
}

ALWAYS_INLINE void move_consecutive(uint8_t *host, enum direction direction, vector_register *data,
                                    unsigned size)
{
    if (size == sizeof(uint32_t) && direction == LOAD) {
        lanes_copy(data[0], host);
    } else if (size == sizeof(uint32_t)) {
        lanes_copy(host, data[0]);
    } else {
        for (size_t lane = 0; lane < WAVE_LANES; lane++) {
            if (direction == LOAD)
                load_lane(host + lane * size, data, lane, size);
            else
                store_lane(host + lane * size, data, lane, size);
        }
    }
}

ALWAYS_INLINE void move_lanes(struct wave *wave, enum memory_space space, enum direction direction,
                              vector_register *data, unsigned size, const uint64_t *addresses,
                              uint64_t lanes)
{
    struct memory_span window =
        window_at(wave->group, space, direction, addresses[__builtin_ctzll(lanes)]);
    if (lanes == ALL_LANES && are_consecutive(addresses, size) &&
        span_holds(&window, addresses[0], WAVE_LANES * size)) {
        move_consecutive(span_host(&window, addresses[0]), direction, data, size);
        return;
    }
    while (lanes) {
        // Offsets below this leave room for the whole element.
        uint64_t limit = window.size >= size ? window.size - size + 1 : 0;
        for (; lanes; lanes &= lanes - 1) {
            size_t lane = __builtin_ctzll(lanes);
            uint64_t offset = addresses[lane] - window.base;
            if (__builtin_expect(offset >= limit, 0))
                break;
            if (direction == LOAD)
                load_lane(window.host + offset, data, lane, size);
            else
                store_lane(window.host + offset, data, lane, size);
        }
        if (!lanes)
            break;
        uint64_t address = addresses[__builtin_ctzll(lanes)];
        window = window_at(wave->group, space, direction, address);
        if (!span_holds(&window, address, size) &&
            !move_with_care(wave, space, direction, data, size, address, take_lane(&lanes)))
            return;
    }
}

void transfer_lanes(struct wave *wave, enum memory_space space, enum direction direction,
                    vector_register *data, unsigned size, const uint64_t *addresses, uint64_t lanes)
{
    if (!lanes || wave->state == WAVE_FAULTED)
        return;
    report_access(wave, space, size, addresses, lanes);
    // Each size and direction gets a loop of its own.
#define SIZE_CASE(bytes)                                                   \
    case bytes:                                                            \
        if (direction == LOAD)                                             \
            move_lanes(wave, space, LOAD, data, bytes, addresses, lanes);  \
        else                                                               \
            move_lanes(wave, space, STORE, data, bytes, addresses, lanes); \
        break
    switch (size) {
        SIZE_CASE(1);
        SIZE_CASE(2);
        SIZE_CASE(4);
        SIZE_CASE(8);
        SIZE_CASE(12);
        SIZE_CASE(16);
    }
}

// An element that straddles two dwords is in two places, so it goes a byte at a time.
static void transfer_swizzled_bytes(struct wave *wave, const struct transfer *transfer,
                                    const uint64_t *origins, const uint32_t *offsets,
                                    unsigned dword_distance, uint64_t lanes)
{
    while (lanes) {
        unsigned lane = take_lane(&lanes);
        if (transfer->direction == LOAD)
            transfer->data[0][lane] = 0;
        for (unsigned i = 0; i < transfer->size; i++) {
            lane_addresses addresses;
            addresses[lane] = origins[lane] + swizzled_offset(offsets[lane] + i, dword_distance);
            report_access(wave, DEVICE_MEMORY, 1, addresses, UINT64_C(1) << lane);
            if (!memory_move(wave, DEVICE_MEMORY, transfer->direction, addresses[lane],
                             (uint8_t *)&transfer->data[i / 4][lane] + i % 4, 1))
                return;
        }
    }
}

void transfer_swizzled(struct wave *wave, const struct transfer *transfer, const uint64_t *origins,
                       const uint32_t *offsets, unsigned dword_distance, uint64_t lanes)
{
    unsigned piece = transfer->size < 4 ? transfer->size : 4;
    vector_register straddles;
    FOR_EACH_LANE(lane)
        straddles[lane] = offsets[lane] % 4 + piece > 4 ? UINT32_MAX : 0;
    uint64_t straddling = lanes_to_mask(straddles) & lanes;

    for (unsigned done = 0; done < transfer->size; done += piece) {
        lane_addresses addresses;
        FOR_EACH_LANE(lane)
            addresses[lane] = origins[lane] + swizzled_offset(offsets[lane] + done, dword_distance);
        transfer_lanes(wave, DEVICE_MEMORY, transfer->direction, transfer->data + done / 4, piece,
                       addresses, lanes & ~straddling);
    }
    transfer_swizzled_bytes(wave, transfer, origins, offsets, dword_distance, straddling);
}

void transfer_begin(struct wave *wave, const struct instruction *instruction,
                    struct transfer *transfer)
{
    const struct opcode *opcode = instruction->opcode;
    transfer->size = opcode->size;
    if (opcode->result != NONE) {
        // An atomic load is one with glc. It must not pass an earlier store, as the host's may.
        if (instruction->memory.glc)
            wave_fence(wave, instruction);
        transfer->direction = LOAD;
        transfer->data =
            opcode->flags & (SIGN_EXTENDS | LOW_HALF | HIGH_HALF) || instruction->memory.lds
                ? &transfer->staged
                : &wave->vgpr[instruction->result.index];
        return;
    }
    transfer->direction = STORE;
    transfer->data = &wave->vgpr[instruction->source[1].index];
    if (opcode->flags & HIGH_HALF) {
        FOR_EACH_LANE(lane)
            transfer->staged[lane] = transfer->data[0][lane] >> 16;
        transfer->data = &transfer->staged;
    }
}

// With the lds bit, each lane's dword goes to LDS, from M0 onward, and not to a register.
static void deliver_to_lds(struct wave *wave, const struct instruction *instruction,
                           vector_register *data)
{
    lane_addresses addresses;
    FOR_EACH_LANE(lane)
        addresses[lane] = field(wave->sgpr[M0], 15, 0) + instruction->immediate + 4 * lane;
    transfer_lanes(wave, LOCAL_MEMORY, STORE, data, sizeof(uint32_t), addresses, wave_exec(wave));
}

void transfer_end(struct wave *wave, const struct instruction *instruction,
                  struct transfer *transfer)
{
    if (transfer->direction == STORE || transfer->data != &transfer->staged)
        return;
    uint32_t flags = instruction->opcode->flags;
    uint32_t *values = transfer->staged, *result = wave->vgpr[instruction->result.index];
    if (flags & SIGN_EXTENDS) {
        unsigned spare_bits = 32 - 8 * transfer->size;
        FOR_EACH_LANE(lane)
            values[lane] = (int32_t)(values[lane] << spare_bits) >> spare_bits;
    }
    // The device reports SRAM ECC, with which a load writes a whole register: the other half is 0.
    if (flags & LOW_HALF)
        FOR_EACH_LANE(lane)
            values[lane] = join_halves(values[lane], 0);
    if (flags & HIGH_HALF)
        FOR_EACH_LANE(lane)
            values[lane] = join_halves(0, values[lane]);
    if (instruction->memory.lds)
        deliver_to_lds(wave, instruction, transfer->data);
    else
        lanes_merge(result, values, wave_exec(wave));
}

static uint64_t read_element(const struct wave *wave, unsigned index, unsigned lane, unsigned size)
{
    return join_dwords(wave->vgpr[index][lane],
                       size == sizeof(uint64_t) ? wave->vgpr[index + 1][lane] : 0);
}

void transfer_atomic(struct wave *wave, const struct instruction *instruction,
                     enum memory_space space, const uint64_t *addresses, uint64_t lanes)
{
    const struct opcode *opcode = instruction->opcode;
    const struct operand *data = &instruction->source[1], *result = &instruction->result;
    // DS names the second operand's register; elsewhere it follows the data.
    unsigned dwords = opcode->size / 4;
    unsigned second = instruction->source[2].kind == OPERAND_VECTOR ? instruction->source[2].index
                      : data->dwords > dwords                       ? data->index + dwords
                                                                    : data->index;
    report_access(wave, space, opcode->size, addresses, lanes);
    while (lanes) {
        unsigned lane = take_lane(&lanes);
        uint64_t value = read_element(wave, data->index, lane, opcode->size);
        if (!memory_update(wave, space, opcode, addresses[lane], &value,
                           read_element(wave, second, lane, opcode->size)))
            return;
        for (unsigned i = 0; i < result->dwords; i++)
            wave->vgpr[result->index + i][lane] = value >> 32 * i;
    }
}
