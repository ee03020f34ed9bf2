// Bins of busy time.
#include "export/analysis/lane.h"

#include "export/text.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

static void widen_bins(struct lane_meter *meter)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        uint64_t *bins = meter->bins[layer];
        for (size_t i = 0; i < LANE_BINS / 2; i++)
            bins[i] = bins[2 * i] + bins[2 * i + 1];
        memset(bins + LANE_BINS / 2, 0, LANE_BINS / 2 * sizeof *bins);
    }
    meter->width_bits++;
}

static void fill(struct lane_meter *meter, enum layer layer, uint64_t start, uint64_t end)
{
    start = MAX(start, meter->until[layer]);
    if (end <= start)
        return;
    meter->until[layer] = end;
    start -= meter->origin;
    end -= meter->origin;
    while ((end - 1) >> meter->width_bits >= LANE_BINS)
        widen_bins(meter);
    for (uint64_t bin = start >> meter->width_bits; start < end; bin++) {
        uint64_t stop = MIN(end, (bin + 1) << meter->width_bits);
        meter->bins[layer][bin] += stop - start;
        start = stop;
    }
}

void lane_meter_add(struct lane_meter *meter, uint64_t start, uint64_t end, bool is_kernel)
{
    if (!meter->until[LAYER_ALL])
        meter->origin = meter->until[LAYER_KERNELS] = meter->until[LAYER_ALL] = start;
    fill(meter, LAYER_ALL, start, end);
    if (is_kernel)
        fill(meter, LAYER_KERNELS, start, end);
}

void lane_read(struct lane *lane, const struct lane_meter *meter, const struct agent *agent)
{
    uint64_t width = UINT64_C(1) << meter->width_bits;
    *lane =
        (struct lane){.origin = meter->origin, .end = meter->until[LAYER_ALL], .bin_width = width};
    memcpy(lane->label, agent->label, sizeof lane->label);
    text_on_one_line(lane->model, note_text(agent->note, "name"), LANE_MODEL_COLUMNS);
    lane->bin_count = (lane->end - lane->origin + width - 1) / width;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < lane->bin_count; i++) {
            uint64_t time = meter->bins[layer][i];
            uint64_t length = MIN(width, lane->end - lane->origin - i * width);
            long percent = lround(100 * (double)time / (double)length);
            lane->times[layer] += time;
            lane->percents[layer][i] = time ? MAX(percent, 1) : 0;
        }
    }
}
