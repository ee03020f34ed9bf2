// The model of time. A compute unit is busy for as long as its most used resource needs, and a
// dispatch lasts as long as its busiest compute unit or L2 channel. Each such time is a maximum of
// sums, so it only grows, and it ends the same in whatever order the host runs the workgroups.
#include "softgpu/perf/meter.h"

#include "base/array.h"
#include "base/log.h"
#include "softgpu/perf/monitor.h"
#include "softgpu/perf/probe.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    LAUNCH_CYCLES = 2000,
    LEAST_DS_CYCLES = 2,
};

// What the dispatch has asked of one compute unit, in cycles.
struct unit_load {
    uint64_t valu, scalar, lds, ds, addresser;
    uint64_t unhindered; // summed over the waves, as if each were alone
    uint64_t waves;
    uint64_t busy, wave_cycles; // the results so far
};

struct channel_load {
    uint64_t busy, memory;
};

// All but the lines is under the lock of the GPU's totals.
struct meter {
    unsigned gpu, capacity;
    struct unit_load units[COMPUTE_UNITS];
    struct channel_load channels[L2_CHANNELS];
    uint64_t engine_busy[SHADER_ENGINES], addresser_busy, l2_busy, memory_busy, duration;
    struct cache_lines lines;
};

struct meter *meter_create(unsigned gpu, unsigned capacity)
{
    struct meter *self = calloc(1, sizeof *self);
    if (!self) {
        log_warning_once("no memory to count a dispatch, so some counters will be too low");
        return NULL;
    }
    self->gpu = gpu;
    self->capacity = capacity;
    return self;
}

// The time that waves waited for each other can shrink as others come, so it is added at the end.
void meter_destroy(struct meter *meter)
{
    if (!meter)
        return;
    struct totals *totals = monitor_lock_totals(meter->gpu);
    if (totals) {
        for (unsigned i = 0; i < COMPUTE_UNITS; i++)
            totals->units[i][CU_ISSUE_WAIT_CYCLES] +=
                meter->units[i].wave_cycles - meter->units[i].unhindered;
        monitor_unlock_totals(meter->gpu);
    }
    cache_lines_free(&meter->lines);
    free(meter);
}

// Returns by how much the value grew.
static uint64_t raise_to(uint64_t *value, uint64_t least)
{
    uint64_t growth = least > *value ? least - *value : 0;
    *value += growth;
    return growth;
}

// Four SIMDs that each take a quad make one cycle for an instruction, and so does the scalar unit.
static void add_to_unit(struct meter *self, struct metered_workgroup metered, const uint64_t *done,
                        uint64_t *total)
{
    struct unit_load *load = &self->units[metered.compute_unit];
    uint64_t cycles = done[CU_ISSUE_QUADS] * CYCLES_PER_QUAD + done[CU_WAIT_CYCLES];
    unsigned waves = howmany(metered.work_items, WAVE_LANES);
    load->waves += *metered.cycles == 0 && cycles ? waves : 0;
    *metered.cycles += cycles;
    load->unhindered += cycles;
    load->valu += done[CU_VALU_QUADS];
    load->scalar += done[CU_SCALAR];
    load->lds += done[CU_LDS_CYCLES];
    load->ds += done[CU_DS] * LEAST_DS_CYCLES;
    load->addresser += done[CU_ADDRESSER_CYCLES];

    const uint64_t bounds[] = {load->valu,
                               load->scalar,
                               load->lds,
                               load->ds,
                               load->addresser,
                               howmany(*metered.cycles, waves),
                               howmany(load->unhindered, self->capacity)};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        total[CU_BUSY_CYCLES] += raise_to(&load->busy, roundup(bounds[i], CYCLES_PER_QUAD));
    total[CU_WAVE_CYCLES] +=
        raise_to(&load->wave_cycles, load->busy * MIN(load->waves, self->capacity));
    for (unsigned quantity = 0; quantity < UNIT_QUANTITIES; quantity++)
        total[quantity] += done[quantity];
}

static void add_to_channels(struct meter *self, const struct probe *probe, struct totals *totals)
{
    for (unsigned i = 0; i < L2_CHANNELS; i++) {
        const uint64_t *done = probe->channels[i];
        if (!done[L2_REQUESTS])
            continue;
        for (unsigned quantity = 0; quantity < CHANNEL_QUANTITIES; quantity++)
            totals->channels[i][quantity] += done[quantity];
        struct channel_load *load = &self->channels[i];
        load->busy += done[L2_BUSY_CYCLES];
        load->memory += done[L2_FETCHES] + done[L2_WRITEBACKS];
        totals->gpu[GPU_L2_CYCLES] += raise_to(&self->l2_busy, load->busy);
        totals->gpu[GPU_MEMORY_CYCLES] += raise_to(&self->memory_busy, load->memory);
    }
}

static void add_to_gpu(struct meter *self, unsigned unit, struct totals *totals)
{
    const struct unit_load *load = &self->units[unit];
    unsigned engine = unit % SHADER_ENGINES;
    totals->engine_busy_cycles[engine] += raise_to(&self->engine_busy[engine], load->busy);
    totals->gpu[GPU_ADDRESSER_CYCLES] += raise_to(&self->addresser_busy, load->addresser);
    uint64_t growth = raise_to(&self->duration, LAUNCH_CYCLES + MAX(load->busy, self->l2_busy));
    totals->gpu[GPU_CYCLES] += growth;
    totals->gpu[GPU_ACTIVE_CYCLES] += growth;
}

enum workgroup_state meter_run(struct meter *meter, struct metered_workgroup metered,
                               struct workgroup *group, struct shader_core *core, int64_t *budget)
{
    struct probe probe;
    probe_begin(&probe, &meter->lines);
    if (metered.is_new)
        probe_count_launch(&probe, metered.work_items);
    if (metered.outer)
        metered.outer->inner = &probe.observer;
    enum workgroup_state state = workgroup_run_observed(
        group, core, budget, metered.outer ? metered.outer : &probe.observer);
    if (metered.outer)
        metered.outer->inner = NULL;

    struct totals *totals = monitor_lock_totals(meter->gpu);
    if (totals) {
        add_to_unit(meter, metered, probe.unit, totals->units[metered.compute_unit]);
        add_to_channels(meter, &probe, totals);
        add_to_gpu(meter, metered.compute_unit, totals);
        monitor_unlock_totals(meter->gpu);
    }
    return state;
}
