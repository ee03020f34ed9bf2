// Formats and opcodes are from the chapter "Microcode Formats" of the Vega and CDNA ISA manuals.
#include "trace_decoder/encoding.h"

union word {
    uint32_t bits;
    struct {
        uint32_t src0 : 9, : 16, opcode : 6, is_other_format : 1;
    } vop2; // two of whose opcodes stand for VOPC and VOP1
    struct {
        uint32_t ssrc0 : 8, ssrc1 : 8, : 7, opcode : 7, format : 2;
    } sop2;
    struct {
        uint32_t : 23, opcode : 5, format : 4;
    } sopk;
    struct {
        uint32_t : 8, opcode : 8;
    } sop1;
    struct {
        uint32_t : 16, opcode : 7, format : 9;
    } sopp; // SOPC and VOP3P have these too
    struct {
        uint32_t : 14, segment : 2, : 10, format : 6;
    } flat; // the formats that remain have `format` too
    struct {
        uint32_t vm_low : 4, : 4, lgkm : 4, : 2, vm_high : 2;
    } waitcnt;
};

enum {
    FORMAT_SOP2 = 0x2,
    FORMAT_SOPK = 0xb,
    FORMAT_SOP1 = 0x17d,
    FORMAT_SOPC = 0x17e,
    FORMAT_SOPP = 0x17f,
    FORMAT_VOP3P = 0x1a7,
    FORMAT_SMEM = 0x30,
    FORMAT_EXP = 0x31,
    FORMAT_VOP3 = 0x34,
    FORMAT_VINTRP = 0x35,
    FORMAT_DS = 0x36,
    FORMAT_FLAT = 0x37,
    FORMAT_MUBUF = 0x38,
    FORMAT_MTBUF = 0x3a,
    FORMAT_MIMG = 0x3c,

    // Each of these operands adds a word.
    SOURCE_SDWA = 249,
    SOURCE_DPP = 250,
    SOURCE_LITERAL = 255,

    SEGMENT_FLAT = 0,
    VM_LOW_BITS = 4,
};

enum {
    V_MADMK_F32 = 23, // v_fmamk_f32 from gfx940 on
    V_MADAK_F32 = 24,
    V_MADMK_F16 = 36,
    V_MADAK_F16 = 37,

    V_MFMA_LD_SCALE_B32 = 44,
    V_MFMA_F32_16X16X128_F8F6F4 = 45,
    V_MFMA_F32_32X32X64_F8F6F4 = 46,

    S_CBRANCH_G_FORK = 41,

    S_CBRANCH_I_FORK = 16,
    S_SETREG_IMM32_B32 = 20,
    S_CALL_B64 = 21,

    S_GETPC_B64 = 28,
    S_SETPC_B64 = 29,
    S_SWAPPC_B64 = 30,
    S_RFE_B64 = 31,
    S_CBRANCH_JOIN = 46,

    S_SETVSKIP = 16,
    S_SET_GPR_IDX_ON = 17,

    S_ENDPGM = 1,
    S_BRANCH = 2,
    S_CBRANCH_SCC0 = 4,
    S_CBRANCH_EXECNZ = 9,
    S_BARRIER = 10,
    S_WAITCNT = 12,
    S_SENDMSG = 16,
    S_SENDMSGHALT = 17,
    S_CBRANCH_CDBGSYS = 23,
    S_CBRANCH_CDBGSYS_AND_USER = 26,
    S_ENDPGM_SAVED = 27,
    S_ENDPGM_ORDERED_PS_DONE = 30,
};

static struct encoding of_words(enum instruction_class class, unsigned words)
{
    return (struct encoding){.class = class, .size = words * ENCODING_WORD_SIZE};
}

static struct encoding read_short_vector(union word word)
{
    unsigned source = word.vop2.src0, opcode = word.vop2.opcode;
    bool is_long = source == SOURCE_LITERAL || source == SOURCE_SDWA || source == SOURCE_DPP ||
                   opcode == V_MADMK_F32 || opcode == V_MADAK_F32 || opcode == V_MADMK_F16 ||
                   opcode == V_MADAK_F16;
    return of_words(CLASS_VECTOR, 1 + is_long);
}

static enum instruction_class class_of_sopp(unsigned opcode)
{
    switch (opcode) {
    case S_ENDPGM:
    case S_ENDPGM_SAVED:
    case S_ENDPGM_ORDERED_PS_DONE:
        return CLASS_END;
    case S_BRANCH:
        return CLASS_JUMP;
    case S_CBRANCH_SCC0 ... S_CBRANCH_EXECNZ:
    case S_CBRANCH_CDBGSYS ... S_CBRANCH_CDBGSYS_AND_USER:
        return CLASS_BRANCH;
    case S_BARRIER:
        return CLASS_BARRIER;
    case S_WAITCNT:
        return CLASS_WAITCNT;
    case S_SENDMSG:
    case S_SENDMSGHALT:
        return CLASS_MESSAGE;
    default:
        return CLASS_CONTROL;
    }
}

static struct encoding read_scalar(union word word)
{
    bool first_is_literal = word.sop2.ssrc0 == SOURCE_LITERAL;
    bool has_literal = first_is_literal || word.sop2.ssrc1 == SOURCE_LITERAL;
    if (word.sopp.format == FORMAT_SOPP)
        return of_words(class_of_sopp(word.sopp.opcode), 1);
    if (word.sopp.format == FORMAT_SOPC) {
        unsigned opcode = word.sopp.opcode;
        if (opcode == S_SET_GPR_IDX_ON) // its second field is no operand
            return of_words(CLASS_CONTROL, 1 + first_is_literal);
        return of_words(opcode == S_SETVSKIP ? CLASS_CONTROL : CLASS_SCALAR, 1 + has_literal);
    }
    if (word.sopp.format == FORMAT_SOP1) {
        unsigned opcode = word.sop1.opcode;
        bool is_indirect = opcode == S_SETPC_B64 || opcode == S_SWAPPC_B64 || opcode == S_RFE_B64 ||
                           opcode == S_CBRANCH_JOIN;
        return of_words(is_indirect ? CLASS_INDIRECT : CLASS_SCALAR,
                        1 + (first_is_literal && opcode != S_GETPC_B64));
    }
    if (word.sopk.format == FORMAT_SOPK) {
        unsigned opcode = word.sopk.opcode;
        if (opcode == S_CALL_B64 || opcode == S_CBRANCH_I_FORK)
            return of_words(opcode == S_CALL_B64 ? CLASS_JUMP : CLASS_BRANCH, 1);
        return of_words(CLASS_SCALAR, 1 + (opcode == S_SETREG_IMM32_B32));
    }
    return of_words(word.sop2.opcode == S_CBRANCH_G_FORK ? CLASS_INDIRECT : CLASS_SCALAR,
                    1 + has_literal);
}

// gfx950's v_mfma_scale_* is the encodings of two instructions, and is traced as one.
static bool is_scaled_mfma(const uint32_t *words, size_t count)
{
    union word first = {words[0]};
    if (first.sopp.format != FORMAT_VOP3P || first.sopp.opcode != V_MFMA_LD_SCALE_B32 || count < 4)
        return false;
    union word second = {words[2]};
    return second.sopp.format == FORMAT_VOP3P &&
           (second.sopp.opcode == V_MFMA_F32_16X16X128_F8F6F4 ||
            second.sopp.opcode == V_MFMA_F32_32X32X64_F8F6F4);
}

static struct encoding read_other(const uint32_t *words, size_t count)
{
    union word word = {words[0]};
    switch (word.flat.format) {
    case FORMAT_VOP3:
        return of_words(CLASS_VECTOR, is_scaled_mfma(words, count) ? 4 : 2);
    case FORMAT_VINTRP:
        return of_words(CLASS_VECTOR, 1);
    case FORMAT_SMEM:
        return of_words(CLASS_SCALAR_MEMORY, 2);
    case FORMAT_EXP:
        return of_words(CLASS_EXPORT, 2);
    case FORMAT_DS:
        return of_words(CLASS_DATA_SHARE, 2);
    case FORMAT_FLAT:
        return of_words(word.flat.segment == SEGMENT_FLAT ? CLASS_FLAT : CLASS_GLOBAL, 2);
    case FORMAT_MUBUF:
    case FORMAT_MTBUF:
    case FORMAT_MIMG:
        return of_words(CLASS_BUFFER, 2);
    default:
        return of_words(CLASS_INVALID, 1);
    }
}

struct encoding encoding_read(const uint32_t *words, size_t count)
{
    union word word = {words[0]};
    struct encoding encoding;
    if (!word.vop2.is_other_format)
        encoding = read_short_vector(word);
    else if (word.sop2.format == FORMAT_SOP2)
        encoding = read_scalar(word);
    else
        encoding = read_other(words, count);
    if (encoding.size > count * ENCODING_WORD_SIZE)
        return of_words(CLASS_INVALID, 1);
    encoding.immediate = (int16_t)word.bits;
    return encoding;
}

struct wait_counts encoding_wait_counts(struct encoding encoding)
{
    union word word = {(uint16_t)encoding.immediate};
    return (struct wait_counts){.vm = word.waitcnt.vm_high << VM_LOW_BITS | word.waitcnt.vm_low,
                                .lgkm = word.waitcnt.lgkm};
}
