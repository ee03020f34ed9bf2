// Turns each line of scalar_alu.def into a function and a row of the instruction set.
#include "softgpu/shader/wave.h"

typedef uint32_t scalar_NONE, scalar_U32;
typedef int32_t scalar_I32;
typedef uint64_t scalar_U64;
typedef int64_t scalar_I64;

static uint32_t with_carry(uint64_t exact, bool *carry)
{
    *carry = exact > UINT32_MAX;
    return exact;
}

static int32_t with_overflow(int64_t exact, bool *overflow)
{
    *overflow = exact != (int32_t)exact;
    return (int32_t)exact;
}

static uint32_t magnitude(uint32_t value)
{
    return (int32_t)value < 0 ? -value : value;
}

// One bit for each group of four, set if any of them is.
static uint64_t quad_mask(uint64_t value)
{
    uint64_t result = 0;
    for (unsigned quad = 0; quad < 16; quad++)
        result |= (uint64_t)(field(value, 4 * quad + 3, 4 * quad) != 0) << quad;
    return result;
}

static uint64_t double_each_bit(uint32_t value)
{
    uint64_t result = 0;
    for (unsigned i = 0; i < 32; i++)
        result |= (bit(value, i) ? UINT64_C(3) : 0) << 2 * i;
    return result;
}

static uint64_t whole_quads(uint64_t value)
{
    return double_each_bit(double_each_bit(quad_mask(value)));
}

static inline __attribute__((always_inline)) void finish(struct wave *wave,
                                                         const struct instruction *instruction,
                                                         enum operand_type type, uint32_t flags,
                                                         uint64_t value, bool scc)
{
    wave->scc = flags & (SETS_NONZERO | SAVES_EXEC | WRITES_EXEC) ? value != 0 : scc;
    if (operand_dwords(type) == 1)
        wave->sgpr[instruction->result.index] = value;
    else if (type != NONE)
        wave_set_pair(wave, instruction->result.index,
                      flags & SAVES_EXEC ? wave_exec(wave) : value);
    if (flags & (SAVES_EXEC | WRITES_EXEC))
        wave_set_pair(wave, EXEC, value);
}

#define UNUSED __attribute__((unused))
#define SALU(encoding, number, name, D, A, B, flags, value)                                       \
    static void name(struct wave *wave, const struct instruction *instruction)                    \
    {                                                                                             \
        UNUSED scalar_##A a = (A) == NONE ? 0 : wave_read_scalar(wave, &instruction->source[0]);  \
        UNUSED scalar_##B b = (B) == NONE ? 0 : wave_read_scalar(wave, &instruction->source[1]);  \
        UNUSED uint64_t old = operand_dwords(D) == 2 ? wave_pair(wave, instruction->result.index) \
                                                     : wave->sgpr[instruction->result.index];     \
        UNUSED uint64_t exec = wave_exec(wave);                                                   \
        bool scc = wave->scc;                                                                     \
        scalar_##D result = (value);                                                              \
        finish(wave, instruction, D, flags, result, scc);                                         \
    }
#include "softgpu/shader/scalar_alu.def"
#undef SALU

// M0 is added to a register's number. Out of range, s0 is read and nothing is written.
static void move_relative(struct wave *wave, const struct operand *result, uint64_t result_offset,
                          struct operand source, uint64_t source_offset)
{
    if (source.kind == OPERAND_SCALAR)
        source.index = source.index + source_offset + source.dwords <= SCALAR_REGISTERS
                           ? source.index + source_offset
                           : 0;
    uint64_t value = wave_read_scalar(wave, &source);
    if (result->index + result_offset + result->dwords <= SCALAR_REGISTERS)
        memcpy(&wave->sgpr[result->index + result_offset], &value,
               result->dwords * sizeof(uint32_t));
}

static void move_from_relative(struct wave *wave, const struct instruction *instruction)
{
    move_relative(wave, &instruction->result, 0, instruction->source[0], wave->sgpr[M0]);
}

static void move_to_relative(struct wave *wave, const struct instruction *instruction)
{
    move_relative(wave, &instruction->result, wave->sgpr[M0], instruction->source[0], 0);
}

const struct opcode scalar_alu_opcodes[] = {
#define SALU(encoding, number, name, D, A, B, flags, value) \
    {#name, encoding, number, D, {A, B}, flags, .execute = (name)},
#include "softgpu/shader/scalar_alu.def"
    {"s_movrels_b32", SOP1, 42, U32, {U32}, .execute = move_from_relative},
    {"s_movrels_b64", SOP1, 43, U64, {U64}, .execute = move_from_relative},
    {"s_movreld_b32", SOP1, 44, U32, {U32}, .execute = move_to_relative},
    {"s_movreld_b64", SOP1, 45, U64, {U64}, .execute = move_to_relative},
    {0},
};
