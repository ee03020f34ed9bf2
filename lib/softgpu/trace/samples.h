// The counters that a trace samples: what each SIMD has done in the replay since the last PERF
// token of its compute unit.
#pragma once

#include "softgpu/perf/monitor.h"
#include "softgpu/trace/steps.h"

struct sampler {
    uint64_t period;
    uint32_t compute_units; // a bit for each that is sampled
    struct sq_selection selection;
};

struct unit_counts {
    uint32_t simds[SIMDS_PER_CU][UNIT_QUANTITIES];
};

// Takes the engine's selection, under the processor's lock. `perf_mask` is that register.
void sampler_begin(struct sampler *sampler, unsigned gpu, unsigned engine, uint32_t perf_mask);

// The time of the compute unit's first sample after `now`.
uint64_t sampler_next_time(const struct sampler *sampler, unsigned compute_unit, uint64_t now);

// `slots` has bit WAVES_PER_SIMD * simd + slot set for each resident wave.
void counts_add_time(struct unit_counts *counts, uint32_t slots, uint64_t cycles);
void counts_add_wave(struct unit_counts *counts, const struct wave_log *wave);
void counts_add_step(struct unit_counts *counts, unsigned simd, union step step, unsigned quads);

// Writes the tokens, and zeroes the counts.
void sampler_emit(const struct sampler *sampler, struct unit_counts *counts, unsigned compute_unit,
                  uint32_t slots, struct token_stream *stream, uint64_t now);
