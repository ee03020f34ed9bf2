// Where waves go: a compute unit, a SIMD and a slot, and a slot of their queue's scratch.
//
// A workgroup keeps its place from admission to its end, and no other is admitted to it. There is
// one exception, which stands for the hardware scheduler's time slices: a dispatch that others
// have kept out for a while is admitted over them. The waves that then share a slot never run at
// the same time, as if one's context were saved.
//
// Used under the processor's lock.
#pragma once

#include "softgpu/command/queue.h"
#include "softgpu/shader/workgroup.h"

struct scratch_ring {
    uint32_t wave_bytes, slots;
};

// What one dispatch holds of its GPU.
struct tenancy {
    LIST_ENTRY(tenancy) link;
    struct queue *queue;
    struct scratch_ring scratch; // zero if the kernel uses none
    uint32_t usable_slots;       // as many on each SIMD as its registers allow
    uint32_t lds_bytes;          // for each workgroup
    uint64_t crowded_out_since;  // 0 if its last workgroup found a free place
    // Bit WAVES_PER_SIMD * simd + slot is set for a slot that it holds.
    uint32_t slots[COMPUTE_UNITS];
    uint16_t group_slots[COMPUTE_UNITS]; // only workgroups of several waves take one
    uint8_t workgroups[COMPUTE_UNITS];
};

struct workgroup_place {
    uint8_t compute_unit; // counted over all shader engines, as in a CU mask
    uint8_t wave_count;
    uint16_t group_slot; // as a bit; 0 for none
    uint32_t slots;
    struct wave_place waves[WORKGROUP_MAX_WAVES];
};

// `tenancy` is zeroed.
void tenancy_begin(struct tenancy *tenancy, struct queue *queue, unsigned waves_per_simd,
                   uint32_t lds_bytes, struct scratch_ring scratch);
void tenancy_end(struct tenancy *tenancy);

// How many of its waves an empty compute unit can hold.
unsigned tenancy_capacity(const struct tenancy *tenancy, unsigned waves_per_workgroup);

// Returns false if there is no room. The new place is running.
bool place_acquire(struct tenancy *tenancy, unsigned wave_count, struct workgroup_place *place);
void place_release(struct tenancy *tenancy, const struct workgroup_place *place);

// Bracket each turn of a workgroup. Returns false if another is running in one of its slots.
bool place_resume(const struct tenancy *tenancy, const struct workgroup_place *place);
void place_suspend(const struct tenancy *tenancy, const struct workgroup_place *place);

// A trace must hold many waves at once that the host runs one after another. So while a GPU traces,
// each SIMD hands out its slots in rotation. Dealing starts afresh, so that traces can be repeated.
void placement_set_tracing(unsigned gpu, bool is_tracing);

void placement_reset_after_fork(void);
