// Matrix fused multiply-add (MFMA). The whole wave holds each matrix, so these instructions ignore
// EXEC. They always round to nearest.
#include "softgpu/shader/vector_alu.h"

// The analyzer does not see that a store of a whole chunk sets each of its lanes, nor that a
// shape's items fill all lanes.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)

enum {
    MAX_SIDE = 32,
    MAX_ITEMS_PER_LANE = 4, // of A or B
    LANE_GROUP = 16,
    MODE_KEEPS_F32_INPUTS = 4, // a bit of MODE
};

// The values of BLGP: which lanes of B the lanes read.
enum {
    BLGP_OWN,
    BLGP_LOW_HALF,
    BLGP_HIGH_HALF,
    BLGP_ROTATE,
    BLGP_FIRST_GROUP, // the other three groups follow
};

// A by columns, or B by rows. Step k begins at k * blocks * side, and has `side` items for each
// block. A double holds every type exactly.
typedef double matrix_factor[WAVE_LANES * MAX_ITEMS_PER_LANE];

// In each run of 2 ** CBSZ blocks, all take A from the one that ABID names. What lies beyond the
// run or the instruction's blocks is undefined, and wraps around here.
static unsigned lane_of_a(const struct instruction *instruction, unsigned lane)
{
    const struct matrix_shape *shape = &instruction->opcode->matrix;
    unsigned run = low_bits(instruction->matrix.cbsz) & (shape->blocks - 1);
    return (lane & ~(run * shape->side)) | (instruction->matrix.abid & run) * shape->side;
}

static unsigned lane_of_b(const struct instruction *instruction, unsigned lane)
{
    unsigned pattern = instruction->matrix.blgp;
    switch (pattern) {
    case BLGP_OWN:
        return lane;
    case BLGP_LOW_HALF:
    case BLGP_HIGH_HALF:
        return lane % (WAVE_LANES / 2) + (pattern - BLGP_LOW_HALF) * (WAVE_LANES / 2);
    case BLGP_ROTATE:
        return (lane + LANE_GROUP) % WAVE_LANES;
    default:
        return lane % LANE_GROUP + (pattern - BLGP_FIRST_GROUP) * LANE_GROUP;
    }
}

// Denormal 16-bit inputs are zero in every mode, and MODE decides for single precision.
static double read_item(const uint32_t *registers, unsigned lane, unsigned item,
                        enum matrix_input input, uint32_t mode)
{
    if (input == MATRIX_I8)
        return (double)sign_extend(registers[lane] >> item * 8, 8);
    uint32_t half = registers[item / 2 * WAVE_LANES + lane] >> item % 2 * 16;
    switch (input) {
    case MATRIX_F16:
        return half_to_float(flush_half(half));
    case MATRIX_BF16:
        return flush_float(float_from_bits(half << 16));
    case MATRIX_F32:
        return bit(mode, MODE_KEEPS_F32_INPUTS) ? read_F32(registers, lane)
                                                : flush_float(read_F32(registers, lane));
    default:
        return read_F64(registers, lane);
    }
}

// The first blocks * side lanes have the first steps, as many as a lane holds, and so on.
static void read_factor(const struct wave *wave, const struct instruction *instruction,
                        unsigned source, matrix_factor factor)
{
    const struct matrix_shape *shape = &instruction->opcode->matrix;
    const uint32_t *registers = wave->vgpr[instruction->source[source].index];
    unsigned width = shape->blocks * shape->side, items = width * shape->depth / WAVE_LANES;
    for (unsigned lane = 0; lane < WAVE_LANES; lane++) {
        unsigned from = source ? lane_of_b(instruction, lane) : lane_of_a(instruction, lane);
        for (unsigned item = 0; item < items; item++)
            factor[(lane / width * items + item) * width + lane % width] =
                read_item(registers, from, item, shape->input, wave->mode);
    }
}

// A row of C or D lies in neighbouring lanes of one register, or of a pair. Returns the place of
// its first item, in dwords from the first lane of the first register.
//
// Rows come in bands, of one for 64-bit items and else four, that go down the registers. Bands lie
// side by side until the lanes are full: those of the first block first, unless all blocks fit.
static unsigned row_place(const struct matrix_shape *shape, unsigned block, unsigned row)
{
    unsigned dwords = shape->input == MATRIX_F64 ? 2 : 1;
    unsigned height = shape->input == MATRIX_F64 ? 1 : 4;
    unsigned bands = shape->side / height, abreast = WAVE_LANES / shape->side;
    unsigned band = bands * shape->blocks == abreast ? row / height * shape->blocks + block
                                                     : block * bands + row / height;
    return (band / abreast * height + row % height) * dwords * WAVE_LANES +
           band % abreast * shape->side;
}

// One row of A and the block of B that it multiplies.
struct row_product {
    const double *a, *b;
    unsigned side, depth, stride;
};

static void accumulate_f32(struct row_product product, uint32_t *row)
{
    for (size_t k = 0; k < product.depth; k++)
        for (size_t j = 0; j < product.side; j++)
            row[j] = float_bits(fmaf((float)product.a[k * product.stride],
                                     (float)product.b[k * product.stride + j], read_F32(row, j)));
}

static void accumulate_f64(struct row_product product, uint32_t *row)
{
    for (size_t j = 0; j < product.side; j++) {
        double sum = read_F64(row, j);
        for (size_t k = 0; k < product.depth; k++)
            sum = fma(product.a[k * product.stride], product.b[k * product.stride + j], sum);
        row[j] = double_bits(sum);
        row[WAVE_LANES + j] = double_bits(sum) >> 32;
    }
}

// Products of 8- and 16-bit items are exact. Integer sums wrap, and denormal ones are zero.
static void accumulate_narrow(struct row_product product, uint32_t *row, bool is_integer)
{
    double sums[MAX_SIDE];
    for (size_t j = 0; j < product.side; j++)
        sums[j] = is_integer ? 0 : flush_float(read_F32(row, j));
    for (size_t k = 0; k < product.depth; k++)
        for (size_t j = 0; j < product.side; j++)
            sums[j] += product.a[k * product.stride] * product.b[k * product.stride + j];
    for (size_t j = 0; j < product.side; j++)
        row[j] = is_integer ? row[j] + (int32_t)sums[j] : float_bits(flush_float((float)sums[j]));
}

// A constant stands for every item of C.
static void copy_addend(struct wave *wave, const struct instruction *instruction)
{
    const struct operand *addend = &instruction->source[2], *result = &instruction->result;
    if (addend->kind == OPERAND_VECTOR) {
        memmove(wave->vgpr[result->index], wave->vgpr[addend->index],
                result->dwords * sizeof(vector_register));
        return;
    }
    uint64_t value = wave_read_scalar(wave, addend);
    for (unsigned i = 0; i < result->dwords; i++)
        lanes_fill(wave->vgpr[result->index + i], value >> 32 * (i % addend->dwords));
}

static void multiply(struct wave *wave, const struct instruction *instruction)
{
    const struct matrix_shape *shape = &instruction->opcode->matrix;
    matrix_factor a, b;
    read_factor(wave, instruction, 0, a);
    read_factor(wave, instruction, 1, b);
    copy_addend(wave, instruction);
    uint32_t *result = wave->vgpr[instruction->result.index];
    for (size_t block = 0; block < shape->blocks; block++) {
        for (size_t i = 0; i < shape->side; i++) {
            struct row_product product = {&a[block * shape->side + i], &b[block * shape->side],
                                          shape->side, shape->depth, shape->blocks * shape->side};
            uint32_t *row = result + row_place(shape, block, i);
            if (shape->input == MATRIX_F64)
                accumulate_f64(product, row);
            else if (shape->input == MATRIX_F32)
                accumulate_f32(product, row);
            else
                accumulate_narrow(product, row, shape->input == MATRIX_I8);
        }
    }
}
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.CallAndMessage)

// clang-format off
#define MFMA(number, name, side, depth, blocks, input, cycles, factor, sum) \
    {#name, VOP3P, number, sum, {factor, factor, sum}, 0, multiply,         \
     .matrix = {side, depth, blocks, MATRIX_##input, cycles}}

const struct opcode matrix_opcodes[] = {
    MFMA(64,  v_mfma_f32_32x32x1f32,      32, 1,  2,  F32,  64, U32, B1024),
    MFMA(65,  v_mfma_f32_16x16x1f32,      16, 1,  4,  F32,  32, U32, B512),
    MFMA(66,  v_mfma_f32_4x4x1f32,        4,  1,  16, F32,  8,  U32, B128),
    MFMA(68,  v_mfma_f32_32x32x2f32,      32, 2,  1,  F32,  64, U32, B512),
    MFMA(69,  v_mfma_f32_16x16x4f32,      16, 4,  1,  F32,  32, U32, B128),
    MFMA(72,  v_mfma_f32_32x32x4f16,      32, 4,  2,  F16,  64, U64, B1024),
    MFMA(73,  v_mfma_f32_16x16x4f16,      16, 4,  4,  F16,  32, U64, B512),
    MFMA(74,  v_mfma_f32_4x4x4f16,        4,  4,  16, F16,  8,  U64, B128),
    MFMA(76,  v_mfma_f32_32x32x8f16,      32, 8,  1,  F16,  64, U64, B512),
    MFMA(77,  v_mfma_f32_16x16x16f16,     16, 16, 1,  F16,  32, U64, B128),
    MFMA(80,  v_mfma_i32_32x32x4i8,       32, 4,  2,  I8,   64, U32, B1024),
    MFMA(81,  v_mfma_i32_16x16x4i8,       16, 4,  4,  I8,   32, U32, B512),
    MFMA(82,  v_mfma_i32_4x4x4i8,         4,  4,  16, I8,   8,  U32, B128),
    MFMA(84,  v_mfma_i32_32x32x8i8,       32, 8,  1,  I8,   64, U32, B512),
    MFMA(85,  v_mfma_i32_16x16x16i8,      16, 16, 1,  I8,   32, U32, B128),
    MFMA(99,  v_mfma_f32_32x32x4bf16_1k,  32, 4,  2,  BF16, 64, U64, B1024),
    MFMA(100, v_mfma_f32_16x16x4bf16_1k,  16, 4,  4,  BF16, 32, U64, B512),
    MFMA(101, v_mfma_f32_4x4x4bf16_1k,    4,  4,  16, BF16, 8,  U64, B128),
    MFMA(102, v_mfma_f32_32x32x8bf16_1k,  32, 8,  1,  BF16, 64, U64, B512),
    MFMA(103, v_mfma_f32_16x16x16bf16_1k, 16, 16, 1,  BF16, 32, U64, B128),
    MFMA(104, v_mfma_f32_32x32x2bf16,     32, 2,  2,  BF16, 64, U32, B1024),
    MFMA(105, v_mfma_f32_16x16x2bf16,     16, 2,  4,  BF16, 32, U32, B512),
    MFMA(107, v_mfma_f32_4x4x2bf16,       4,  2,  16, BF16, 8,  U32, B128),
    MFMA(108, v_mfma_f32_32x32x4bf16,     32, 4,  1,  BF16, 64, U32, B512),
    MFMA(109, v_mfma_f32_16x16x8bf16,     16, 8,  1,  BF16, 32, U32, B128),
    MFMA(110, v_mfma_f64_16x16x4f64,      16, 4,  1,  F64,  32, U64, B256),
    MFMA(111, v_mfma_f64_4x4x4f64,        4,  4,  4,  F64,  16, U64, U64),
    {0},
};
// clang-format on
