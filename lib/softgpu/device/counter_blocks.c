// The counter blocks of a gfx90a.
#include "softgpu/device/counter_blocks.h"

// clang-format off
const struct counter_block counter_blocks[COUNTER_BLOCKS] = {
    [BLOCK_CPC]  = {"CPC",  0,  1,              false, 10, 2,
                    {0xd809, 0xd803}, .result = {0xd006, 0xd004}},
    [BLOCK_CPF]  = {"CPF",  1,  1,              false, 10, 2,
                    {0xd807, 0xd805}, .result = {0xd00a, 0xd008}},
    [BLOCK_GDS]  = {"GDS",  2,  1,              false, 10, 4,
                    {0xda80, 0xda81, 0xda82, 0xda83}, .result = {0xd280, 0xd282, 0xd284, 0xd286}},
    [BLOCK_GRBM] = {"GRBM", 3,  1,              false, 6,  2,
                    {0xd840, 0xd841}, .result = {0xd040, 0xd043}},
    [BLOCK_SPI]  = {"SPI",  5,  1,              true,  10, 6,
                    {0xd980, 0xd981, 0xd982, 0xd983, 0xd988, 0xd989},
                    .result = {0xd181, 0xd183, 0xd185, 0xd187, 0xd189, 0xd18b}, .has_high_first = true},
    [BLOCK_SQ]   = {"SQ",   6,  1,              true,  9,  8,
                    {0xd9c0, 0xd9c1, 0xd9c2, 0xd9c3, 0xd9c4, 0xd9c5, 0xd9c6, 0xd9c7},
                    .result = {0xd1c0, 0xd1c2, 0xd1c4, 0xd1c6, 0xd1c8, 0xd1ca, 0xd1cc, 0xd1ce}},
    [BLOCK_SX]   = {"SX",   9,  1,              true,  10, 4,
                    {0xda40, 0xda41, 0xda42, 0xda43}, .result = {0xd240, 0xd242, 0xd244, 0xd246}},
    [BLOCK_TA]   = {"TA",   10, UNIT_INSTANCES, true,  8,  2,
                    {0xdac0, 0xdac2}, .result = {0xd2c0, 0xd2c2}},
    [BLOCK_TCA]  = {"TCA",  11, L2_CHANNELS,    false, 10, 4,
                    {0xdb90, 0xdb92, 0xdb94, 0xdb95}, .result = {0xd390, 0xd392, 0xd394, 0xd396}},
    [BLOCK_TCC]  = {"TCC",  12, L2_CHANNELS,    false, 10, 4,
                    {0xdb80, 0xdb82, 0xdb84, 0xdb85}, .result = {0xd380, 0xd382, 0xd384, 0xd386}},
    [BLOCK_TCP]  = {"TCP",  13, UNIT_INSTANCES, true,  10, 4,
                    {0xdb40, 0xdb42, 0xdb44, 0xdb45}, .result = {0xd340, 0xd342, 0xd344, 0xd346}},
    [BLOCK_TD]   = {"TD",   14, UNIT_INSTANCES, true,  8,  2,
                    {0xdb00, 0xdb02}, .result = {0xd300, 0xd302}},
};
// clang-format on
