// The executors of vector ALU instructions: operands, modifiers, floating-point modes and EXEC.
#include "softgpu/shader/vector_alu.h"
#include "softgpu/shader/dpp.h"

#include <fenv.h>

// The analyzer does not see that a store of a whole chunk sets each of its lanes.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)

enum {
    MAX_RESULT_DWORDS = 4,
    GPR_INDEX_FIRST_SOURCE = 12, // bits of M0
    GPR_INDEX_RESULT = 15,
    ROUND_TO_NEAREST = 0,
    ROUND_TO_ZERO = 3,
};

// Room for what cannot be read from or written to the registers directly.
struct staging {
    vector_register source[3][2], result[MAX_RESULT_DWORDS], flags;
};

ALWAYS_INLINE const uint32_t *fetch(const struct wave *wave, const struct operand *operand,
                                    enum operand_type type, vector_register room[2])
{
    if (operand->kind == OPERAND_VECTOR)
        return wave->vgpr[operand->index];
    if (operand->kind == OPERAND_ABSENT)
        return room[0];
    uint64_t value = wave_read_scalar(wave, operand);
    if (type == MASK) {
        lanes_from_mask(room[0], value);
    } else {
        lanes_fill(room[0], value);
        if (operand->dwords == 2)
            lanes_fill(room[1], value >> 32);
    }
    return room[0];
}

ALWAYS_INLINE struct vector_alu begin(const struct wave *wave, struct staging *staging)
{
    return (struct vector_alu){
        .result = staging->result[0],
        .flags = staging->flags,
        .lanes = wave_exec(wave),
        .vcc = wave_pair(wave, VCC),
        .mode = wave->mode,
    };
}

static void commit_result(struct wave *wave, const struct operand *result, const uint32_t *values,
                          uint64_t lanes)
{
    for (unsigned i = 0; i < result->dwords; i++) {
        if (lanes == ALL_LANES)
            lanes_copy(wave->vgpr[result->index + i], values + i * WAVE_LANES);
        else
            lanes_merge(wave->vgpr[result->index + i], values + i * WAVE_LANES, lanes);
    }
}

// Inactive lanes get a zero.
ALWAYS_INLINE void commit_mask(struct wave *wave, const struct instruction *instruction,
                               const struct vector_alu *alu)
{
    if (instruction->mask_result.kind == OPERAND_ABSENT)
        return;
    uint64_t mask = lanes_to_mask(alu->flags) & alu->lanes;
    wave_set_pair(wave, instruction->mask_result.index, mask);
    if (instruction->opcode->flags & WRITES_EXEC)
        wave_set_pair(wave, EXEC, mask);
}

// Where a floating-point type keeps its sign and exponent, in the dword that has them.
struct float_layout {
    unsigned dword;
    uint32_t sign, exponent;
};

static struct float_layout layout_of(enum operand_type type)
{
    if (is_16_bit(type) || type == F16X2)
        return (struct float_layout){0, F16_SIGN, F16_EXPONENT};
    if (operand_dwords(type) == 2)
        return (struct float_layout){1, F32_SIGN, F64_EXPONENT >> 32};
    return (struct float_layout){0, F32_SIGN, F32_EXPONENT};
}

// Returns the two mode bits for the type: bit 0 keeps denormal inputs and bit 1 denormal results.
static unsigned denormals_kept(uint32_t mode, const struct opcode *opcode, enum operand_type type)
{
    enum {
        BOTH = 3
    };
    if (!is_float(type) || opcode->flags & KEEPS_DENORMS)
        return BOTH;
    if (opcode->flags & FLUSHES)
        return 0;
    return type == F32 ? field(mode, 5, 4) : field(mode, 7, 6);
}

static void flush_denormals(uint32_t *values, enum operand_type type)
{
    struct float_layout layout = layout_of(type);
    uint32_t *top = values + layout.dword * WAVE_LANES;
    if (layout.dword)
        FOR_EACH_LANE(lane)
            values[lane] = top[lane] & layout.exponent ? values[lane] : 0;
    FOR_EACH_LANE(lane)
        top[lane] &= top[lane] & layout.exponent ? UINT32_MAX : layout.sign;
}

static void change_sign(uint32_t *values, enum operand_type type, bool absolute, bool negate)
{
    struct float_layout layout = layout_of(type);
    uint32_t *top = values + layout.dword * WAVE_LANES;
    uint32_t keep = absolute ? ~layout.sign : UINT32_MAX, flip = negate ? layout.sign : 0;
    FOR_EACH_LANE(lane)
        top[lane] = (top[lane] & keep) ^ flip;
}

static unsigned part_width(enum register_part part)
{
    return part >= WORD_0 ? 16 : 8;
}

static unsigned part_offset(enum register_part part)
{
    return part_width(part) * (part - (part >= WORD_0 ? WORD_0 : BYTE_0));
}

static void extract_part(uint32_t *values, enum register_part part, bool is_signed)
{
    unsigned down = 32 - part_width(part), up = down - part_offset(part);
    FOR_EACH_LANE(lane)
        values[lane] = is_signed ? (uint32_t)((int32_t)(values[lane] << up) >> down)
                                 : values[lane] << up >> down;
}

static void insert_part(uint32_t *values, const uint32_t *old, enum register_part part,
                        enum unused_bits unused)
{
    unsigned offset = part_offset(part);
    uint32_t kept = unused == UNUSED_PRESERVE ? ~(low_bits(part_width(part)) << offset) : 0;
    extract_part(values, part >= WORD_0 ? WORD_0 : BYTE_0, unused == UNUSED_SEXT);
    FOR_EACH_LANE(lane)
        values[lane] = values[lane] << offset | (old[lane] & kept);
}

// Returns the lanes that DPP lets the instruction write.
static uint64_t permute(vector_register *to, const uint32_t *from, unsigned dwords,
                        const struct dpp_modifiers *dpp, uint64_t exec)
{
    uint64_t enabled = 0;
    for (int lane = 0; lane < WAVE_LANES; lane++) {
        int source = dpp_source_lane(dpp->control, lane);
        bool valid = source >= 0 && bit(exec, source);
        for (unsigned i = 0; i < dwords; i++)
            to[i][lane] = valid ? from[i * WAVE_LANES + source] : 0;
        if ((valid || dpp->bound_ctrl) && bit(dpp->row_mask, lane / DPP_ROW_LANES) &&
            bit(dpp->bank_mask, lane % DPP_ROW_LANES / DPP_BANK_LANES))
            enabled |= UINT64_C(1) << lane;
    }
    return enabled & exec;
}

// Applies the operand's modifiers and the denormal mode to values that fetch found.
static const uint32_t *modify_source(const uint32_t *values, const struct operand *operand,
                                     enum operand_type type, bool flush, vector_register room[2])
{
    bool changes_sign = operand->absolute || operand->negate;
    if ((operand->part == WHOLE_REGISTER && !changes_sign && !flush) || type == NONE ||
        type == MASK || operand->dwords > 2)
        return values;
    if (values != room[0])
        for (unsigned i = 0; i < operand_dwords(type); i++)
            lanes_copy(room[i], values + i * WAVE_LANES);
    if (operand->part != WHOLE_REGISTER)
        extract_part(room[0], operand->part, operand->sign_extend);
    if (changes_sign)
        change_sign(room[0], type, operand->absolute, operand->negate);
    if (flush)
        flush_denormals(room[0], type);
    return room[0];
}

static bool flushes_source(uint32_t mode, const struct opcode *opcode, unsigned index)
{
    return !bit(denormals_kept(mode, opcode, opcode->source[index]), 0);
}

static double read_float(const uint32_t *values, size_t lane, enum operand_type type)
{
    return type == F64   ? read_F64(values, lane)
           : type == F32 ? read_F32(values, lane)
                         : read_F16(values, lane);
}

// The output modifier and the clamp.
static void scale_and_clamp(const struct vector_alu *alu, enum operand_type type, unsigned omod,
                            bool clamp)
{
    static const double factors[] = {1, 2, 4, 0.5};
    for (uint64_t lanes = alu->lanes; lanes;) {
        unsigned lane = take_lane(&lanes);
        double value = read_float(alu->result, lane, type) * factors[omod];
        if (omod && value == 0)
            value = 0;
        if (clamp && (!isnan(value) || alu->mode & MODE_DX10_CLAMP))
            value = value > 1 ? 1 : value > 0 ? value : 0;
        if (type == F64)
            write_F64(alu, lane, value);
        else if (type == F32)
            write_F32(alu, lane, (float)value);
        else
            write_F16(alu, lane, value);
    }
}

// Runs the lane function in the wave's rounding mode, and applies what modifies a result's value.
static void compute(const struct instruction *instruction, const struct vector_alu *alu)
{
    static const int host_rounding[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const struct opcode *opcode = instruction->opcode;
    enum operand_type type = opcode->result;
    unsigned rounding = opcode->flags & TRUNCATES ? ROUND_TO_ZERO
                        : !is_float(type)         ? ROUND_TO_NEAREST
                        : type == F32             ? field(alu->mode, 1, 0)
                                                  : field(alu->mode, 3, 2);
    if (rounding != ROUND_TO_NEAREST)
        fesetround(host_rounding[rounding]);
    (instruction->clamp && opcode->compute_saturated ? opcode->compute_saturated
                                                     : opcode->compute)(alu);
    if (rounding != ROUND_TO_NEAREST)
        fesetround(FE_TONEAREST);
    if (!is_float(type))
        return;

    bool flush = !bit(denormals_kept(alu->mode, opcode, type), 1);
    // The hardware ignores an output modifier in IEEE mode and when results may be denormal.
    unsigned omod = flush && !(alu->mode & MODE_IEEE) ? instruction->omod : 0;
    if (omod || instruction->clamp)
        scale_and_clamp(alu, type, omod, instruction->clamp);
    if (flush)
        flush_denormals(alu->result, type);
}

static void finish(struct wave *wave, const struct instruction *instruction,
                   const struct vector_alu *alu)
{
    const struct operand *result = &instruction->result;
    if (result->part != WHOLE_REGISTER)
        insert_part(alu->result, wave->vgpr[result->index], result->part, instruction->unused_bits);
    commit_result(wave, result, alu->result, alu->lanes);
    commit_mask(wave, instruction, alu);
}

// Adds M0's index to the chosen operands. Out of range, v0 is read and nothing is written.
static const struct instruction *index_registers(const struct wave *wave,
                                                 const struct instruction *instruction,
                                                 struct instruction *copy)
{
    if (!(wave->mode & MODE_GPR_IDX_EN))
        return instruction;
    *copy = *instruction;
    struct operand *operands[] = {&copy->source[0], &copy->source[1], &copy->source[2],
                                  &copy->result};
    for (unsigned i = 0; i < 4; i++) {
        struct operand *operand = operands[i];
        bool is_result = operand == &copy->result || (i == 2 && copy->opcode->flags & ACCUMULATES);
        if (operand->kind != OPERAND_VECTOR ||
            !bit(wave->sgpr[M0], is_result ? GPR_INDEX_RESULT : GPR_INDEX_FIRST_SOURCE + i))
            continue;
        unsigned end = operand->index < FIRST_AGPR ? FIRST_AGPR : VECTOR_REGISTERS;
        operand->index += field(wave->sgpr[M0], 7, 0);
        if (operand->index + operand->dwords > end) {
            operand->index = 0;
            if (operand == &copy->result)
                operand->dwords = 0;
        }
    }
    return copy;
}

static __attribute__((noinline)) void execute_modified(struct wave *wave,
                                                       const struct instruction *instruction)
{
    struct instruction indexed;
    instruction = index_registers(wave, instruction, &indexed);
    const struct opcode *opcode = instruction->opcode;
    struct staging staging;
    struct vector_alu alu = begin(wave, &staging);
    for (unsigned i = 0; i < 3; i++) {
        const struct operand *operand = &instruction->source[i];
        const uint32_t *values = fetch(wave, operand, opcode->source[i], staging.source[i]);
        if (i == 0 && instruction->dpp.present) {
            alu.lanes =
                permute(staging.source[0], values, operand->dwords, &instruction->dpp, alu.lanes);
            values = staging.source[0][0];
        }
        alu.source[i] = modify_source(values, operand, opcode->source[i],
                                      flushes_source(wave->mode, opcode, i), staging.source[i]);
    }
    compute(instruction, &alu);
    finish(wave, instruction, &alu);
}

void vector_execute(struct wave *wave, const struct instruction *instruction)
{
    if (instruction->modified || (wave->mode ^ MODE_LIKE_HOST) & instruction->mode_bits) {
        execute_modified(wave, instruction);
        return;
    }
    const struct opcode *opcode = instruction->opcode;
    struct staging staging;
    struct vector_alu alu = begin(wave, &staging);
    alu.source[0] = fetch(wave, &instruction->source[0], NONE, staging.source[0]);
    alu.source[1] = fetch(wave, &instruction->source[1], NONE, staging.source[1]);
    alu.source[2] = fetch(wave, &instruction->source[2], opcode->source[2], staging.source[2]);
    if (alu.lanes == ALL_LANES) {
        alu.result = wave->vgpr[instruction->result.index];
        opcode->compute(&alu);
    } else {
        opcode->compute(&alu);
        commit_result(wave, &instruction->result, alu.result, alu.lanes);
    }
    commit_mask(wave, instruction, &alu);
}

// One half of a VOP3P source, which is half a register or one register of a pair.
static const uint32_t *fetch_half(const struct wave *wave, const struct instruction *instruction,
                                  unsigned index, enum operand_type type, bool for_high,
                                  vector_register room[2])
{
    const struct packed_modifiers *packed = &instruction->packed;
    // VOP2's packed instructions have no op_sel: each half takes its own.
    bool high = instruction->opcode->encoding == VOP3P
                    ? bit(for_high ? packed->op_sel_hi : packed->op_sel, index)
                    : for_high;
    struct operand half = instruction->source[index];
    half.negate ^= bit(for_high ? packed->neg_hi : packed->neg, index);
    const uint32_t *values = fetch(wave, &half, type, room);
    if (high && half.dwords == 2)
        values += WAVE_LANES;
    else if (high)
        half.part = WORD_1;
    return modify_source(values, &half, type,
                         flushes_source(wave->mode, instruction->opcode, index), room);
}

void vector_execute_packed(struct wave *wave, const struct instruction *instruction)
{
    struct instruction indexed;
    instruction = index_registers(wave, instruction, &indexed);
    const struct opcode *opcode = instruction->opcode;
    struct staging staging;
    struct vector_alu alu = begin(wave, &staging);
    for (unsigned half = 0; half < 2; half++) {
        for (unsigned i = 0; i < 3; i++)
            alu.source[i] =
                fetch_half(wave, instruction, i, opcode->source[i], half, staging.source[i]);
        alu.result = staging.result[half];
        compute(instruction, &alu);
    }
    if (is_16_bit(opcode->result))
        FOR_EACH_LANE(lane)
            staging.result[0][lane] = join_halves(staging.result[0][lane], staging.result[1][lane]);
    commit_result(wave, &instruction->result, staging.result[0], alu.lanes);
}

void vector_execute_dot(struct wave *wave, const struct instruction *instruction)
{
    struct instruction indexed;
    instruction = index_registers(wave, instruction, &indexed);
    struct staging staging;
    struct vector_alu alu = begin(wave, &staging);
    for (unsigned i = 0; i < 2; i++) {
        const uint32_t *low = fetch_half(wave, instruction, i, U16, false, staging.source[i]);
        const uint32_t *high = fetch_half(wave, instruction, i, U16, true, staging.source[2]);
        FOR_EACH_LANE(lane)
            staging.source[i][0][lane] = join_halves(low[lane], high[lane]);
        alu.source[i] = staging.source[i][0];
    }
    struct operand addend = instruction->source[2];
    addend.negate = bit(instruction->packed.neg, 2);
    alu.source[2] = modify_source(fetch(wave, &addend, U32, staging.source[2]), &addend, U32, false,
                                  staging.source[2]);
    compute(instruction, &alu);
    finish(wave, instruction, &alu);
}

// op_sel_hi tells which sources are halves, op_sel which half, and neg_hi stands for abs.
void vector_execute_mixed(struct wave *wave, const struct instruction *instruction)
{
    struct instruction indexed;
    instruction = index_registers(wave, instruction, &indexed);
    const struct packed_modifiers *packed = &instruction->packed;
    struct staging staging;
    struct vector_alu alu = begin(wave, &staging);
    for (unsigned i = 0; i < 3; i++) {
        struct operand operand = instruction->source[i];
        enum operand_type type = bit(packed->op_sel_hi, i) ? F16 : F32;
        operand.absolute = bit(packed->neg_hi, i);
        operand.negate = bit(packed->neg, i);
        operand.part = type == F16 && bit(packed->op_sel, i) ? WORD_1 : WHOLE_REGISTER;
        // The decoder made a float constant single precision. Integer ones have no such exponent.
        if (type == F16 && operand.kind == OPERAND_CONSTANT &&
            isnormal(float_from_bits(operand.constant)))
            operand.constant = half_from_double(float_from_bits(operand.constant));
        bool flush = !bit(denormals_kept(wave->mode, instruction->opcode, type), 0);
        const uint32_t *values = modify_source(fetch(wave, &operand, type, staging.source[i]),
                                               &operand, type, flush, staging.source[i]);
        if (type == F16) {
            FOR_EACH_LANE(lane)
                staging.source[i][0][lane] = float_bits(half_to_float(values[lane]));
            values = staging.source[i][0];
        }
        alu.source[i] = values;
    }
    compute(instruction, &alu);
    uint32_t flags = instruction->opcode->flags;
    if (flags & (LOW_HALF | HIGH_HALF))
        insert_part(alu.result, wave->vgpr[instruction->result.index],
                    flags & HIGH_HALF ? WORD_1 : WORD_0, UNUSED_PRESERVE);
    commit_result(wave, &instruction->result, alu.result, alu.lanes);
}
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)
