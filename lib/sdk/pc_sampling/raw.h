// A sample as the runtime's trap handler writes it, and the meaning of its registers.
#pragma once

#include <rocprofiler/pc_sampling.h>

#include <stdbool.h>

// The runtime's perf_sample_snapshot_v1_t. Its perf_sample_hosttrap_v1_t is the same, with the
// snapshot reserved.
struct raw_sample {
    uint64_t pc, exec_mask;
    rocprofiler_dim3_t workgroup_id;
    uint32_t wave; // its place in the workgroup, and the chiplet
    uint32_t hw_id;
    uint32_t snapshot_data, snapshot_data1, snapshot_data2;
    uint64_t timestamp; // the runtime has turned it into ticks of the system's clock
    uint64_t slot;
};

_Static_assert(sizeof(struct raw_sample) == 64, "the runtime's layout");

enum {
    DOORBELL_BYTES = 8,
    DOORBELL_ID_COUNT = 1024,
};

// All that a wave knows of its dispatch: the queue's doorbell, and the packet's place in the ring.
static inline uint64_t slot_of(uint64_t doorbell_address, uint64_t index, uint32_t ring_size)
{
    return (doorbell_address / DOORBELL_BYTES % DOORBELL_ID_COUNT) << 32 | index % ring_size;
}

enum raw_format {
    RAW_UNKNOWN,
    RAW_GFX9,
    RAW_GFX950,
    RAW_GFX12,
};

static inline enum raw_format raw_format_of(uint32_t gfx_target_version)
{
    unsigned major = gfx_target_version / 10000, minor = gfx_target_version / 100 % 100;
    if (major == 9)
        return minor == 5 ? RAW_GFX950 : RAW_GFX9;
    return major == 12 ? RAW_GFX12 : RAW_UNKNOWN;
}

static inline bool raw_format_has(enum raw_format format, rocprofiler_pc_sampling_method_t method)
{
    return format != RAW_UNKNOWN &&
           (format != RAW_GFX12 || method == ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP);
}

static inline uint32_t bits_of(uint32_t word, unsigned highest, unsigned lowest)
{
    return word >> lowest & ((2u << (highest - lowest)) - 1);
}

static inline uint32_t raw_wave_in_group(const struct raw_sample *raw)
{
    return bits_of(raw->wave, 5, 0);
}

// The register HW_ID; on gfx12, the word that the handler makes of HW_ID1 and HW_ID2.
static inline rocprofiler_pc_sampling_hw_id_v0_t raw_hw_id(const struct raw_sample *raw,
                                                           enum raw_format format)
{
    uint32_t id = raw->hw_id;
    if (format == RAW_GFX12)
        return (rocprofiler_pc_sampling_hw_id_v0_t){
            .wave_id = bits_of(id, 4, 0),
            .queue_id = bits_of(id, 8, 5),
            .cu_or_wgp_id = bits_of(id, 13, 10),
            .simd_id = bits_of(id, 15, 14),
            .shader_array_id = bits_of(id, 16, 16),
            .microengine_id = bits_of(id, 17, 17),
            .shader_engine_id = bits_of(id, 19, 18),
            .pipe_id = bits_of(id, 21, 20),
            .workgroup_id = bits_of(id, 27, 23),
            .vm_id = bits_of(id, 31, 28),
        };
    return (rocprofiler_pc_sampling_hw_id_v0_t){
        // The handler puts XCC_ID here, two bits above where the runtime's header has it.
        .chiplet = bits_of(raw->wave, 13, 8),
        .wave_id = bits_of(id, 3, 0),
        .simd_id = bits_of(id, 5, 4),
        .pipe_id = bits_of(id, 7, 6),
        .cu_or_wgp_id = bits_of(id, 11, 8),
        .shader_array_id = bits_of(id, 12, 12),
        .shader_engine_id = bits_of(id, 15, 13),
        .workgroup_id = bits_of(id, 19, 16),
        .vm_id = bits_of(id, 23, 20),
        .queue_id = bits_of(id, 26, 24),
        .microengine_id = bits_of(id, 31, 30),
    };
}

// The rest is SQ_PERF_SNAPSHOT_DATA and SQ_PERF_SNAPSHOT_DATA1 of gfx942 and gfx950.

static inline bool raw_snapshot_is_valid(const struct raw_sample *raw)
{
    bool is_valid = bits_of(raw->snapshot_data, 0, 0),
         is_error = bits_of(raw->snapshot_data, 26, 26);
    return is_valid && !is_error;
}

// gfx950 reports an address two words on from the middle of a macro instruction.
static inline uint64_t raw_snapshot_pc(const struct raw_sample *raw, enum raw_format format)
{
    bool is_mid_macro = format == RAW_GFX950 && bits_of(raw->snapshot_data1, 31, 31);
    return raw->pc - (is_mid_macro ? 2 * sizeof(uint32_t) : 0);
}

// The register has a byte for `issue` and one for `stall`. The record has the pipelines in another
// order, and the same for both, so each pipeline's two bits are moved together.
static inline rocprofiler_pc_sampling_snapshot_v0_t raw_arbiter_state(uint32_t data)
{
    enum {
        RECORD_ISSUE = 5, // the first bit of each in the record
        RECORD_STALL = 16,
    };
    // The record's place for misc, exp, flat, lds, vmem_tex, scalar, matrix and valu.
    static const uint8_t places[8] = {8, 7, 6, 2, 5, 4, 1, 0};
    const uint32_t pair = 1u << RECORD_ISSUE | 1u << RECORD_STALL;
    uint32_t bytes = bits_of(data, 17, 10) << RECORD_ISSUE | bits_of(data, 25, 18) << RECORD_STALL;
    union {
        uint32_t word;
        rocprofiler_pc_sampling_snapshot_v0_t fields;
    } state = {0};
#pragma GCC unroll 8
    for (unsigned pipeline = 0; pipeline < sizeof places; pipeline++)
        state.word |= (bytes >> pipeline & pair) << places[pipeline];
    return state.fields;
}

static inline void raw_read_snapshot(const struct raw_sample *raw,
                                     rocprofiler_pc_sampling_record_stochastic_v0_t *record)
{
#define TYPE(name) ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_##name
#define REASON(name) ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_##name
    // clang-format off
    static const uint8_t types[16] = {
        TYPE(VALU), TYPE(MATRIX), TYPE(SCALAR), TYPE(TEX), TYPE(LDS), TYPE(FLAT), TYPE(EXPORT),
        TYPE(MESSAGE), TYPE(BARRIER), TYPE(BRANCH_NOT_TAKEN), TYPE(BRANCH_TAKEN), TYPE(JUMP),
        TYPE(OTHER), TYPE(NO_INST)};
    static const uint8_t reasons[8] = {
        REASON(NO_INSTRUCTION_AVAILABLE), REASON(ALU_DEPENDENCY), REASON(WAITCNT),
        REASON(INTERNAL_INSTRUCTION), REASON(BARRIER_WAIT), REASON(ARBITER_NOT_WIN),
        REASON(ARBITER_WIN_EX_STALL), REASON(OTHER_WAIT)};
    // clang-format on
#undef TYPE
#undef REASON
    uint32_t data = raw->snapshot_data;
    record->wave_issued = bits_of(data, 1, 1);
    record->inst_type = types[bits_of(data, 6, 3)];
    record->wave_count = bits_of(raw->snapshot_data1, 5, 0);
    rocprofiler_pc_sampling_snapshot_v0_t snapshot = raw_arbiter_state(data);
    snapshot.dual_issue_valu = bits_of(data, 2, 2);
    snapshot.reason_not_issued = reasons[bits_of(data, 9, 7)];
    record->snapshot = snapshot;
}
