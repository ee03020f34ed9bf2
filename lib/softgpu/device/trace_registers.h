// The registers of thread trace, by their addresses in dwords. Each shader engine has a set.
#pragma once

enum {
    SQ_THREAD_TRACE_BASE = 0xc330, // in pages, as are the next and BASE2
    SQ_THREAD_TRACE_SIZE = 0xc331,
    SQ_THREAD_TRACE_MASK = 0xc332,
    SQ_THREAD_TRACE_TOKEN_MASK = 0xc333,
    SQ_THREAD_TRACE_PERF_MASK = 0xc334,
    SQ_THREAD_TRACE_CTRL = 0xc335,
    SQ_THREAD_TRACE_MODE = 0xc336,
    SQ_THREAD_TRACE_BASE2 = 0xc337,
    SQ_THREAD_TRACE_TOKEN_MASK2 = 0xc338,
    SQ_THREAD_TRACE_WPTR = 0xc339, // in lines
    SQ_THREAD_TRACE_STATUS = 0xc33a,
    SQ_THREAD_TRACE_HIWATER = 0xc33b,
    SQ_THREAD_TRACE_CNTR = 0xc33c,
    SQ_THREAD_TRACE_USERDATA_0 = 0xc340,
    SQ_THREAD_TRACE_USERDATA_2 = 0xc342,
    SQ_THREAD_TRACE_USERDATA_3 = 0xc343,
};

enum {
    TRACE_PAGE_SHIFT = 12,
    TRACE_LINE_BYTES = 32,
    TRACE_BASE2_MASK = 0xf,
    TRACE_SIZE_MASK = (1 << 22) - 1,
    TRACE_WPTR_MASK = (1 << 30) - 1,

    TRACE_MASK_CU = 0x1f,
    TRACE_MASK_SECOND_ARRAY = 1 << 5,
    TRACE_MASK_SIMD_SHIFT = 8,
    TRACE_MASK_STALLS = 1 << 7 | 1 << 14 | 1 << 15,

    // TOKEN_MASK has a bit for each type of token, and then one for each kind of register.
    TRACE_REGISTER_MASK_SHIFT = 16,

    TRACE_MODE_COMPUTE = 1 << 18,
    TRACE_MODE_ON = 1 << 21,
    TRACE_MODE_AUTOFLUSH = 1 << 25,

    TRACE_STATUS_MEMORY_ERROR = 1 << 28,
    TRACE_STATUS_BUSY = 1 << 30,

    // In SQ_PERFCOUNTER_CTRL, and in SQ's select registers.
    SQ_CTRL_RATE_SHIFT = 8,
    SQ_CTRL_RATE_MASK = 0x1f,
    SQ_SELECT_SIMD_SHIFT = 24,
};

#define TRACE_CTRL_RESET_BUFFER (1U << 31)
#define TRACE_STATUS_FULL (1U << 31)

enum token_type {
    TOKEN_MISC,
    TOKEN_TIMESTAMP,
    TOKEN_REG,
    TOKEN_WAVE_START,
    TOKEN_WAVE_ALLOC,
    TOKEN_REG_CS,
    TOKEN_WAVE_END,
    TOKEN_INST = 10,
    TOKEN_INST_PC,
    TOKEN_USERDATA,
    TOKEN_ISSUE,
    TOKEN_PERF,
    TOKEN_REG_CS_PRIV,
    TOKEN_TYPES,
};
