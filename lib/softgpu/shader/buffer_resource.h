// The four scalar registers that describe a buffer (V#).
#pragma once

#include "softgpu/shader/wave.h"

struct buffer_resource {
    uint64_t base;
    uint32_t stride, records, index_stride;
    uint16_t dst_sel; // three bits for each component
    uint8_t number_format, data_format;
    bool swizzled, adds_lane;
};

static inline struct buffer_resource buffer_resource(const struct wave *wave, unsigned index)
{
    uint64_t low = wave_pair(wave, index);
    uint32_t high = wave->sgpr[index + 3];
    return (struct buffer_resource){
        .base = low & low_bits(48),
        .stride = field(low, 61, 48),
        .swizzled = bit(low, 63),
        .records = wave->sgpr[index + 2],
        .dst_sel = field(high, 11, 0),
        .number_format = field(high, 14, 12),
        .data_format = field(high, 18, 15),
        .index_stride = 8 << field(high, 22, 21),
        .adds_lane = bit(high, 23),
    };
}
