// DS instructions: loads, stores and atomics in the workgroup's LDS.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/transfer.h"

enum {
    RETURNING_DISTANCE = 32, // from the opcode of an atomic to that of its _rtn form
};

// There is no GDS.
static bool is_local(struct wave *wave, const struct instruction *instruction)
{
    if (instruction->memory.gds)
        wave_refuse(wave, instruction);
    return !instruction->memory.gds;
}

// Without an address register, the lanes' dwords follow each other from M0.
static void find_addresses(const struct wave *wave, const struct instruction *instruction,
                           uint32_t offset, uint64_t *addresses)
{
    const uint32_t *base = wave->vgpr[instruction->source[0].index];
    if (instruction->source[0].kind == OPERAND_VECTOR)
        FOR_EACH_LANE(lane)
            addresses[lane] = base[lane] + offset;
    else
        FOR_EACH_LANE(lane)
            addresses[lane] = field(wave->sgpr[M0], 15, 0) + offset + lane * sizeof(uint32_t);
}

static void find_pairs(const struct wave *wave, const struct instruction *instruction,
                       lane_addresses addresses[2])
{
    const struct opcode *opcode = instruction->opcode;
    unsigned unit = opcode->size * (opcode->flags & STRIDE_64 ? WAVE_LANES : 1);
    find_addresses(wave, instruction, field(instruction->immediate, 7, 0) * unit, addresses[0]);
    find_addresses(wave, instruction, field(instruction->immediate, 15, 8) * unit, addresses[1]);
}

static void move(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    lane_addresses addresses;
    find_addresses(wave, instruction, instruction->immediate, addresses);
    struct transfer transfer;
    transfer_begin(wave, instruction, &transfer);
    transfer_lanes(wave, LOCAL_MEMORY, transfer.direction, transfer.data, transfer.size, addresses,
                   wave_exec(wave));
    transfer_end(wave, instruction, &transfer);
}

static void move_pair(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    lane_addresses addresses[2];
    find_pairs(wave, instruction, addresses);
    unsigned size = instruction->opcode->size;
    enum direction direction = instruction->opcode->result == NONE ? STORE : LOAD;
    // A store with equal offsets writes only its first data.
    for (int i = 1; i >= 0; i--) {
        unsigned data = direction == STORE ? instruction->source[1 + i].index
                                           : instruction->result.index + i * size / 4;
        transfer_lanes(wave, LOCAL_MEMORY, direction, &wave->vgpr[data], size, addresses[i],
                       wave_exec(wave));
    }
}

static void update(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    lane_addresses addresses;
    find_addresses(wave, instruction, instruction->immediate, addresses);
    transfer_atomic(wave, instruction, LOCAL_MEMORY, addresses, wave_exec(wave));
}

static void update_aligned(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    lane_addresses addresses;
    find_addresses(wave, instruction, instruction->immediate, addresses);
    FOR_EACH_LANE(lane)
        addresses[lane] &= LDS_MAX_SIZE - sizeof(uint64_t);
    transfer_atomic(wave, instruction, LOCAL_MEMORY, addresses, wave_exec(wave));
}

static void exchange_pair(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    lane_addresses addresses[2];
    find_pairs(wave, instruction, addresses);
    unsigned dwords = instruction->opcode->size / 4;
    for (unsigned i = 0; i < 2; i++)
        report_access(wave, LOCAL_MEMORY, instruction->opcode->size, addresses[i], wave_exec(wave));
    for (uint64_t lanes = wave_exec(wave); lanes;) {
        unsigned lane = take_lane(&lanes);
        uint64_t values[2] = {0};
        for (unsigned i = 0; i < 2; i++) {
            for (unsigned dword = 0; dword < dwords; dword++)
                values[i] |= (uint64_t)wave->vgpr[instruction->source[1 + i].index + dword][lane]
                             << 32 * dword;
            memory_update(wave, LOCAL_MEMORY, instruction->opcode, addresses[i][lane], &values[i],
                          0);
        }
        for (unsigned dword = 0; dword < 2 * dwords; dword++)
            wave->vgpr[instruction->result.index + dword][lane] =
                values[dword / dwords] >> 32 * (dword % dwords);
    }
}

// ds_append and ds_consume change a counter by the number of active lanes, and tell all its old
// value.
static void count_lanes(struct wave *wave, const struct instruction *instruction)
{
    if (!is_local(wave, instruction))
        return;
    uint64_t value = __builtin_popcountll(wave_exec(wave));
    uint64_t address = field(wave->sgpr[M0], 15, 0) + instruction->immediate;
    report_access(wave, LOCAL_MEMORY, instruction->opcode->size, &address, 1);
    memory_update(wave, LOCAL_MEMORY, instruction->opcode, address, &value, 0);
    vector_register old;
    lanes_fill(old, value);
    lanes_merge(wave->vgpr[instruction->result.index], old, wave_exec(wave));
}

// clang-format off
#define READ(number, name, bytes, result, flags) \
    {#name, DS, number, result, {U32}, flags, move, .size = (bytes)}
#define WRITE(number, name, bytes, data, flags) \
    {#name, DS, number, NONE, {U32, data}, flags, move, .size = (bytes)}
#define PAIR(number, name, bytes, result, data, flags, execute) \
    {#name, DS, number, result, {U32, data, data}, flags, execute, .atomic = atomic_op_swap, bytes}
#define RETURNING(number, name, type, second, operation) \
    {name, DS, number, type, {U32, type, second}, 0, update, .atomic = atomic_op_##operation, \
     (type) == U32 ? 4 : 8}
// Both forms of an atomic instruction.
#define UPDATE(number, name, suffix, type, second, operation)              \
    {"ds_" #name "_" #suffix, DS, number, NONE, {U32, type, second}, 0, update, \
     .atomic = atomic_op_##operation, (type) == U32 ? 4 : 8},              \
    RETURNING((number) + RETURNING_DISTANCE, "ds_" #name "_rtn_" #suffix, type, second, operation)

const struct opcode lds_opcodes[] = {
    READ(58,  ds_read_u8,         1,  U32,  0),
    READ(57,  ds_read_i8,         1,  U32,  SIGN_EXTENDS),
    READ(60,  ds_read_u16,        2,  U32,  0),
    READ(59,  ds_read_i16,        2,  U32,  SIGN_EXTENDS),
    READ(54,  ds_read_b32,        4,  U32,  0),
    READ(118, ds_read_b64,        8,  U64,  0),
    READ(254, ds_read_b96,        12, B96,  0),
    READ(255, ds_read_b128,       16, B128, 0),
    READ(86,  ds_read_u8_d16,     1,  U32,  LOW_HALF),
    READ(87,  ds_read_u8_d16_hi,  1,  U32,  HIGH_HALF),
    READ(88,  ds_read_i8_d16,     1,  U32,  LOW_HALF | SIGN_EXTENDS),
    READ(89,  ds_read_i8_d16_hi,  1,  U32,  HIGH_HALF | SIGN_EXTENDS),
    READ(90,  ds_read_u16_d16,    2,  U32,  LOW_HALF),
    READ(91,  ds_read_u16_d16_hi, 2,  U32,  HIGH_HALF),

    WRITE(30,  ds_write_b8,         1,  U32,  0),
    WRITE(31,  ds_write_b16,        2,  U32,  0),
    WRITE(13,  ds_write_b32,        4,  U32,  0),
    WRITE(77,  ds_write_b64,        8,  U64,  0),
    WRITE(222, ds_write_b96,        12, B96,  0),
    WRITE(223, ds_write_b128,       16, B128, 0),
    WRITE(84,  ds_write_b8_d16_hi,  1,  U32,  HIGH_HALF),
    WRITE(85,  ds_write_b16_d16_hi, 2,  U32,  HIGH_HALF),

    PAIR(55,  ds_read2_b32,           4, U64,  NONE, 0,         move_pair),
    PAIR(56,  ds_read2st64_b32,       4, U64,  NONE, STRIDE_64, move_pair),
    PAIR(119, ds_read2_b64,           8, B128, NONE, 0,         move_pair),
    PAIR(120, ds_read2st64_b64,       8, B128, NONE, STRIDE_64, move_pair),
    PAIR(14,  ds_write2_b32,          4, NONE, U32,  0,         move_pair),
    PAIR(15,  ds_write2st64_b32,      4, NONE, U32,  STRIDE_64, move_pair),
    PAIR(78,  ds_write2_b64,          8, NONE, U64,  0,         move_pair),
    PAIR(79,  ds_write2st64_b64,      8, NONE, U64,  STRIDE_64, move_pair),
    PAIR(46,  ds_wrxchg2_rtn_b32,     4, U64,  U32,  0,         exchange_pair),
    PAIR(47,  ds_wrxchg2st64_rtn_b32, 4, U64,  U32,  STRIDE_64, exchange_pair),
    PAIR(110, ds_wrxchg2_rtn_b64,     8, B128, U64,  0,         exchange_pair),
    PAIR(111, ds_wrxchg2st64_rtn_b64, 8, B128, U64,  STRIDE_64, exchange_pair),

    UPDATE(0,  add,   u32, U32, NONE, add),
    UPDATE(1,  sub,   u32, U32, NONE, sub),
    UPDATE(2,  rsub,  u32, U32, NONE, rsub),
    UPDATE(3,  inc,   u32, U32, NONE, inc),
    UPDATE(4,  dec,   u32, U32, NONE, dec),
    UPDATE(5,  min,   i32, U32, NONE, min_i32),
    UPDATE(6,  max,   i32, U32, NONE, max_i32),
    UPDATE(7,  min,   u32, U32, NONE, umin),
    UPDATE(8,  max,   u32, U32, NONE, umax),
    UPDATE(9,  and,   b32, U32, NONE, and),
    UPDATE(10, or,    b32, U32, NONE, or),
    UPDATE(11, xor,   b32, U32, NONE, xor),
    UPDATE(12, mskor, b32, U32, U32,  mskor),
    UPDATE(16, cmpst, b32, U32, U32,  cmpst),
    UPDATE(17, cmpst, f32, U32, U32,  cmpst_f32),
    UPDATE(18, min,   f32, U32, NONE, min_f32),
    UPDATE(19, max,   f32, U32, NONE, max_f32),
    UPDATE(21, add,   f32, U32, NONE, add_f32),
    UPDATE(64, add,   u64, U64, NONE, add),
    UPDATE(65, sub,   u64, U64, NONE, sub),
    UPDATE(66, rsub,  u64, U64, NONE, rsub),
    UPDATE(67, inc,   u64, U64, NONE, inc),
    UPDATE(68, dec,   u64, U64, NONE, dec),
    UPDATE(69, min,   i64, U64, NONE, min_i64),
    UPDATE(70, max,   i64, U64, NONE, max_i64),
    UPDATE(71, min,   u64, U64, NONE, umin),
    UPDATE(72, max,   u64, U64, NONE, umax),
    UPDATE(73, and,   b64, U64, NONE, and),
    UPDATE(74, or,    b64, U64, NONE, or),
    UPDATE(75, xor,   b64, U64, NONE, xor),
    UPDATE(76, mskor, b64, U64, U64,  mskor),
    UPDATE(80, cmpst, b64, U64, U64,  cmpst),
    UPDATE(81, cmpst, f64, U64, U64,  cmpst_f64),
    UPDATE(82, min,   f64, U64, NONE, min_f64),
    UPDATE(83, max,   f64, U64, NONE, max_f64),
    UPDATE(92, add,   f64, U64, NONE, add_f64),
    RETURNING(45,  "ds_wrxchg_rtn_b32", U32, NONE, swap),
    RETURNING(109, "ds_wrxchg_rtn_b64", U64, NONE, swap),
    RETURNING(52,  "ds_wrap_rtn_b32",   U32, U32,  wrap),

    {"ds_condxchg32_rtn_b64", DS, 126, U64, {U32, U64}, 0, update_aligned,
     .atomic = atomic_op_condxchg32, 8},
    {"ds_nop", DS, 20, .execute = wave_do_nothing},
    {"ds_write_addtid_b32", DS, 29, NONE, {NONE, U32}, 0, move, .size = 4},
    {"ds_read_addtid_b32", DS, 182, U32, {NONE}, 0, move, .size = 4},
    {"ds_consume", DS, 189, U32, {NONE}, 0, count_lanes, .atomic = atomic_op_sub, 4},
    {"ds_append", DS, 190, U32, {NONE}, 0, count_lanes, .atomic = atomic_op_add, 4},
    {0},
};
// clang-format on
