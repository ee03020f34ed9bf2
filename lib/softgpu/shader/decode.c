// From instruction words to a struct instruction. Field positions are those of the chapter
// "Microcode Formats" in the CDNA2 ISA manual, counted across both words.
#include "softgpu/shader/dpp.h"
#include "softgpu/shader/floats.h"
#include "softgpu/shader/wave.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#if defined SHADER_HAS_AVX2_BUILD && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
// Unlike the compiler's answer, the C library's obeys GLIBC_TUNABLES.
#define HOST_HAS(feature, name) CPU_FEATURE_ACTIVE(feature)
#else
#define HOST_HAS(feature, name) __builtin_cpu_supports(name)
#endif

// Source operand numbers beyond those of registers.
enum {
    SRC_RESERVED_REGISTER = 125,
    SRC_ZERO = 128,
    SRC_LAST_POSITIVE = 192,
    SRC_LAST_NEGATIVE = 208,
    SRC_FIRST_FLOAT = 240,
    SRC_LAST_FLOAT = 248,
    SRC_SDWA = 249,
    SRC_DPP = 250,
    SRC_LITERAL = 255,
    SRC_FIRST_VGPR = 256,
};

enum {
    MAX_OPCODES = 1024,
    VOP3_FIRST_VOP2 = 256,
    VOP3_FIRST_VOP1 = 320,
    SADDR_OFF = 0x7f,
    SDWA_DWORD = 6,
};

static const struct opcode *opcodes[ENCODING_COUNT][MAX_OPCODES];

static const struct opcode *const *instruction_set_for_host(void)
{
#ifdef SHADER_HAS_AVX2_BUILD
    extern const struct opcode *const instruction_set_avx2[];
    if (HOST_HAS(AVX2, "avx2") && HOST_HAS(FMA, "fma") && HOST_HAS(BMI1, "bmi") &&
        HOST_HAS(BMI2, "bmi2"))
        return instruction_set_avx2;
#endif
    return instruction_set;
}

static void index_opcodes(void)
{
    for (const struct opcode *const *family = instruction_set_for_host(); *family; family++) {
        for (const struct opcode *opcode = *family; opcode->name; opcode++) {
            opcodes[opcode->encoding][opcode->number] = opcode;
            if (opcode->flags & NO_LONG_FORM)
                continue;
            if (opcode->encoding == VOPC)
                opcodes[VOP3][opcode->number] = opcode;
            else if (opcode->encoding == VOP2)
                opcodes[VOP3][VOP3_FIRST_VOP2 + opcode->number] = opcode;
            else if (opcode->encoding == VOP1)
                opcodes[VOP3][VOP3_FIRST_VOP1 + opcode->number] = opcode;
        }
    }
}

struct decoder {
    struct instruction *out;
    const struct opcode *opcode;
    uint64_t words;
    bool allows_literal, invalid;
};

static struct operand constant(uint64_t value, enum operand_type type)
{
    if (type == NONE)
        return (struct operand){0};
    return (struct operand){
        .kind = OPERAND_CONSTANT, .constant = value, .dwords = operand_dwords(type)};
}

static struct operand scalar(struct decoder *decoder, unsigned index, enum operand_type type)
{
    if (type == NONE)
        return (struct operand){0};
    unsigned dwords = operand_dwords(type);
    decoder->invalid |= index + dwords > SCALAR_REGISTERS || index == SRC_RESERVED_REGISTER;
    return (struct operand){.kind = OPERAND_SCALAR, .index = index, .dwords = dwords};
}

static struct operand vector(struct decoder *decoder, unsigned index, enum operand_type type,
                             bool accumulation)
{
    if (type == NONE)
        return (struct operand){0};
    unsigned dwords = operand_dwords(type);
    decoder->invalid |= index + dwords > FIRST_AGPR;
    return (struct operand){
        .kind = OPERAND_VECTOR, .index = index + (accumulation ? FIRST_AGPR : 0), .dwords = dwords};
}

static struct operand literal(struct decoder *decoder, enum operand_type type)
{
    decoder->invalid |= !decoder->allows_literal;
    decoder->out->size = INSTRUCTION_MAX_SIZE;
    uint64_t value = field(decoder->words, 63, 32);
    if (type == F64)
        value <<= 32;
    else if (type == I64)
        value = sign_extend(value, 32);
    return constant(value, type);
}

static uint64_t inline_float(unsigned number, enum operand_type type)
{
    // The last is 1 / (2 pi), which the hardware holds one place below the nearest double.
    static const double values[] = {0.5, -0.5, 1, -1, 2, -2, 4, -4, 0x1.45f306dc9c882p-3};
    double value = values[number - SRC_FIRST_FLOAT];
    if (type == F16 || type == F16X2)
        return half_from_double(value);
    return operand_dwords(type) == 2 ? double_bits(value) : float_bits((float)value);
}

static struct operand source(struct decoder *decoder, unsigned number, enum operand_type type)
{
    if (type == NONE)
        return (struct operand){0};
    if (number >= SRC_FIRST_VGPR) {
        decoder->invalid |= type == MASK;
        return vector(decoder, number - SRC_FIRST_VGPR, type, decoder->opcode->flags & READS_AGPR);
    }
    decoder->invalid |= operand_dwords(type) > 2;
    if (number < SCALAR_REGISTERS)
        return scalar(decoder, number, type);
    if (number <= SRC_LAST_POSITIVE)
        return constant(number - SRC_ZERO, type);
    if (number <= SRC_LAST_NEGATIVE)
        return constant(-(uint64_t)(number - SRC_LAST_POSITIVE), type);
    if (number >= SRC_FIRST_FLOAT && number <= SRC_LAST_FLOAT)
        return constant(inline_float(number, type), type);
    if (number == SRC_LITERAL)
        return literal(decoder, type);
    decoder->invalid |= !(number >= SRC_SHARED_BASE && number <= SRC_POPS_EXITING_WAVE_ID) &&
                        !(number >= SRC_VCCZ && number <= SRC_SCC);
    return (struct operand){.kind = OPERAND_STATE, .index = number, .dwords = operand_dwords(type)};
}

static void decode_sop(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    out->result = scalar(decoder, field(decoder->words, 22, 16), opcode->result);
    out->source[0] = source(decoder, field(decoder->words, 7, 0), opcode->source[0]);
    out->source[1] = source(decoder, field(decoder->words, 15, 8), opcode->source[1]);
    out->immediate = field(decoder->words, 15, 8); // s_set_gpr_idx_on's second operand
}

// The register field serves as destination and first source, and simm16 as the second source.
static void decode_sopk(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    unsigned index = field(decoder->words, 22, 16);
    out->immediate = (int16_t)decoder->words;
    out->result = scalar(decoder, index, opcode->result);
    out->source[0] = opcode->flags & LITERAL_LAST ? literal(decoder, opcode->source[0])
                                                  : scalar(decoder, index, opcode->source[0]);
    out->source[1] = constant(opcode->source[1] == U32 ? (uint16_t)out->immediate : out->immediate,
                              opcode->source[1]);
}

static void decode_sopp(struct decoder *decoder)
{
    decoder->out->immediate = (int16_t)decoder->words;
}

static void decode_smem(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    out->memory.glc = bit(words, 16);
    if (!opcode->atomic || out->memory.glc)
        out->result = scalar(decoder, field(words, 12, 6), opcode->result);
    out->source[1] = scalar(decoder, field(words, 12, 6), opcode->source[1]);
    out->source[2] = scalar(decoder, 2 * field(words, 5, 0), opcode->source[2]);
    if (opcode->source[2] == NONE)
        return;
    bool has_immediate = bit(words, 17), has_soffset = bit(words, 14);
    if (has_immediate)
        out->immediate = sign_extend(field(words, 52, 32), 21);
    if (has_soffset)
        out->scalar_offset = scalar(decoder, field(words, 63, 57), U32);
    else if (!has_immediate)
        out->scalar_offset = scalar(decoder, field(words, 38, 32), U32);
}

// `mask` is where a comparison or a carry goes.
static void decode_vector_results(struct decoder *decoder, unsigned index, unsigned mask)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    if (opcode->result == MASK || opcode->flags & WRITES_MASK)
        out->mask_result = scalar(decoder, mask, MASK);
    if (opcode->flags & SCALAR_RESULT)
        out->result = scalar(decoder, index, opcode->result);
    else if (opcode->result != MASK)
        out->result = vector(decoder, index, opcode->result, opcode->flags & WRITES_AGPR);
    if (opcode->flags & ACCUMULATES)
        out->source[2] = out->result;
    if (opcode->flags & SELECTS_HALVES && is_16_bit(opcode->result)) {
        out->result.part = WORD_0;
        out->unused_bits = UNUSED_PRESERVE;
    }
}

static uint8_t sdwa_part(struct decoder *decoder, unsigned select)
{
    decoder->invalid |= select > SDWA_DWORD;
    return select >= SDWA_DWORD ? WHOLE_REGISTER : BYTE_0 + select;
}

// `controls` is the byte of the SDWA word that describes this source.
static struct operand sdwa_source(struct decoder *decoder, unsigned index, unsigned controls,
                                  enum operand_type type)
{
    if (type == NONE)
        return (struct operand){0};
    decoder->invalid |= operand_dwords(type) != 1;
    struct operand operand =
        source(decoder, bit(controls, 7) ? index : SRC_FIRST_VGPR + index, type);
    operand.part = sdwa_part(decoder, field(controls, 2, 0));
    operand.sign_extend = bit(controls, 3);
    operand.negate = bit(controls, 4);
    operand.absolute = bit(controls, 5);
    return operand;
}

static void decode_sdwa(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    out->source[0] =
        sdwa_source(decoder, field(words, 39, 32), field(words, 55, 48), opcode->source[0]);
    out->source[1] =
        sdwa_source(decoder, field(words, 16, 9), field(words, 63, 56), opcode->source[1]);
    if (opcode->encoding == VOPC) {
        if (bit(words, 47))
            out->mask_result = scalar(decoder, field(words, 46, 40), MASK);
        return;
    }
    out->result.part = sdwa_part(decoder, field(words, 42, 40));
    out->unused_bits = field(words, 44, 43);
    out->clamp = bit(words, 45);
    out->omod = field(words, 47, 46);
    decoder->invalid |= out->result.dwords > 1 || out->unused_bits > UNUSED_PRESERVE;
}

static void decode_dpp(struct decoder *decoder)
{
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    out->source[0] = vector(decoder, field(words, 39, 32), decoder->opcode->source[0], false);
    out->source[0].negate = bit(words, 52);
    out->source[0].absolute = bit(words, 53);
    out->source[1].negate = bit(words, 54);
    out->source[1].absolute = bit(words, 55);
    out->dpp = (struct dpp_modifiers){
        .present = true,
        .control = field(words, 48, 40),
        .bound_ctrl = bit(words, 51),
        .bank_mask = field(words, 59, 56),
        .row_mask = field(words, 63, 60),
    };
    decoder->invalid |= dpp_source_lane(out->dpp.control, 0) == DPP_RESERVED;
}

// VOP1, VOP2 and VOPC.
static void decode_vop(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    unsigned first = field(decoder->words, 8, 0), second = field(decoder->words, 16, 9);
    decode_vector_results(decoder, field(decoder->words, 24, 17), VCC);
    out->source[1] = vector(decoder, second, opcode->source[1], false);
    if (opcode->source[2] == MASK) {
        out->source[2] = scalar(decoder, VCC, MASK);
    } else if (opcode->flags & LITERAL_LAST) {
        out->source[2] = literal(decoder, opcode->source[2]);
    } else if (opcode->flags & LITERAL_SECOND) {
        out->source[2] = out->source[1];
        out->source[1] = literal(decoder, opcode->source[1]);
    }

    if (first != SRC_SDWA && first != SRC_DPP) {
        out->source[0] = source(decoder, first, opcode->source[0]);
        return;
    }
    out->size = INSTRUCTION_MAX_SIZE;
    decoder->allows_literal = false;
    decoder->invalid |= opcode->flags & (NO_SDWA_OR_DPP | LITERAL_SECOND | LITERAL_LAST);
    if (first == SRC_SDWA)
        decode_sdwa(decoder);
    else
        decode_dpp(decoder);
}

static void decode_long_sources(struct decoder *decoder)
{
    enum {
        SOURCE_BITS = 9
    };
    for (unsigned i = 0; i < 3; i++) {
        unsigned low = 32 + SOURCE_BITS * i;
        decoder->out->source[i] = source(decoder, field(decoder->words, low + SOURCE_BITS - 1, low),
                                         decoder->opcode->source[i]);
    }
}

static void decode_vop3(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    // In VOP3B, a scalar destination takes the place of abs and op_sel.
    bool is_vop3b = opcode->flags & WRITES_MASK;
    unsigned absolute = is_vop3b ? 0 : field(words, 10, 8);
    unsigned op_sel = opcode->flags & SELECTS_HALVES ? field(words, 14, 11) : 0;

    decode_long_sources(decoder);
    decode_vector_results(decoder, field(words, 7, 0),
                          is_vop3b ? field(words, 14, 8) : field(words, 7, 0));
    for (unsigned i = 0; i < 3; i++) {
        out->source[i].absolute = bit(absolute, i);
        out->source[i].negate = bit(words, 61 + i);
        if (bit(op_sel, i) && is_16_bit(opcode->source[i]))
            out->source[i].part = WORD_1;
    }
    if (bit(op_sel, 3) && is_16_bit(opcode->result))
        out->result.part = WORD_1;
    out->clamp = bit(words, 15);
    out->omod = field(words, 60, 59);
}

static struct operand matrix_source(struct decoder *decoder, unsigned number,
                                    enum operand_type type, bool accumulation)
{
    decoder->invalid |= number < SRC_FIRST_VGPR;
    return vector(decoder, number % SRC_FIRST_VGPR, type, accumulation);
}

// VOP3P-MAI. C may be a constant, and otherwise is in the same kind of register as D.
static void decode_matrix(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    bool is_double = opcode->matrix.input == MATRIX_F64;
    unsigned addend = field(words, 58, 50);
    out->result = vector(decoder, field(words, 7, 0), opcode->result, bit(words, 15));
    out->source[0] =
        matrix_source(decoder, field(words, 40, 32), opcode->source[0], bit(words, 59));
    out->source[1] =
        matrix_source(decoder, field(words, 49, 41), opcode->source[1], bit(words, 60));
    out->source[2] = addend >= SRC_ZERO && addend < SRC_FIRST_VGPR
                         ? source(decoder, addend, is_double ? F64 : F32)
                         : matrix_source(decoder, addend, opcode->source[2], bit(words, 15));
    if (!is_double)
        out->matrix = (struct matrix_modifiers){.cbsz = field(words, 10, 8),
                                                .abid = field(words, 14, 11),
                                                .blgp = field(words, 63, 61)};
}

static void decode_vop3p(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    if (is_matrix(opcode)) {
        decode_matrix(decoder);
        return;
    }
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    decode_long_sources(decoder);
    decode_vector_results(decoder, field(words, 7, 0), 0);
    out->clamp = bit(words, 15);
    out->packed = (struct packed_modifiers){
        .op_sel = field(words, 13, 11),
        .op_sel_hi = field(words, 60, 59) | bit(words, 14) << 2,
        .neg = field(words, 63, 61),
        .neg_hi = field(words, 10, 8),
    };
    if (!(opcode->flags & PACKED) || is_16_bit(opcode->result))
        return;
    // The halves are registers of a pair.
    struct operand *operands[] = {&out->result, &out->source[0], &out->source[1], &out->source[2]};
    for (unsigned i = 0; i < 4; i++) {
        struct operand *operand = operands[i];
        operand->dwords *= 2;
        decoder->invalid |=
            operand->index + 1 == (operand->kind == OPERAND_VECTOR ? FIRST_AGPR : SCALAR_REGISTERS);
    }
}

static void decode_ds(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    bool accumulation = bit(words, 25);
    out->immediate = field(words, 15, 0);
    out->memory.gds = bit(words, 16);
    out->source[0] = vector(decoder, field(words, 39, 32), opcode->source[0],
                            accumulation && opcode->flags & READS_AGPR);
    out->source[1] = vector(decoder, field(words, 47, 40), opcode->source[1], accumulation);
    out->source[2] = vector(decoder, field(words, 55, 48), opcode->source[2], accumulation);
    out->result = vector(decoder, field(words, 63, 56), opcode->result, accumulation);
}

// FLAT, GLOBAL and SCRATCH.
static void decode_flat(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    bool accumulation = bit(words, 55), is_scratch = opcode->encoding == SCRATCH;
    out->memory.lds = bit(words, 13);
    out->memory.glc = bit(words, 16);
    out->immediate =
        opcode->encoding == FLAT ? field(words, 11, 0) : sign_extend(field(words, 12, 0), 13);

    enum operand_type address = is_scratch ? U32 : U64;
    unsigned saddr = field(words, 54, 48);
    if (opcode->encoding != FLAT && saddr != SADDR_OFF) {
        out->source[2] = scalar(decoder, saddr, address);
        address = is_scratch ? NONE : U32;
    }
    out->source[0] = vector(decoder, field(words, 39, 32), address, false);
    out->source[1] = vector(decoder, field(words, 47, 40), opcode->source[1], accumulation);
    if (!opcode->atomic || out->memory.glc)
        out->result = vector(decoder, field(words, 63, 56), opcode->result, accumulation);
}

// MUBUF and MTBUF.
static void decode_buffer(struct decoder *decoder)
{
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    if (opcode->source[2] == NONE)
        return;
    struct memory_modifiers *memory = &out->memory;
    out->immediate = field(words, 11, 0);
    memory->offen = bit(words, 12);
    memory->idxen = bit(words, 13);
    memory->glc = bit(words, 14);
    if (opcode->encoding == MTBUF) {
        memory->data_format = field(words, 22, 19);
        memory->number_format = field(words, 25, 23);
    } else {
        memory->lds = bit(words, 16);
    }

    static const enum operand_type address[] = {NONE, U32, U64};
    bool accumulation = bit(words, 55);
    out->source[0] =
        vector(decoder, field(words, 39, 32), address[memory->offen + memory->idxen], false);
    out->source[1] = vector(decoder, field(words, 47, 40), opcode->source[1], accumulation);
    out->source[2] = scalar(decoder, 4 * field(words, 52, 48), opcode->source[2]);
    out->scalar_offset = source(decoder, field(words, 63, 56), U32);
    if (!opcode->atomic || memory->glc)
        out->result = vector(decoder, field(words, 47, 40), opcode->result, accumulation);
}

// The resource says how many coordinates there are. Registers beyond the last are AGPRs.
static void decode_image(struct decoder *decoder)
{
    static const enum operand_type by_dwords[] = {U32, U32, U64, B96, B128};
    const struct opcode *opcode = decoder->opcode;
    struct instruction *out = decoder->out;
    uint64_t words = decoder->words;
    out->image = (struct image_modifiers){field(words, 11, 8), bit(words, 12), bit(words, 15),
                                          bit(words, 63)};
    unsigned components = __builtin_popcount(out->image.dmask);
    struct operand data =
        vector(decoder, field(words, 47, 40),
               by_dwords[out->image.d16 ? (components + 1) / 2 : components], bit(words, 16));
    out->memory.glc = bit(words, 13);
    if (opcode->source[1] != NONE)
        out->source[1] = data;
    if (opcode->result != NONE && (!opcode->atomic || out->memory.glc))
        out->result = data;
    out->source[0] = vector(decoder, field(words, 39, 32), opcode->source[0], false);
    out->source[2] = scalar(decoder, 4 * field(words, 52, 48), opcode->source[2]);
    if (opcode->flags & SAMPLES)
        out->scalar_offset = scalar(decoder, 4 * field(words, 57, 53), B128);
}

// The first whose bits match the first word is the one.
static const struct format {
    uint32_t mask, bits;
    enum encoding encoding;
    uint8_t opcode_high, opcode_low, size;
    void (*decode)(struct decoder *decoder);
} formats[] = {
    {0xff800000, 0xbf800000, SOPP, 22, 16, 4, decode_sopp},
    {0xff800000, 0xbf000000, SOPC, 22, 16, 4, decode_sop},
    {0xff800000, 0xbe800000, SOP1, 15, 8, 4, decode_sop},
    {0xf0000000, 0xb0000000, SOPK, 27, 23, 4, decode_sopk},
    {0xc0000000, 0x80000000, SOP2, 29, 23, 4, decode_sop},
    {0xfe000000, 0x7e000000, VOP1, 16, 9, 4, decode_vop},
    {0xfe000000, 0x7c000000, VOPC, 24, 17, 4, decode_vop},
    {0x80000000, 0x00000000, VOP2, 30, 25, 4, decode_vop},
    {0xfc000000, 0xc0000000, SMEM, 25, 18, 8, decode_smem},
    {0xff800000, 0xd3800000, VOP3P, 22, 16, 8, decode_vop3p},
    {0xfc000000, 0xd0000000, VOP3, 25, 16, 8, decode_vop3},
    {0xfc000000, 0xd8000000, DS, 24, 17, 8, decode_ds},
    {0xfc00c000, 0xdc000000, FLAT, 24, 18, 8, decode_flat},
    {0xfc00c000, 0xdc004000, SCRATCH, 24, 18, 8, decode_flat},
    {0xfc00c000, 0xdc008000, GLOBAL, 24, 18, 8, decode_flat},
    {0xfc000000, 0xe0000000, MUBUF, 24, 18, 8, decode_buffer},
    {0xfc000000, 0xe8000000, MTBUF, 18, 15, 8, decode_buffer},
    {0xfc000000, 0xf0000000, MIMG, 24, 18, 8, decode_image},
    {0},
};

static uint32_t mode_bits_of(enum operand_type type)
{
    if (type == F32)
        return MODE_ROUND_32 | MODE_DENORM_32;
    return is_float(type) || type == F16X2 ? MODE_ROUND_16_64 | MODE_DENORM_16_64 : 0;
}

static bool is_modified(const struct operand *operand)
{
    return operand->part != WHOLE_REGISTER || operand->absolute || operand->negate;
}

// Works out when a vector ALU instruction can take the short way.
static void note_modifiers(struct instruction *out)
{
    const struct opcode *opcode = out->opcode;
    out->modified = out->clamp || out->omod || out->dpp.present || is_modified(&out->result) ||
                    opcode->flags & (FLUSHES | TRUNCATES);
    out->mode_bits = MODE_GPR_IDX_EN | mode_bits_of(opcode->result);
    for (unsigned i = 0; i < 3; i++) {
        out->modified |= is_modified(&out->source[i]);
        out->mode_bits |= mode_bits_of(opcode->source[i]);
    }
}

void instruction_decode(struct instruction *instruction, uint64_t words)
{
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_opcodes);

    *instruction = (struct instruction){.execute = wave_refuse, .size = 4, .words = words};
    const struct format *format = formats;
    while ((words & format->mask) != format->bits)
        format++;
    if (!format->decode)
        return;
    instruction->size = format->size;
    struct decoder decoder = {
        .out = instruction,
        .opcode = opcodes[format->encoding][field(words, format->opcode_high, format->opcode_low)],
        .words = words,
        .allows_literal = format->size < INSTRUCTION_MAX_SIZE,
    };
    if (!decoder.opcode)
        return;
    format->decode(&decoder);
    if (decoder.invalid)
        return;
    instruction->opcode = decoder.opcode;
    note_modifiers(instruction);
    if (decoder.opcode->execute)
        instruction->execute = decoder.opcode->execute;
}

void instruction_describe(const struct instruction *instruction, char *text, size_t size)
{
    char second[sizeof " 00000000"] = "";
    if (instruction->size == INSTRUCTION_MAX_SIZE)
        snprintf(second, sizeof second, " %08" PRIx32, field(instruction->words, 63, 32));
    snprintf(text, size, "%s [%08" PRIx32 "%s]",
             instruction->opcode ? instruction->opcode->name : "no such instruction",
             field(instruction->words, 31, 0), second);
}
