// Counts what one workgroup does in one turn, on the thread that runs it.
#pragma once

#include "softgpu/perf/cache_lines.h"
#include "softgpu/perf/totals.h"
#include "softgpu/shader/observer.h"

enum {
    // A lane's 16 bytes lie in at most 5 dwords, and swizzling puts each in a line of its own.
    MAX_REQUESTS = WAVE_LANES * 5,
};

struct probe {
    struct shader_observer observer;
    struct cache_lines *lines;
    uint64_t unit[UNIT_QUANTITIES];
    uint64_t channels[L2_CHANNELS][CHANNEL_QUANTITIES];

    // The instruction under way, and the lines that it has touched.
    const struct instruction *instruction;
    uint64_t exec, device_lanes;
    bool reached_lds;
    unsigned request_count;
    uint64_t request_lines[MAX_REQUESTS];
    uint8_t request_sectors[MAX_REQUESTS];
};

void probe_begin(struct probe *probe, struct cache_lines *lines);

// For the turn in which the workgroup starts.
void probe_count_launch(struct probe *probe, unsigned work_items);
