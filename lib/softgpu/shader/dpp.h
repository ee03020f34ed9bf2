// Data-parallel primitives: the lane that each lane takes its first source from.
#pragma once

#include "softgpu/shader/workgroup.h"

enum {
    DPP_ROW_LANES = 16,
    DPP_BANK_LANES = 4,
    DPP_NO_LANE = -1,
    DPP_RESERVED = -2,
};

// DPP_CTRL. Values below the first are quad permutations, and those of rows carry a count.
enum {
    DPP_ROW_SHL = 0x100,
    DPP_ROW_SHR = 0x110,
    DPP_ROW_ROR = 0x120,
    DPP_WAVE_SHL = 0x130,
    DPP_WAVE_ROL = 0x134,
    DPP_WAVE_SHR = 0x138,
    DPP_WAVE_ROR = 0x13c,
    DPP_ROW_MIRROR = 0x140,
    DPP_ROW_HALF_MIRROR = 0x141,
    DPP_ROW_BCAST15 = 0x142,
    DPP_ROW_BCAST31 = 0x143,
    DPP_ROW_NEWBCAST = 0x150,
};

// Each two bits of `pattern` name the source of one lane in a group of four.
static inline int quad_source_lane(unsigned pattern, int lane)
{
    return (lane & ~3) | (int)(pattern >> 2 * (lane & 3) & 3);
}

static inline int dpp_source_lane(int control, int lane)
{
    if (control < DPP_ROW_SHL)
        return quad_source_lane(control, lane);

    int column = lane % DPP_ROW_LANES, row = lane - column, count = control % DPP_ROW_LANES;
    switch (control - count) {
    case DPP_ROW_SHL:
        return column + count < DPP_ROW_LANES ? lane + count : DPP_NO_LANE;
    case DPP_ROW_SHR:
        return column >= count ? lane - count : DPP_NO_LANE;
    case DPP_ROW_ROR:
        return row + (column + DPP_ROW_LANES - count) % DPP_ROW_LANES;
    case DPP_ROW_NEWBCAST:
        return row + count;
    }
    switch (control) {
    case DPP_WAVE_SHL:
        return lane + 1 < WAVE_LANES ? lane + 1 : DPP_NO_LANE;
    case DPP_WAVE_ROL:
        return (lane + 1) % WAVE_LANES;
    case DPP_WAVE_SHR:
        return lane > 0 ? lane - 1 : DPP_NO_LANE;
    case DPP_WAVE_ROR:
        return (lane + WAVE_LANES - 1) % WAVE_LANES;
    case DPP_ROW_MIRROR:
        return lane ^ (DPP_ROW_LANES - 1);
    case DPP_ROW_HALF_MIRROR:
        return lane ^ (DPP_ROW_LANES / 2 - 1);
    case DPP_ROW_BCAST15:
        return row > 0 ? row - 1 : DPP_NO_LANE;
    case DPP_ROW_BCAST31:
        return lane >= WAVE_LANES / 2 ? WAVE_LANES / 2 - 1 : DPP_NO_LANE;
    }
    return DPP_RESERVED;
}
