// How PM4 commands are encoded, and the registers that they reach, by their addresses in dwords.
#pragma once

enum pm4_opcode {
    IT_NOP = 0x10,
    IT_ATOMIC_MEM = 0x1e,
    IT_WRITE_DATA = 0x37,
    IT_WAIT_REG_MEM = 0x3c,
    IT_INDIRECT_BUFFER = 0x3f,
    IT_COPY_DATA = 0x40,
    IT_EVENT_WRITE = 0x46,
    IT_DMA_DATA = 0x50,
    IT_ACQUIRE_MEM = 0x58,
    IT_SET_SH_REG = 0x76,
    IT_SET_UCONFIG_REG = 0x79,
};

enum {
    PM4_TYPE_3 = 3,
    EVENT_CS_PARTIAL_FLUSH = 7,
    SH_REGISTERS = 0x2c00, // what the offsets of the two SET commands count from
    UCONFIG_REGISTERS = 0xc000,
};

// Sources and destinations of COPY_DATA and WRITE_DATA.
enum {
    SELECT_REGISTER = 0,
    SELECT_MEMORY = 1,
    SELECT_L2 = 2,
    SELECT_PERFCOUNTERS = 4,
    SOURCE_IMMEDIATE = 5,
    SOURCE_ATOMIC_RESULT = 6,
    SOURCE_GPU_CLOCK = 9,
    DESTINATION_MEMORY = 5,
    COPY_DATA_64_BITS = 1 << 16,
};

// What ACQUIRE_MEM does to caches.
enum {
    COHER_TC_WB_ACTION = 1 << 18,
    COHER_TCL1_ACTION = 1 << 22,
    COHER_TC_ACTION = 1 << 23,
    COHER_SH_KCACHE_ACTION = 1 << 27,
    COHER_SH_ICACHE_ACTION = 1 << 29,
};

enum {
    COMPUTE_PERFCOUNT_ENABLE = 0x2e0b,
    GRBM_GFX_INDEX = 0xc200,
    CP_PERFMON_CNTL = 0xd808,
    SQ_PERFCOUNTER_CTRL = 0xd9e0,
    SQ_PERFCOUNTER_MASK = 0xd9e1,
    RLC_PERFMON_CLK_CNTL = 0xdcbf,
};

// GRBM_GFX_INDEX has a byte each for the instance, the array and the engine.
#define GFX_INDEX_ARRAY_SHIFT 8
#define GFX_INDEX_ENGINE_SHIFT 16
#define GFX_INDEX_ALL_ARRAYS (1U << 29)
#define GFX_INDEX_ALL_INSTANCES (1U << 30)
#define GFX_INDEX_ALL_ENGINES (1U << 31)
#define GFX_INDEX_BROADCAST (GFX_INDEX_ALL_ARRAYS | GFX_INDEX_ALL_INSTANCES | GFX_INDEX_ALL_ENGINES)

// CP_PERFMON_CNTL.
enum {
    PERFMON_STATE_DISABLE_AND_RESET = 0,
    PERFMON_STATE_START_COUNTING = 1,
    PERFMON_STATE_STOP_COUNTING = 2,
    PERFMON_STATE_MASK = 0xf,
    PERFMON_SAMPLE_ENABLE = 1 << 10,
};

// SQ_PERFCOUNTER_CTRL: the waves of every kind of shader, in every address space.
#define SQ_CTRL_EVERYTHING 0xffff007fU

enum {
    SQ_CTRL_CS_EN = 1 << 6,
    SQ_SELECT_ALL_SIMDS_AND_BANKS = 0x0f0ff000,
};
