// A row of the instruction set: how an instruction is encoded, what its operands are, and what
// carries it out. Each family of instructions keeps its rows beside its code.
#pragma once

#include "softgpu/shader/matrix.h"

#include <stdbool.h>
#include <stdint.h>

// The files with loops over lanes are compiled twice, the second time for AVX2 and FMA. What they
// export is declared with this, which gives the second copy a symbol of its own.
#ifdef SHADER_AVX2_BUILD
#define PER_BUILD(name) __asm__(#name "_avx2")
#else
#define PER_BUILD(name)
#endif

enum encoding {
    SOP2,
    SOPK,
    SOP1,
    SOPC,
    SOPP,
    SMEM,
    VOP2,
    VOP1,
    VOPC,
    VOP3,
    VOP3P,
    DS,
    FLAT,
    GLOBAL,
    SCRATCH,
    MUBUF,
    MTBUF,
    MIMG,
    ENCODING_COUNT,
};

// Gives an operand's width, the meaning of a constant in its place, and which modes apply to it.
enum operand_type {
    NONE,
    U16,
    I16,
    F16,
    F16X2,
    U32,
    I32,
    F32,
    U64,
    I64,
    F64,
    PAIR, // 64 bits that a lane function takes as two dwords
    MASK, // a pair of scalar registers with a bit for each lane
    B96,
    B128,
    B256,
    B512,
    B1024,
};

enum opcode_flag {
    // Scalar instructions.
    SETS_NONZERO = 1 << 0, // SCC tells whether the result is not zero
    SAVES_EXEC = 1 << 1,   // the result goes to EXEC, and the old EXEC to the destination
    WRITES_EXEC = 1 << 2,  // the result goes to EXEC as well; so do those of v_cmpx
    JUMPS = 1 << 3,        // the next instruction may not be the one that follows
    // Vector ALU instructions.
    WRITES_MASK = 1 << 4,     // has a second result, such as a carry
    ACCUMULATES = 1 << 5,     // the destination is also the third source
    LITERAL_SECOND = 1 << 6,  // a literal always follows, as the second source
    LITERAL_LAST = 1 << 7,    // or as the last
    SELECTS_HALVES = 1 << 8,  // obeys op_sel, and keeps the other half of a 16-bit destination
    PACKED = 1 << 9,          // works on each half of its operands
    FLUSHES = 1 << 10,        // flushes denormals in every mode
    KEEPS_DENORMS = 1 << 11,  // flushes them in none
    TRUNCATES = 1 << 12,      // rounds toward zero in every mode
    COSTLY = 1 << 13,         // worth skipping for inactive lanes
    SCALAR_RESULT = 1 << 14,  // the destination is a scalar register
    READS_AGPR = 1 << 15,     // the first source is an accumulation register
    WRITES_AGPR = 1 << 16,    // the destination is one
    NO_LONG_FORM = 1 << 17,   // has no VOP3 encoding
    NO_SDWA_OR_DPP = 1 << 18, // has neither of those encodings
    // Memory instructions.
    SIGN_EXTENDS = 1 << 19,
    LOW_HALF = 1 << 20, // moves bits 15:0 of its register
    HIGH_HALF = 1 << 21,
    HALF_FORMAT = 1 << 22, // two components to a register
    STRIDE_64 = 1 << 23,   // the two offsets of a DS instruction count 64 elements each
    TAKES_LEVEL = 1 << 24, // a mipmap level follows the coordinates
    SAMPLES = 1 << 25,
    RAW_TEXELS = 1 << 26, // moves them as dwords, with no conversion
};

struct wave;
struct instruction;
struct vector_alu;

typedef void execute_function(struct wave *wave, const struct instruction *instruction);
typedef void lane_function(const struct vector_alu *alu);
// The new value in memory. `second` is the value to compare with, or a second operand.
typedef uint64_t atomic_function(uint64_t old, uint64_t data, uint64_t second);

// A memory instruction's sources are its address, its data, and its base or its second data.
struct opcode {
    const char *name; // NULL ends a table
    enum encoding encoding;
    uint16_t number;
    uint8_t result, source[3]; // each an enum operand_type
    uint32_t flags;
    execute_function *execute; // NULL if the instruction is not implemented
    lane_function *compute, *compute_saturated;
    atomic_function *atomic;
    uint8_t size; // the bytes that a lane moves, or the components of a formatted access
    struct matrix_shape matrix;
};

static inline bool is_matrix(const struct opcode *opcode)
{
    return opcode->matrix.blocks;
}

static inline unsigned operand_dwords(enum operand_type type)
{
    static const uint8_t dwords[] = {
        [U16] = 1, [I16] = 1,  [F16] = 1,  [F16X2] = 1, [U32] = 1,    [I32] = 1,
        [F32] = 1, [U64] = 2,  [I64] = 2,  [F64] = 2,   [PAIR] = 2,   [MASK] = 2,
        [B96] = 3, [B128] = 4, [B256] = 8, [B512] = 16, [B1024] = 32,
    };
    return dwords[type];
}

static inline bool is_16_bit(enum operand_type type)
{
    return type == U16 || type == I16 || type == F16;
}

static inline bool is_float(enum operand_type type)
{
    return type == F16 || type == F32 || type == F64;
}

extern const struct opcode scalar_alu_opcodes[];
extern const struct opcode program_control_opcodes[];
extern const struct opcode scalar_memory_opcodes[];
extern const struct opcode global_wave_sync_opcodes[];
extern const struct opcode unimplemented_opcodes[];
extern const struct opcode vector_integer_opcodes[] PER_BUILD(vector_integer_opcodes);
extern const struct opcode vector_float_opcodes[] PER_BUILD(vector_float_opcodes);
extern const struct opcode vector_compare_opcodes[] PER_BUILD(vector_compare_opcodes);
extern const struct opcode matrix_opcodes[] PER_BUILD(matrix_opcodes);
extern const struct opcode cross_lane_opcodes[] PER_BUILD(cross_lane_opcodes);
extern const struct opcode lds_opcodes[] PER_BUILD(lds_opcodes);
extern const struct opcode flat_opcodes[] PER_BUILD(flat_opcodes);
extern const struct opcode buffer_opcodes[] PER_BUILD(buffer_opcodes);
extern const struct opcode image_opcodes[] PER_BUILD(image_opcodes);

// Every table above, then NULL.
extern const struct opcode *const instruction_set[] PER_BUILD(instruction_set);
