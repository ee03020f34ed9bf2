// Where waves go. Workgroups are dealt to the shader engines in turn, then to their compute units.
#include "softgpu/command/placement.h"

#include "base/clock.h"

#include <string.h>
#include <sys/param.h>

#define TIME_SLICE (5 * NS_PER_MS)

enum {
    LDS_GRANULE = 512,
    SLOTS_OF_ONE_SIMD = (1 << WAVES_PER_SIMD) - 1,
};

static struct occupancy {
    LIST_HEAD(, tenancy) tenants;
    unsigned next_compute_unit, next_simd;
    uint32_t running[COMPUTE_UNITS];
    bool rotates_slots;
    uint8_t next_slot[COMPUTE_UNITS][SIMDS_PER_CU];
} gpus[MAX_GPUS];

static struct occupancy *occupancy_of(const struct tenancy *tenancy)
{
    return &gpus[tenancy->queue->is.gpu];
}

void placement_reset_after_fork(void)
{
    memset(gpus, 0, sizeof gpus);
}

void placement_set_tracing(unsigned gpu, bool is_tracing)
{
    gpus[gpu].rotates_slots = is_tracing;
    gpus[gpu].next_compute_unit = gpus[gpu].next_simd = 0;
    memset(gpus[gpu].next_slot, 0, sizeof gpus[gpu].next_slot);
}

void tenancy_begin(struct tenancy *tenancy, struct queue *queue, unsigned waves_per_simd,
                   uint32_t lds_bytes, struct scratch_ring scratch)
{
    tenancy->queue = queue;
    tenancy->scratch = scratch;
    tenancy->lds_bytes = roundup(lds_bytes, LDS_GRANULE);
    for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++)
        tenancy->usable_slots |= ((UINT32_C(1) << waves_per_simd) - 1) << (simd * WAVES_PER_SIMD);
    LIST_INSERT_HEAD(&occupancy_of(tenancy)->tenants, tenancy, link);
}

void tenancy_end(struct tenancy *tenancy)
{
    LIST_REMOVE(tenancy, link);
}

unsigned tenancy_capacity(const struct tenancy *tenancy, unsigned waves_per_workgroup)
{
    unsigned workgroups = __builtin_popcount(tenancy->usable_slots) / waves_per_workgroup;
    if (tenancy->lds_bytes)
        workgroups = MIN(workgroups, LDS_BYTES_PER_CU / tenancy->lds_bytes);
    return workgroups * waves_per_workgroup;
}

// The slots that a new workgroup could have on a compute unit: none if its LDS does not fit.
static uint32_t free_slots(const struct tenancy *tenancy, unsigned unit, bool over_others)
{
    if (!(tenancy->queue->cu_mask[unit / 32] >> (unit % 32) & 1))
        return 0;
    const struct occupancy *gpu = occupancy_of(tenancy);
    uint32_t taken = gpu->running[unit], lds_bytes = tenancy->lds_bytes;
    const struct tenancy *tenant;
    LIST_FOREACH(tenant, &gpu->tenants, link)
    {
        if (over_others && tenant != tenancy)
            continue;
        taken |= tenant->slots[unit];
        lds_bytes += tenant->workgroups[unit] * tenant->lds_bytes;
    }
    return lds_bytes <= LDS_BYTES_PER_CU || !tenancy->lds_bytes ? tenancy->usable_slots & ~taken
                                                                : 0;
}

static unsigned rotate_slot(uint8_t *next, uint32_t available)
{
    uint32_t later = available >> *next << *next;
    unsigned slot = __builtin_ctz(later ? later : available);
    *next = slot + 1;
    return slot;
}

// Deals the waves to the SIMDs in turn. Returns false if there are too few free slots.
static bool deal_waves(struct occupancy *gpu, unsigned unit, uint32_t available,
                       struct workgroup_place *place)
{
    unsigned simd = gpu->next_simd, dealt = 0;
    uint32_t left = available;
    for (; dealt < place->wave_count && left; simd = (simd + 1) % SIMDS_PER_CU) {
        uint32_t of_simd = left >> (simd * WAVES_PER_SIMD) & SLOTS_OF_ONE_SIMD;
        if (!of_simd)
            continue;
        unsigned slot = gpu->rotates_slots ? rotate_slot(&gpu->next_slot[unit][simd], of_simd)
                                           : (unsigned)__builtin_ctz(of_simd);
        left &= ~(UINT32_C(1) << (simd * WAVES_PER_SIMD + slot));
        place->waves[dealt++] = (struct wave_place){.shader_engine = unit % SHADER_ENGINES,
                                                    .compute_unit = unit / SHADER_ENGINES,
                                                    .simd = simd,
                                                    .slot = slot};
    }
    place->compute_unit = unit;
    place->slots = available & ~left;
    return dealt == place->wave_count;
}

static bool find_compute_unit(const struct tenancy *tenancy, bool over_others,
                              struct workgroup_place *place)
{
    struct occupancy *gpu = occupancy_of(tenancy);
    for (unsigned tried = 0; tried < COMPUTE_UNITS; tried++) {
        unsigned unit = gpu->next_compute_unit;
        if (++gpu->next_compute_unit == COMPUTE_UNITS) {
            gpu->next_compute_unit = 0;
            gpu->next_simd = (gpu->next_simd + 1) % SIMDS_PER_CU;
        }
        if (deal_waves(gpu, unit, free_slots(tenancy, unit, over_others), place))
            return true;
    }
    return false;
}

static bool find_room(struct tenancy *tenancy, struct workgroup_place *place)
{
    if (find_compute_unit(tenancy, false, place)) {
        tenancy->crowded_out_since = 0;
        return true;
    }
    uint64_t now = clock_read(CLOCK_MONOTONIC);
    if (!tenancy->crowded_out_since)
        tenancy->crowded_out_since = now;
    return now - tenancy->crowded_out_since >= TIME_SLICE &&
           find_compute_unit(tenancy, true, place);
}

static void release_scratch(const struct tenancy *tenancy, const struct wave_place *waves,
                            unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        unsigned slot = waves[i].scratch_offset / tenancy->scratch.wave_bytes;
        tenancy->queue->scratch_slots_in_use[slot / 64] &= ~(UINT64_C(1) << (slot % 64));
    }
}

// Takes the lowest free slots, so that few of the scratch's pages are ever touched.
static bool acquire_scratch(const struct tenancy *tenancy, struct workgroup_place *place)
{
    uint64_t *in_use = tenancy->queue->scratch_slots_in_use;
    unsigned word = 0;
    for (unsigned i = 0; i < place->wave_count; i++) {
        // The last slot is never in use: the count of slots has too few bits to include it.
        while (in_use[word] == UINT64_MAX)
            word++;
        unsigned slot = word * 64 + __builtin_ctzll(~in_use[word]);
        if (slot >= tenancy->scratch.slots) {
            release_scratch(tenancy, place->waves, i);
            return false;
        }
        in_use[word] |= UINT64_C(1) << (slot % 64);
        place->waves[i].scratch_offset = slot * tenancy->scratch.wave_bytes;
    }
    return true;
}

// There are half as many as wave slots, so only a dispatch admitted over others finds none free.
static void acquire_group_slot(struct tenancy *tenancy, struct workgroup_place *place)
{
    place->group_slot = 0;
    if (place->wave_count == 1)
        return;
    uint16_t *own = &tenancy->group_slots[place->compute_unit], taken = 0;
    const struct tenancy *tenant;
    LIST_FOREACH(tenant, &occupancy_of(tenancy)->tenants, link)
    taken |= tenant->group_slots[place->compute_unit];
    unsigned slot = __builtin_ctz(~(unsigned)(taken == UINT16_MAX ? *own : taken));
    place->group_slot = 1U << slot;
    *own |= place->group_slot;
    for (unsigned i = 0; i < place->wave_count; i++)
        place->waves[i].group_slot = slot;
}

bool place_acquire(struct tenancy *tenancy, unsigned wave_count, struct workgroup_place *place)
{
    place->wave_count = wave_count;
    if (!find_room(tenancy, place) || (tenancy->scratch.slots && !acquire_scratch(tenancy, place)))
        return false;
    acquire_group_slot(tenancy, place);
    tenancy->slots[place->compute_unit] |= place->slots;
    tenancy->workgroups[place->compute_unit]++;
    return place_resume(tenancy, place);
}

void place_release(struct tenancy *tenancy, const struct workgroup_place *place)
{
    tenancy->slots[place->compute_unit] &= ~place->slots;
    tenancy->group_slots[place->compute_unit] &= ~place->group_slot;
    tenancy->workgroups[place->compute_unit]--;
    if (tenancy->scratch.slots)
        release_scratch(tenancy, place->waves, place->wave_count);
}

bool place_resume(const struct tenancy *tenancy, const struct workgroup_place *place)
{
    uint32_t *running = &occupancy_of(tenancy)->running[place->compute_unit];
    if (*running & place->slots)
        return false;
    *running |= place->slots;
    return true;
}

void place_suspend(const struct tenancy *tenancy, const struct workgroup_place *place)
{
    occupancy_of(tenancy)->running[place->compute_unit] &= ~place->slots;
}
