// Image instructions, on the images that the HSA runtime makes: one level, and no cubes.
// Every tiling mode is laid out as rows, which no program can tell, since tiled images are opaque.
#include "softgpu/shader/atomics.h"
#include "softgpu/shader/buffer_format.h"
#include "softgpu/shader/floats.h"
#include "softgpu/shader/transfer.h"

#include <limits.h>

enum {
    AXES = 3,
    SQ_RSRC_IMG_1D = 8,
    SQ_RSRC_IMG_3D = 10,
    SQ_RSRC_IMG_1D_ARRAY = 12,
    SQ_RSRC_IMG_2D_ARRAY = 13,
    IMG_NUM_FORMAT_FLOAT = 7,
    LAST_PLAIN_DATA_FORMAT = 14, // up to here they are those of buffers
    SEL_X = 4,
    SQ_TEX_WRAP = 0,
    SQ_TEX_MIRROR = 1,
    SQ_TEX_CLAMP_LAST_TEXEL = 2,
    FORCE_UNNORMALIZED = 15,
    FARTHEST_TEXEL = 1 << 30,
};

struct image {
    uint64_t base;
    uint32_t size[AXES], pitch; // in texels; the layers of an array are the axis after the last
    unsigned dimensions, coordinates, texel_size;
    struct buffer_format format;
};

// Returns false, having faulted the wave, for what is not implemented.
static bool read_resource(struct wave *wave, const struct instruction *instruction,
                          struct image *image)
{
    const uint32_t *word = &wave->sgpr[instruction->source[2].index];
    unsigned type = field(word[3], 31, 28);
    bool is_array = type == SQ_RSRC_IMG_1D_ARRAY || type == SQ_RSRC_IMG_2D_ARRAY;
    *image = (struct image){
        .base = join_dwords(word[0], field(word[1], 7, 0)) << 8,
        .size = {field(word[2], 13, 0) + 1, field(word[2], 27, 14) + 1, field(word[4], 12, 0) + 1},
        .pitch = field(word[4], 28, 13) + 1,
        .dimensions = type - (is_array ? SQ_RSRC_IMG_1D_ARRAY : SQ_RSRC_IMG_1D) + 1,
        .format = {field(word[1], 25, 20), field(word[1], 29, 26), field(word[3], 11, 0),
                   instruction->image.d16}};
    image->coordinates = image->dimensions + is_array;
    if (type == SQ_RSRC_IMG_1D_ARRAY)
        image->size[1] = image->size[2];
    if ((!is_array && (type < SQ_RSRC_IMG_1D || type > SQ_RSRC_IMG_3D)) || field(word[3], 19, 12) ||
        !image->format.data_format || image->format.data_format > LAST_PLAIN_DATA_FORMAT ||
        image->format.number_format > IMG_NUM_FORMAT_FLOAT) {
        wave_refuse(wave, instruction);
        return false;
    }
    image->texel_size = buffer_format_size(&image->format);
    return true;
}

static uint32_t address_word(const struct wave *wave, const struct instruction *instruction,
                             unsigned index, unsigned lane)
{
    unsigned first = instruction->source[0].index;
    return instruction->image.a16
               ? wave->vgpr[first + index / 2][lane] >> 16 * (index % 2) & UINT16_MAX
               : wave->vgpr[first + index][lane];
}

// Returns whether the texel is inside the image.
static bool locate(const struct image *image, const uint32_t place[AXES], uint64_t *address)
{
    for (unsigned axis = 0; axis < image->coordinates; axis++)
        if (place[axis] >= image->size[axis])
            return false;
    uint64_t row = (uint64_t)place[2] * image->size[1] + place[1];
    *address = image->base + (row * image->pitch + place[0]) * image->texel_size;
    return true;
}

// Returns the lanes that are in range.
static uint64_t locate_lanes(const struct wave *wave, const struct instruction *instruction,
                             const struct image *image, uint64_t *addresses)
{
    uint64_t in_range = 0;
    for (uint64_t lanes = wave_exec(wave); lanes;) {
        unsigned lane = take_lane(&lanes);
        uint32_t place[AXES] = {0};
        for (unsigned axis = 0; axis < image->coordinates; axis++)
            place[axis] = address_word(wave, instruction, axis, lane);
        bool has_level = !(instruction->opcode->flags & TAKES_LEVEL) ||
                         !address_word(wave, instruction, image->coordinates, lane);
        in_range |= (uint64_t)(has_level && locate(image, place, &addresses[lane])) << lane;
    }
    return in_range;
}

// The components that dmask names go to consecutive registers, or halves of them.
static void deliver(struct wave *wave, const struct instruction *instruction, unsigned lane,
                    const uint32_t values[FORMAT_COMPONENTS])
{
    uint32_t dwords[FORMAT_COMPONENTS] = {0};
    unsigned width = instruction->image.d16 ? 16 : 32, low = 0;
    for (uint64_t mask = instruction->image.dmask; mask; low += width)
        dwords[low / 32] |= (values[take_lane(&mask)] & low_bits(width)) << low % 32;
    for (unsigned i = 0; i < instruction->result.dwords; i++)
        wave->vgpr[instruction->result.index + i][lane] = dwords[i];
}

static void collect(const struct wave *wave, const struct instruction *instruction, unsigned lane,
                    uint32_t values[FORMAT_COMPONENTS])
{
    unsigned width = instruction->image.d16 ? 16 : 32, low = 0;
    for (uint64_t mask = instruction->image.dmask; mask; low += width)
        values[take_lane(&mask)] =
            wave->vgpr[instruction->source[1].index + low / 32][lane] >> low % 32 & low_bits(width);
}

static void unpack_lane(const struct image *image, vector_register *texels, unsigned lane,
                        bool in_range, uint32_t values[FORMAT_COMPONENTS])
{
    const uint32_t texel[] = {texels[0][lane], texels[1][lane], texels[2][lane], texels[3][lane]};
    buffer_format_unpack(&image->format, in_range ? texel : NULL, values);
}

static void load(struct wave *wave, const struct instruction *instruction)
{
    struct image image;
    if (!read_resource(wave, instruction, &image))
        return;
    lane_addresses addresses = {0};
    vector_register texels[FORMAT_COMPONENTS] = {0};
    uint64_t in_range = locate_lanes(wave, instruction, &image, addresses);
    transfer_lanes(wave, DEVICE_MEMORY, LOAD, texels, image.texel_size, addresses, in_range);
    for (uint64_t lanes = wave_exec(wave); lanes;) {
        unsigned lane = take_lane(&lanes);
        uint32_t values[FORMAT_COMPONENTS];
        if (instruction->opcode->flags & RAW_TEXELS) {
            for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
                values[i] = texels[i][lane];
            if (instruction->opcode->flags & SIGN_EXTENDS && image.texel_size < sizeof *values)
                values[0] = sign_extend(values[0], CHAR_BIT * image.texel_size);
        } else {
            unpack_lane(&image, texels, lane, bit(in_range, lane), values);
        }
        deliver(wave, instruction, lane, values);
    }
}

// Undoes the resource's choice of components.
static void pack(const struct image *image, const uint32_t values[FORMAT_COMPONENTS],
                 uint32_t texel[FORMAT_COMPONENTS])
{
    uint32_t components[FORMAT_COMPONENTS] = {0};
    for (unsigned i = FORMAT_COMPONENTS; i--;) {
        unsigned select = field(image->format.dst_sel, 3 * i + 2, 3 * i);
        if (select >= SEL_X)
            components[select - SEL_X] = values[i];
    }
    buffer_format_pack(&image->format, components, texel);
}

static void store(struct wave *wave, const struct instruction *instruction)
{
    struct image image;
    if (!read_resource(wave, instruction, &image))
        return;
    lane_addresses addresses = {0};
    vector_register texels[FORMAT_COMPONENTS] = {0};
    uint64_t in_range = locate_lanes(wave, instruction, &image, addresses);
    for (uint64_t lanes = in_range; lanes;) {
        unsigned lane = take_lane(&lanes);
        uint32_t values[FORMAT_COMPONENTS] = {0}, texel[FORMAT_COMPONENTS];
        collect(wave, instruction, lane, values);
        if (instruction->opcode->flags & RAW_TEXELS)
            memcpy(texel, values, sizeof texel);
        else
            pack(&image, values, texel);
        for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
            texels[i][lane] = texel[i];
    }
    transfer_lanes(wave, DEVICE_MEMORY, STORE, texels, image.texel_size, addresses, in_range);
}

// One opcode serves both widths, which dmask tells apart. A lane out of range gets zero.
static void update(struct wave *wave, const struct instruction *instruction)
{
    struct image image;
    if (!read_resource(wave, instruction, &image))
        return;
    struct opcode opcode = *instruction->opcode;
    unsigned dwords = instruction->source[1].dwords / (opcode.atomic == atomic_op_cmpswap ? 2 : 1);
    opcode.size = dwords * sizeof(uint32_t);
    if (opcode.size != image.texel_size || opcode.size > sizeof(uint64_t)) {
        wave_refuse(wave, instruction);
        return;
    }
    if (opcode.size == sizeof(uint64_t) && opcode.atomic == atomic_op_min_i32)
        opcode.atomic = atomic_op_min_i64;
    if (opcode.size == sizeof(uint64_t) && opcode.atomic == atomic_op_max_i32)
        opcode.atomic = atomic_op_max_i64;
    struct instruction sized = *instruction;
    sized.opcode = &opcode;
    sized.result.dwords = instruction->memory.glc ? dwords : 0;

    lane_addresses addresses = {0};
    uint64_t in_range = locate_lanes(wave, instruction, &image, addresses);
    if (in_range)
        transfer_atomic(wave, &sized, DEVICE_MEMORY, addresses, in_range);
    for (uint64_t lanes = wave_exec(wave) & ~in_range; lanes;) {
        unsigned lane = take_lane(&lanes);
        for (unsigned i = 0; i < sized.result.dwords; i++)
            wave->vgpr[sized.result.index + i][lane] = 0;
    }
}

static void get_size(struct wave *wave, const struct instruction *instruction)
{
    struct image image;
    if (!read_resource(wave, instruction, &image))
        return;
    const uint32_t values[] = {image.size[0], image.dimensions > 1 ? image.size[1] : 1,
                               image.size[2], 1};
    for (uint64_t lanes = wave_exec(wave); lanes;)
        deliver(wave, instruction, take_lane(&lanes), values);
}

// In the modes that clamp to the border, a texel outside stays outside.
static uint32_t wrap(int32_t texel, int32_t size, unsigned mode)
{
    int32_t in_pair = (texel % (2 * size) + 2 * size) % (2 * size);
    if (mode == SQ_TEX_WRAP)
        return in_pair % size;
    if (mode == SQ_TEX_MIRROR)
        return in_pair < size ? in_pair : 2 * size - 1 - in_pair;
    return mode == SQ_TEX_CLAMP_LAST_TEXEL ? (int32_t)confine(texel, 0, size - 1) : texel;
}

// Finds one corner of the texels around a lane's point, and returns its weight.
static double find_tap(const struct wave *wave, const struct instruction *instruction,
                       const struct image *image, unsigned lane, unsigned corner, bool is_linear,
                       uint32_t place[AXES])
{
    uint32_t controls = wave->sgpr[instruction->scalar_offset.index];
    double weight = 1;
    for (unsigned axis = 0; axis < image->coordinates; axis++) {
        uint32_t bits = address_word(wave, instruction, axis, lane);
        double at = instruction->image.a16 ? half_to_float(bits) : float_from_bits(bits);
        at = isnan(at) ? 0 : at;
        if (axis == image->dimensions) {
            place[axis] = (uint32_t)confine(roundeven(at), 0, image->size[axis] - 1);
            break;
        }
        if (!instruction->image.unorm && !bit(controls, FORCE_UNNORMALIZED))
            at *= image->size[axis];
        at = confine(at, -FARTHEST_TEXEL, FARTHEST_TEXEL) - (is_linear ? 0.5 : 0);
        if (is_linear)
            weight *= bit(corner, axis) ? at - floor(at) : 1 - (at - floor(at));
        place[axis] = wrap((int32_t)floor(at) + bit(corner, axis), (int32_t)image->size[axis],
                           field(controls, 3 * axis + 2, 3 * axis));
    }
    return weight;
}

static void sample(struct wave *wave, const struct instruction *instruction)
{
    struct image image;
    if (!read_resource(wave, instruction, &image))
        return;
    bool is_linear = bit(wave->sgpr[instruction->scalar_offset.index + 2], 20); // XY_MAG_FILTER
    image.format.half &= !is_linear;
    uint32_t values[WAVE_LANES][FORMAT_COMPONENTS] = {0};
    double sums[WAVE_LANES][FORMAT_COMPONENTS] = {0}, weights[WAVE_LANES] = {0};
    for (unsigned corner = 0; corner < (is_linear ? 1U << image.dimensions : 1); corner++) {
        lane_addresses addresses = {0};
        vector_register texels[FORMAT_COMPONENTS] = {0};
        uint64_t in_range = 0;
        for (uint64_t lanes = wave_exec(wave); lanes;) {
            unsigned lane = take_lane(&lanes);
            uint32_t place[AXES] = {0};
            weights[lane] = find_tap(wave, instruction, &image, lane, corner, is_linear, place);
            in_range |= (uint64_t)locate(&image, place, &addresses[lane]) << lane;
        }
        transfer_lanes(wave, DEVICE_MEMORY, LOAD, texels, image.texel_size, addresses, in_range);
        FOR_EACH_LANE(lane) {
            unpack_lane(&image, texels, lane, bit(in_range, lane), values[lane]);
            for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
                sums[lane][i] += weights[lane] * float_from_bits(values[lane][i]);
        }
    }
    for (uint64_t lanes = wave_exec(wave); lanes;) {
        unsigned lane = take_lane(&lanes);
        for (unsigned i = 0; is_linear && i < FORMAT_COMPONENTS; i++)
            values[lane][i] = instruction->image.d16 ? half_from_double(sums[lane][i])
                                                     : float_bits((float)sums[lane][i]);
        deliver(wave, instruction, lane, values[lane]);
    }
}

// clang-format off
#define IMAGE_LOAD(number, suffix, flags) \
    {"image_load" #suffix, MIMG, number, U32, {U32, NONE, B256}, flags, .execute = load}
#define IMAGE_STORE(number, suffix, flags) \
    {"image_store" #suffix, MIMG, number, NONE, {U32, U32, B256}, flags, .execute = store}
#define IMAGE_ATOMIC(number, suffix, operation) \
    {"image_atomic_" #suffix, MIMG, number, U32, {U32, U32, B256}, .execute = update, \
     .atomic = atomic_op_##operation}

// dmask gives the number of data registers.
const struct opcode image_opcodes[] = {
    IMAGE_LOAD(0, , 0),
    IMAGE_LOAD(1, _mip, TAKES_LEVEL),
    IMAGE_LOAD(2, _pck, RAW_TEXELS),
    IMAGE_LOAD(3, _pck_sgn, RAW_TEXELS | SIGN_EXTENDS),
    IMAGE_LOAD(4, _mip_pck, TAKES_LEVEL | RAW_TEXELS),
    IMAGE_LOAD(5, _mip_pck_sgn, TAKES_LEVEL | RAW_TEXELS | SIGN_EXTENDS),
    IMAGE_STORE(8, , 0),
    IMAGE_STORE(9, _mip, TAKES_LEVEL),
    IMAGE_STORE(10, _pck, RAW_TEXELS),
    IMAGE_STORE(11, _mip_pck, TAKES_LEVEL | RAW_TEXELS),
    {"image_get_resinfo", MIMG, 14, U32, {U32, NONE, B256}, .execute = get_size},
    IMAGE_ATOMIC(16, swap, swap),
    IMAGE_ATOMIC(17, cmpswap, cmpswap),
    IMAGE_ATOMIC(18, add, add),
    IMAGE_ATOMIC(19, sub, sub),
    IMAGE_ATOMIC(20, smin, min_i32),
    IMAGE_ATOMIC(21, umin, umin),
    IMAGE_ATOMIC(22, smax, max_i32),
    IMAGE_ATOMIC(23, umax, umax),
    IMAGE_ATOMIC(24, and, and),
    IMAGE_ATOMIC(25, or, or),
    IMAGE_ATOMIC(26, xor, xor),
    IMAGE_ATOMIC(27, inc, inc),
    IMAGE_ATOMIC(28, dec, dec),
    {"image_sample", MIMG, 32, U32, {U32, NONE, B256}, SAMPLES, .execute = sample},
    {0},
};
// clang-format on
