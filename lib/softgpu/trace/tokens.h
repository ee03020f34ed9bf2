// One shader engine's stream of tokens: their encoding, the time between them, and their buffer.
// Times are in cycles, are multiples of four, and must not go backwards.
#pragma once

#include "softgpu/device/trace_registers.h"
#include "softgpu/shader/workgroup.h"

#include <stddef.h>

enum {
    STREAM_FIRST_TIME = 1016, // what a reader makes of the first TIME_RESET
    STREAM_STAGE_BYTES = 4096,
    PERF_COUNTS_PER_TOKEN = 4,
};

// The types of INST.
enum inst_type {
    INST_SMEM_READ = 0,
    INST_SALU_32 = 1,
    INST_VMEM_READ = 2,
    INST_VMEM_WRITE = 3,
    INST_FLAT_WRITE = 4,
    INST_VALU_32 = 5,
    INST_LDS = 6,
    INST_PC_WRITE = 7,
    INST_JUMP = 12,
    INST_NEXT = 13,
    INST_FLAT_READ = 14,
    INST_MESSAGE = 15,
    INST_SMEM_WRITE = 16,
    INST_SALU_64 = 17,
    INST_VALU_64 = 18,
    INST_VALU_MAI = 28,
    INST_TYPES = 32,
};

// What ISSUE says of each slot, in two bits.
enum issue_mark {
    MARK_NOTHING,
    MARK_STALL,
    MARK_ISSUE,
    MARK_IMMEDIATE,
};

struct token {
    enum token_type type;
    uint64_t fields; // in their places
};

struct token token_userdata_register(unsigned pipe, uint32_t address, uint32_t value);
// `offset` counts from the first register of a dispatch.
struct token token_dispatch_register(unsigned pipe, unsigned offset, uint32_t value);
struct token token_event(unsigned pipe, unsigned event);
struct token token_wave_alloc(const struct wave_place *place);
struct token token_wave_start(const struct wave_place *place, unsigned pipe, unsigned lanes,
                              bool has_siblings);
struct token token_wave_end(const struct wave_place *place);
struct token token_issue(unsigned simd, uint32_t marks);
struct token token_inst(const struct wave_place *place, enum inst_type type);
struct token token_inst_pc(const struct wave_place *place, uint64_t pc);
struct token token_userdata(const struct wave_place *place, uint32_t value);
struct token token_perf(unsigned compute_unit, unsigned bank,
                        const uint32_t counts[PERF_COUNTS_PER_TOKEN]);

struct token_stream {
    // For the owner to set.
    unsigned gpu;
    uint64_t base, capacity;
    uint32_t token_mask, inst_mask; // TOKEN_MASK and TOKEN_MASK2

    uint64_t written; // bytes in the buffer; the owner may reset it after a flush
    uint32_t status;  // TRACE_STATUS_FULL or _MEMORY_ERROR, after which nothing is written

    uint64_t origin, time, stamp;
    unsigned until_stamp; // how many tokens come before the TIMESTAMP that is owed, or 0
    unsigned resets;
    size_t staged;
    uint8_t stage[STREAM_STAGE_BYTES + sizeof(uint64_t)];
};

// These need the page tables held. `origin` is what TIMESTAMP would say at time 0.
void stream_begin(struct token_stream *stream, uint64_t origin);
void stream_put(struct token_stream *stream, uint64_t time, struct token token);

// Completes the line, and writes all that there is to the buffer.
void stream_flush(struct token_stream *stream);
