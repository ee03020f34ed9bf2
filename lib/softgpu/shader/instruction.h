// A decoded instruction. Decoding checks every register number, so executing needs no check.
#pragma once

#include "softgpu/shader/opcode.h"

#include <stddef.h>

enum {
    INSTRUCTION_MAX_SIZE = 8,
    FIRST_AGPR = 256, // accumulation registers follow the vector registers
    VECTOR_REGISTERS = 512,
};

// The numbers of scalar operands.
enum {
    FLAT_SCRATCH = 102,
    VCC = 106,
    TTMP0 = 108,
    M0 = 124,
    EXEC = 126,
    SCALAR_REGISTERS = 128,
    SRC_SHARED_BASE = 235,
    SRC_SHARED_LIMIT = 236,
    SRC_PRIVATE_BASE = 237,
    SRC_PRIVATE_LIMIT = 238,
    SRC_POPS_EXITING_WAVE_ID = 239,
    SRC_VCCZ = 251,
    SRC_EXECZ = 252,
    SRC_SCC = 253,
};

enum operand_kind {
    OPERAND_ABSENT, // reads as zero
    OPERAND_CONSTANT,
    OPERAND_SCALAR,
    OPERAND_VECTOR,
    OPERAND_STATE, // one of SRC_*
};

// The part of a register that an operand is. Plus one, these are SDWA's numbers for them.
enum register_part {
    WHOLE_REGISTER,
    BYTE_0,
    BYTE_1,
    BYTE_2,
    BYTE_3,
    WORD_0,
    WORD_1,
};

// What becomes of the rest of a destination that is only part of a register.
enum unused_bits {
    UNUSED_PAD,
    UNUSED_SEXT,
    UNUSED_PRESERVE,
};

struct operand {
    uint64_t constant;
    uint16_t index;
    uint8_t kind, dwords, part;
    bool sign_extend, absolute, negate;
};

// The bits of the VOP3P fields stand for the sources in order.
struct packed_modifiers {
    uint8_t op_sel, op_sel_hi, neg, neg_hi;
};

// Which lanes a matrix instruction takes A and B from.
struct matrix_modifiers {
    uint8_t cbsz, abid, blgp;
};

struct dpp_modifiers {
    bool present, bound_ctrl;
    uint8_t row_mask, bank_mask;
    uint16_t control;
};

struct memory_modifiers {
    bool glc, gds, lds, offen, idxen;
    uint8_t data_format, number_format;
};

struct image_modifiers {
    uint8_t dmask;
    bool unorm : 1, a16 : 1, d16 : 1;
};

struct instruction {
    execute_function *execute;
    const struct opcode *opcode; // NULL for bits that are no instruction
    uint8_t size;
    bool modified; // a vector ALU instruction that needs more than its plain operation
    bool clamp;
    uint8_t omod, unused_bits;
    int32_t immediate;  // simm16, or a memory instruction's offset
    uint32_t mode_bits; // the bits of MODE that bear on a vector ALU instruction
    struct operand result, source[3];
    union {
        struct operand mask_result;   // of a vector ALU instruction
        struct operand scalar_offset; // of a memory instruction, or an image's sampler
    };
    union {
        struct packed_modifiers packed;
        struct matrix_modifiers matrix;
        struct image_modifiers image;
    };
    struct dpp_modifiers dpp;
    struct memory_modifiers memory;
    uint64_t words;
};

// Decodes the instruction at the start of `words`. Any bits will do: those that are no
// instruction, or one that is not implemented, get an `execute` that faults.
void instruction_decode(struct instruction *instruction, uint64_t words);

// Writes the name, if there is one, and the words in hex.
void instruction_describe(const struct instruction *instruction, char *text, size_t size);
