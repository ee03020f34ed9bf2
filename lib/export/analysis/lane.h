// How busy one process kept one GPU, over time. Work that overlaps counts once.
#pragma once

#include "export/trace.h"

enum {
    LANE_BINS = 512,
    LANE_MODEL_COLUMNS = 40,
};

enum layer {
    LAYER_KERNELS,
    LAYER_ALL, // kernels and copies
    LAYER_COUNT,
};

// While it is being filled. Zeroed, it is empty. Its bins double in width to hold all.
struct lane_meter {
    uint64_t origin; // when the first work began
    unsigned width_bits;
    uint64_t until[LAYER_COUNT], bins[LAYER_COUNT][LANE_BINS];
};

// Takes work in order of beginning.
void lane_meter_add(struct lane_meter *meter, uint64_t start, uint64_t end, bool is_kernel);

struct lane {
    char label[AGENT_LABEL_MAX], model[4 * LANE_MODEL_COLUMNS + 1];
    uint64_t origin, end, bin_width, times[LAYER_COUNT];
    size_t bin_count;
    uint8_t percents[LAYER_COUNT][LANE_BINS]; // 0 only if there was no work at all
};

void lane_read(struct lane *lane, const struct lane_meter *meter, const struct agent *agent);
