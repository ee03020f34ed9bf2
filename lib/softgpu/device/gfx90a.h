// The shape of one device: an MI210. The topology states it and the command processor keeps to it.
#pragma once

#include <stdint.h>

enum {
    MAX_GPUS = 8,

    SHADER_ENGINES = 8,
    COMPUTE_UNITS = 104,
    SIMDS_PER_CU = 4,
    WAVES_PER_SIMD = 8,
    VGPRS_PER_SIMD_LANE = 512,
    LDS_BYTES_PER_CU = 64 * 1024,
    GWS_RESOURCES = 64,

    GPU_CLOCK_MHZ = 25,
    SHADER_CLOCK_MHZ = 1700,
    GPU_PAGE_SIZE = 4096,
};

#define VRAM_BYTES (UINT64_C(64) << 30)

// The parts of a process's address space, as the driver lays them out for gfx9.
#define GPUVM_BASE UINT64_C(0x10000)
#define GPUVM_END (UINT64_C(1) << 47)
#define LDS_APERTURE (UINT64_C(1) << 48)
#define SCRATCH_APERTURE (UINT64_C(2) << 48)
#define APERTURE_BYTES (UINT64_C(1) << 32)

// GPUs are counted from 0. The host is topology node 0, so users know a GPU by this number.
static inline unsigned gpu_node(unsigned gpu)
{
    return gpu + 1;
}
