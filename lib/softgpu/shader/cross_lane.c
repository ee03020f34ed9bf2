// Instructions that move data between lanes, between registers, or between a lane and a scalar.
#include "softgpu/shader/dpp.h"
#include "softgpu/shader/lanes.h"

static uint32_t read_lane(const struct wave *wave, const struct operand *operand, unsigned lane)
{
    return operand->kind == OPERAND_VECTOR ? wave->vgpr[operand->index][lane]
                                           : wave_read_scalar(wave, operand);
}

static unsigned selected_lane(const struct wave *wave, const struct instruction *instruction)
{
    return read_lane(wave, &instruction->source[1], wave_first_lane(wave)) % WAVE_LANES;
}

static void read_first_lane(struct wave *wave, const struct instruction *instruction)
{
    wave->sgpr[instruction->result.index] =
        read_lane(wave, &instruction->source[0], wave_first_lane(wave));
}

// This and the next ignore EXEC.
static void read_selected_lane(struct wave *wave, const struct instruction *instruction)
{
    wave->sgpr[instruction->result.index] =
        read_lane(wave, &instruction->source[0], selected_lane(wave, instruction));
}

static void write_selected_lane(struct wave *wave, const struct instruction *instruction)
{
    unsigned lane = selected_lane(wave, instruction);
    wave->vgpr[instruction->result.index][lane] = read_lane(wave, &instruction->source[0], lane);
}

static void swap_registers(struct wave *wave, const struct instruction *instruction)
{
    if (instruction->source[0].kind != OPERAND_VECTOR) {
        wave_refuse(wave, instruction);
        return;
    }
    uint32_t *first = wave->vgpr[instruction->result.index];
    uint32_t *second = wave->vgpr[instruction->source[0].index];
    vector_register saved;
    lanes_copy(saved, first);
    lanes_merge(first, second, wave_exec(wave));
    lanes_merge(second, saved, wave_exec(wave));
}

// Each half of the result is the half of its own source that op_sel picks.
static void move_pair(struct wave *wave, const struct instruction *instruction)
{
    vector_register halves[2];
    for (unsigned i = 0; i < 2; i++) {
        const struct operand *source = &instruction->source[i];
        unsigned half = bit(instruction->packed.op_sel, i);
        if (source->kind == OPERAND_VECTOR)
            lanes_copy(halves[i], wave->vgpr[source->index + half]);
        else
            lanes_fill(halves[i], wave_read_scalar(wave, source) >> 32 * half);
    }
    for (unsigned i = 0; i < 2; i++)
        lanes_merge(wave->vgpr[instruction->result.index + i], halves[i], wave_exec(wave));
}

// An inactive lane gives zero.
static void gather(struct wave *wave, const struct instruction *instruction, const uint32_t *data,
                   const uint32_t *source_lanes)
{
    vector_register offered = {0}, result;
    lanes_merge(offered, data, wave_exec(wave));
    FOR_EACH_LANE(lane)
        result[lane] = offered[source_lanes[lane] % WAVE_LANES];
    lanes_merge(wave->vgpr[instruction->result.index], result, wave_exec(wave));
}

static void permute_backward(struct wave *wave, const struct instruction *instruction)
{
    const uint32_t *address = wave->vgpr[instruction->source[0].index];
    vector_register source_lanes;
    FOR_EACH_LANE(lane)
        source_lanes[lane] = (address[lane] + instruction->immediate) / sizeof(uint32_t);
    gather(wave, instruction, wave->vgpr[instruction->source[1].index], source_lanes);
}

// Of lanes that send to the same one, the highest wins. A lane that is sent nothing gets zero.
static void permute_forward(struct wave *wave, const struct instruction *instruction)
{
    const uint32_t *address = wave->vgpr[instruction->source[0].index];
    vector_register result = {0};
    for (uint64_t lanes = wave_exec(wave); lanes;) {
        unsigned lane = take_lane(&lanes);
        result[(address[lane] + instruction->immediate) / sizeof(uint32_t) % WAVE_LANES] =
            wave->vgpr[instruction->source[1].index][lane];
    }
    lanes_merge(wave->vgpr[instruction->result.index], result, wave_exec(wave));
}

// Lanes stay within their half of the wave.
static unsigned swizzle_source_lane(unsigned pattern, unsigned lane)
{
    enum {
        QUAD_MODE = 0x8000,
        ROTATE_MODE = 0xc000,
        FFT_MODE = 0xe000,
        HALF_WAVE = 32
    };
    unsigned mask = field(pattern, 4, 0), place = lane % HALF_WAVE, source;
    if (pattern >= FFT_MODE) {
        source = reverse_bits(place) >> (64 - 5) >> __builtin_popcount(mask) | (place & mask);
    } else if (pattern >= ROTATE_MODE) {
        unsigned distance = bit(pattern, 10) ? -field(pattern, 9, 5) : field(pattern, 9, 5);
        source = (place & mask) | ((place + distance) & ~mask);
    } else if (pattern >= QUAD_MODE) {
        return quad_source_lane(pattern, (int)lane);
    } else {
        source = ((place & mask) | field(pattern, 9, 5)) ^ field(pattern, 14, 10);
    }
    return lane - place + source % HALF_WAVE;
}

static void swizzle(struct wave *wave, const struct instruction *instruction)
{
    vector_register source_lanes;
    for (unsigned lane = 0; lane < WAVE_LANES; lane++)
        source_lanes[lane] = swizzle_source_lane(instruction->immediate, lane);
    gather(wave, instruction, wave->vgpr[instruction->source[0].index], source_lanes);
}

enum {
    ONE_FORM = NO_LONG_FORM | NO_SDWA_OR_DPP
};

const struct opcode cross_lane_opcodes[] = {
    {"v_nop", VOP1, 0, .execute = wave_do_nothing},
    {"v_clrexcp", VOP1, 53, .flags = NO_SDWA_OR_DPP, wave_do_nothing},
    {"v_readfirstlane_b32",
     VOP1,
     2,
     U32,
     {U32},
     SCALAR_RESULT | ONE_FORM,
     .execute = read_first_lane},
    {"v_readlane_b32", VOP3, 649, U32, {U32, U32}, SCALAR_RESULT, .execute = read_selected_lane},
    {"v_writelane_b32", VOP3, 650, U32, {U32, U32}, .execute = write_selected_lane},
    {"v_swap_b32", VOP1, 81, U32, {U32}, ONE_FORM, .execute = swap_registers},
    {"v_pk_mov_b32", VOP3P, 51, U32, {U32, U32}, PACKED, .execute = move_pair},
    {"ds_swizzle_b32", DS, 61, U32, {U32}, .execute = swizzle},
    {"ds_permute_b32", DS, 62, U32, {U32, U32}, .execute = permute_forward},
    {"ds_bpermute_b32", DS, 63, U32, {U32, U32}, .execute = permute_backward},
    {0},
};
