// The format of a gfx9 thread trace: a header that software adds, then what one shader engine
// wrote. Tokens are little-endian, of 2, 4, 6 or 8 bytes, and not aligned. Each first adds its
// `delta` to the time, then takes effect. Names follow the SQ_THREAD_TRACE_WORD_* registers.
#pragma once

#include <stdint.h>

enum {
    TRACE_LINE_SIZE = 32, // the hardware writes whole lines
    CYCLES_PER_TICK = 4,
    SHADER_ARRAYS = 2,
    CUS_PER_ARRAY = 16,
    SIMDS_PER_CU = 4,
    SLOTS_PER_SIMD = 10,
    MICRO_ENGINES = 2,
    PIPES_PER_ENGINE = 4,
};

struct trace_header {
    uint64_t signature : 13, version : 3, simd_mask : 4, target_cu : 5, : 1, shader_engine : 6;
};

enum {
    HEADER_SIGNATURE = 0x11,
    HEADER_OLDEST_VERSION = 4,
    HEADER_NEWEST_VERSION = 6,
};

enum token_type {
    TOKEN_MISC,
    TOKEN_TIMESTAMP,
    TOKEN_REG,
    TOKEN_WAVE_START,
    TOKEN_WAVE_ALLOC,
    TOKEN_REG_CS,
    TOKEN_WAVE_END,
    TOKEN_EVENT,
    TOKEN_EVENT_CS,
    TOKEN_EVENT_GFX1,
    TOKEN_INST,
    TOKEN_INST_PC,
    TOKEN_INST_USERDATA,
    TOKEN_ISSUE,
    TOKEN_PERF,
    TOKEN_REG_CS_PRIV,
    TOKEN_TYPE_COUNT,
};

static const uint8_t token_sizes[TOKEN_TYPE_COUNT] = {
    [TOKEN_MISC] = 2,        [TOKEN_TIMESTAMP] = 8,     [TOKEN_REG] = 8,
    [TOKEN_WAVE_START] = 4,  [TOKEN_WAVE_ALLOC] = 2,    [TOKEN_REG_CS] = 6,
    [TOKEN_WAVE_END] = 2,    [TOKEN_EVENT] = 2,         [TOKEN_EVENT_CS] = 2,
    [TOKEN_EVENT_GFX1] = 2,  [TOKEN_INST] = 2,          [TOKEN_INST_PC] = 8,
    [TOKEN_ISSUE] = 4,       [TOKEN_INST_USERDATA] = 6, [TOKEN_PERF] = 8,
    [TOKEN_REG_CS_PRIV] = 6,
};

// The bits past a token's size belong to the next ones.
union token {
    uint64_t bits;
    struct {
        uint64_t type : 4, delta : 1; // but MISC and TIMESTAMP have no such delta
    };
    struct {
        uint64_t : 4, delta : 8, array : 1, kind : 3;
    } misc;
    struct {
        uint64_t : 4, zero : 12, cycles : 48;
    } timestamp;
    struct {
        uint64_t : 15, is_write : 1, address : 16, value : 32;
    } reg;
    struct {
        uint64_t : 5, pipe : 2, engine : 2, address : 7, value : 32;
    } reg_cs;
    struct { // WAVE_END has these up to `simd`
        uint64_t : 5, array : 1, cu : 4, slot : 4, simd : 2, pipe : 2, engine : 2, : 2, lanes : 7;
    } wave;
    struct {
        uint64_t : 5, slot : 4, simd : 2, type : 5;
    } inst;
    struct {
        uint64_t : 5, slot : 4, simd : 2, : 5, word : 48;
    } inst_pc;
    struct {
        uint64_t : 5, simd : 2, : 1, marks : 20; // an issue_mark for each slot
    } issue;
    struct {
        uint64_t : 5, array : 1, cu : 4, bank : 2, count0 : 13, count1 : 13, count2 : 13,
            count3 : 13;
    } perf;
};

enum misc_kind {
    MISC_TIME,
    MISC_TIME_RESET, // the TIMESTAMP that gives the new time comes a few tokens later
    MISC_PACKET_LOST,
    MISC_SAVE_CONTEXT = 6,
};

enum issue_mark {
    MARK_NONE,
    MARK_STALL,
    MARK_ISSUE,     // an INST token follows
    MARK_IMMEDIATE, // an instruction that needs no unit has completed; no INST token follows
    MARK_BITS = 2,
};

enum inst_type {
    INST_SMEM_RD,
    INST_SALU_32,
    INST_VMEM_RD,
    INST_VMEM_WR,
    INST_FLAT_WR,
    INST_VALU_32,
    INST_LDS,
    INST_PC, // an INST_PC token then gives the next instruction's address
    INST_EXPREQ_GDS,
    INST_EXPREQ_GFX,
    INST_EXPGNT_PAR_COL,
    INST_EXPGNT_POS_GDS,
    INST_JUMP,
    INST_NEXT,
    INST_FLAT_RD,
    INST_OTHER_MSG,
    INST_SMEM_WR,
    INST_SALU_64,
    INST_VALU_64,
    INST_SMEM_RD_REPLAY,
    INST_SMEM_WR_REPLAY,
    INST_VMEM_RD_REPLAY,
    INST_VMEM_WR_REPLAY,
    INST_FLAT_RD_REPLAY,
    INST_FLAT_WR_REPLAY,
    INST_FATAL_HALT,
    INST_VALU_MAI = 28,
    INST_TRAP,
    INST_TYPE_COUNT = 32,
};

enum {
    LANES_PER_WAVE = 64, // a WAVE_START with more saves or restores a wave
    ADDRESS_BITS = 48,
    PGM_ADDRESS_SHIFT = 8,
    REG_CS_COMPUTE_PGM_LO = 0xc,
    REG_CS_COMPUTE_PGM_HI = 0xd,
    REG_SQ_THREAD_TRACE_USERDATA_2 = 0xc342,
};
