// The blocks of a gfx90a that have performance counters, and where their registers are.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum counter_block_id {
    BLOCK_CPC,
    BLOCK_CPF,
    BLOCK_GDS,
    BLOCK_GRBM,
    BLOCK_SPI,
    BLOCK_SQ,
    BLOCK_SX,
    BLOCK_TA,
    BLOCK_TCA,
    BLOCK_TCC,
    BLOCK_TCP,
    BLOCK_TD,
    COUNTER_BLOCKS,
};

enum {
    MAX_BLOCK_SLOTS = 8,
    UNIT_INSTANCES = 16, // of a block that each compute unit has, in one engine
    L2_CHANNELS = 32,
};

// The events that add up the level of the slot before theirs, every fourth cycle and every cycle.
enum {
    SQ_ACCUM_PREV = 1,
    SQ_ACCUM_PREV_HIRES = 185,
};

struct counter_block {
    const char *name;
    unsigned number; // in HSA's profiling extension
    unsigned instances;
    bool is_per_engine; // each shader engine has that many instances
    unsigned event_bits, slots;
    // For each slot. A result is two registers, of which this is the low one.
    uint16_t select[MAX_BLOCK_SLOTS], result[MAX_BLOCK_SLOTS];
    bool has_high_first;
};

static inline uint32_t result_high(const struct counter_block *block, unsigned slot)
{
    return block->result[slot] + (block->has_high_first ? -1 : 1);
}

extern const struct counter_block counter_blocks[COUNTER_BLOCKS];
