// The quantities that are kept while a GPU counts. Each event is one of them, seen from a block.
#pragma once

#include "softgpu/device/counter_blocks.h"
#include "softgpu/device/gfx90a.h"

enum {
    CYCLES_PER_QUAD = 4, // a wave issues at most every fourth cycle
};

// Of one compute unit.
enum unit_quantity {
    CU_WORKGROUPS,
    CU_WAVES,
    CU_WAVES_ENDED,
    CU_WAVES_OF_64,
    CU_WAVES_BELOW_64,
    CU_WAVES_BELOW_48,
    CU_WAVES_BELOW_32,
    CU_WAVES_BELOW_16,
    CU_WORK_ITEMS,

    // Instructions, each counted once for its wave.
    CU_INSTRUCTIONS,
    CU_VALU,
    CU_ADD_F16,
    CU_ADD_F32,
    CU_ADD_F64,
    CU_MUL_F16,
    CU_MUL_F32,
    CU_MUL_F64,
    CU_FMA_F16,
    CU_FMA_F32,
    CU_FMA_F64,
    CU_TRANS_F16,
    CU_TRANS_F32,
    CU_TRANS_F64,
    CU_INT32,
    CU_INT64,
    CU_CVT,
    CU_MFMA_I8,
    CU_MFMA_F16,
    CU_MFMA_BF16,
    CU_MFMA_F32,
    CU_MFMA_F64,
    CU_OTHER_VALU,
    CU_MFMA,
    CU_MOPS_I8, // not instructions, but their operations
    CU_MOPS_F16,
    CU_MOPS_BF16,
    CU_MOPS_F32,
    CU_MOPS_F64,
    CU_SALU,
    CU_SMEM,
    CU_SCALAR, // those two together
    CU_BRANCH,
    CU_SENDMSG,
    CU_MISC, // those two together
    CU_DS,   // without those of GDS
    CU_LDS,  // with the flat instructions that reach LDS
    CU_GDS,
    CU_VMEM,
    CU_VMEM_READS,
    CU_VMEM_WRITES,
    CU_VMEM_STORES, // writes that are not atomic
    CU_VMEM_ATOMICS,
    CU_FLAT,
    CU_FLAT_LDS_ONLY,
    CU_FLAT_LOADS,
    CU_FLAT_STORES,
    CU_FLAT_ATOMICS,
    CU_BUFFER,
    CU_BUFFER_LOADS,
    CU_BUFFER_STORES,
    CU_BUFFER_ATOMICS,
    CU_L1_INVALIDATIONS,
    CU_SCALAR_LOADS_1, // by their dwords
    CU_SCALAR_LOADS_2,
    CU_SCALAR_LOADS_4,
    CU_SCALAR_LOADS_8,
    CU_SCALAR_LOADS_16,

    // Lanes that reach device memory, and the requests that they coalesce into.
    CU_LANES,
    CU_LANES_LOADING,
    CU_LANES_STORING,
    CU_LANES_RETURNING_ATOMIC,
    CU_LANES_SILENT_ATOMIC,
    CU_REQUESTS,
    CU_REQUESTS_LOADING,
    CU_REQUESTS_STORING,
    CU_REQUESTS_RETURNING_ATOMIC,
    CU_REQUESTS_SILENT_ATOMIC,
    CU_SCALAR_REQUESTS,
    CU_SCALAR_HITS,
    CU_SCALAR_MISSES,
    CU_SCALAR_FETCHES,
    CU_SCALAR_WRITES,
    CU_SCALAR_ATOMICS,

    CU_LDS_CYCLES,
    CU_LDS_BANK_CONFLICTS,
    CU_LDS_ADDRESS_CONFLICTS,
    CU_LDS_RETURNING_ATOMIC_CYCLES,
    CU_LDS_VIOLATIONS,

    CU_ISSUE_QUADS,
    CU_VALU_QUADS,
    CU_VALU_LANE_QUADS,
    CU_MFMA_CYCLES,
    CU_ADDRESSER_CYCLES,
    CU_VMEM_WAIT_CYCLES,
    CU_SMEM_WAIT_CYCLES,
    CU_LDS_WAIT_CYCLES,
    CU_WAIT_CYCLES, // those three together
    CU_ISSUE_WAIT_CYCLES,
    CU_WAVE_CYCLES,
    CU_BUSY_CYCLES,
    UNIT_QUANTITIES,
};

// Of one channel of the L2 cache.
enum channel_quantity {
    L2_REQUESTS,
    L2_READS,
    L2_WRITES,
    L2_ATOMICS,
    L2_HITS,
    L2_MISSES,
    L2_FETCHES,
    L2_WRITEBACKS,
    L2_WHOLE_WRITEBACKS,
    L2_BUSY_CYCLES,
    CHANNEL_QUANTITIES,
};

enum gpu_quantity {
    GPU_CYCLES,
    GPU_ACTIVE_CYCLES,
    GPU_IDLE_CYCLES,
    GPU_ADDRESSER_CYCLES, // these three are of the busiest instance
    GPU_L2_CYCLES,
    GPU_MEMORY_CYCLES,
    GPU_QUANTITIES,
};

// Compute units are numbered as in a CU mask: unit n is instance n / 8 of engine n % 8.
struct totals {
    uint64_t units[COMPUTE_UNITS][UNIT_QUANTITIES];
    uint64_t engine_busy_cycles[SHADER_ENGINES];
    uint64_t channels[L2_CHANNELS][CHANNEL_QUANTITIES];
    uint64_t gpu[GPU_QUANTITIES];
};
