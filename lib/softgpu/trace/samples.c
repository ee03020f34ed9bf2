// Counting the replay's steps, by the quantities that the counters' events name.
#include "softgpu/trace/samples.h"

#include "base/log.h"
#include "softgpu/perf/valu_class.h"

enum {
    CYCLES_PER_RATE_STEP = 128,
    ALL_SIMDS = (1 << SIMDS_PER_CU) - 1,
};

static bool is_valu_class(unsigned quantity)
{
    return quantity >= CU_ADD_F16 && quantity <= CU_OTHER_VALU;
}

// A step does not keep its lanes or addresses.
static bool is_replayed(const struct event *event)
{
    if (event->source == NEVER)
        return true;
    if (event->source == LEVEL)
        return event->quantity == CU_WAVE_CYCLES;
    if (event->source != UNITS && event->source != UNITS_IN_QUADS)
        return false;
    switch (event->quantity) {
    case CU_WAVES:
    case CU_WORK_ITEMS:
    case CU_INSTRUCTIONS ... CU_VMEM_WRITES:
    case CU_FLAT:
    case CU_BUFFER:
    case CU_ISSUE_QUADS:
    case CU_VALU_QUADS:
    case CU_MFMA_CYCLES:
    case CU_WAVE_CYCLES:
    case CU_BUSY_CYCLES:
        return true;
    default:
        return false;
    }
}

void sampler_begin(struct sampler *sampler, unsigned gpu, unsigned engine, uint32_t perf_mask)
{
    *sampler = (struct sampler){0};
    struct sq_selection *selection = &sampler->selection;
    if (!monitor_sq_selection(gpu, engine, selection))
        return;
    unsigned rate = selection->control >> SQ_CTRL_RATE_SHIFT & SQ_CTRL_RATE_MASK;
    sampler->period = (uint64_t)(rate + 1) * CYCLES_PER_RATE_STEP;
    sampler->compute_units = perf_mask;
    for (unsigned slot = 0; slot < MAX_BLOCK_SLOTS; slot++) {
        const struct event *event = selection->events[slot];
        if (!event || is_replayed(event))
            continue;
        log_warning_once("%s is not modelled in a thread trace, and reads 0 there", event->name);
        selection->events[slot] = NULL;
    }
}

// The compute units report one after another.
uint64_t sampler_next_time(const struct sampler *sampler, unsigned compute_unit, uint64_t now)
{
    uint64_t lag = (uint64_t)compute_unit * CYCLES_PER_QUAD;
    return ((now - lag) / sampler->period + 1) * sampler->period + lag;
}

static unsigned waves_on(uint32_t slots, unsigned simd)
{
    return __builtin_popcount(slots >> simd * WAVES_PER_SIMD & ((1U << WAVES_PER_SIMD) - 1));
}

void counts_add_time(struct unit_counts *counts, uint32_t slots, uint64_t cycles)
{
    for (unsigned simd = 0; slots && simd < SIMDS_PER_CU; simd++) {
        counts->simds[simd][CU_BUSY_CYCLES] += cycles / SIMDS_PER_CU;
        counts->simds[simd][CU_WAVE_CYCLES] += cycles * waves_on(slots, simd);
    }
}

void counts_add_wave(struct unit_counts *counts, const struct wave_log *wave)
{
    counts->simds[wave->place.simd][CU_WAVES]++;
    counts->simds[wave->place.simd][CU_WORK_ITEMS] += wave->lanes;
}

void counts_add_step(struct unit_counts *counts, unsigned simd, union step step, unsigned quads)
{
    uint32_t *count = counts->simds[simd];
    bool is_vmem = step.class == CU_FLAT || step.class == CU_BUFFER;
    bool writes = step.type == INST_FLAT_WRITE || step.type == INST_VMEM_WRITE;
    count[CU_INSTRUCTIONS]++;
    count[step.class] += step.class != CU_INSTRUCTIONS;
    count[CU_ISSUE_QUADS] += quads;
    count[CU_VALU] += is_valu_class(step.class);
    count[CU_VALU_QUADS] += is_valu_class(step.class) ? quads : 0;
    count[CU_SCALAR] += step.class == CU_SALU || step.class == CU_SMEM;
    count[CU_MISC] += step.class == CU_BRANCH || step.class == CU_SENDMSG;
    count[CU_LDS] += step.class == CU_DS;
    count[CU_VMEM] += is_vmem;
    count[writes ? CU_VMEM_WRITES : CU_VMEM_READS] += is_vmem;
    if (step.type == INST_VALU_MAI) {
        count[CU_MFMA]++;
        count[CU_MFMA_CYCLES] += step.matrix.cycles;
        count[mops_quantity(step.class)] += step.matrix.mops;
    }
}

static uint32_t read_slot(const struct sq_selection *selection, unsigned slot,
                          const struct unit_counts *counts, uint32_t slots)
{
    const struct event *event = selection->events[slot];
    unsigned simds = selection->selects[slot] >> SQ_SELECT_SIMD_SHIFT & ALL_SIMDS;
    if (!event || event->source == NEVER)
        return 0;
    uint32_t sum = 0;
    for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++)
        if (simds >> simd & 1)
            sum += event->source == LEVEL ? waves_on(slots, simd)
                                          : counts->simds[simd][event->quantity];
    return event->source == UNITS_IN_QUADS ? sum / CYCLES_PER_QUAD : sum;
}

void sampler_emit(const struct sampler *sampler, struct unit_counts *counts, unsigned compute_unit,
                  uint32_t slots, struct token_stream *stream, uint64_t now)
{
    for (unsigned bank = 0; bank < MAX_BLOCK_SLOTS / PERF_COUNTS_PER_TOKEN; bank++) {
        uint32_t values[PERF_COUNTS_PER_TOKEN], selected = 0;
        for (unsigned i = 0, slot = bank * PERF_COUNTS_PER_TOKEN; i < PERF_COUNTS_PER_TOKEN;
             i++, slot++) {
            values[i] = read_slot(&sampler->selection, slot, counts, slots);
            selected |= sampler->selection.selects[slot];
        }
        if (selected)
            stream_put(stream, now, token_perf(compute_unit, bank, values));
    }
    *counts = (struct unit_counts){0};
}
