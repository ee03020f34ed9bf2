// Every end has a start before it, so that readers can count waves by adding and subtracting.
#include "trace_decoder/occupancy.h"

#include <string.h>

enum {
    BATCH_SIZE = 1 << 16,
};

static void deliver(struct occupancy *occupancy)
{
    size_t early = occupancy->early_starts.count, later = occupancy->records.count;
    if (early && array_reserve(&occupancy->records, early + later)) {
        decoded_occupancy *records = occupancy->records.items;
        memmove(records + early, records, later * sizeof *records);
        memcpy(records, occupancy->early_starts.items, early * sizeof *records);
        occupancy->records.count += early;
    } else {
        occupancy->report->dropped += early;
    }
    // The markers of what was loaded before the trace may come after its first waves.
    for (size_t i = 0; i < occupancy->records.count; i++) {
        decoded_pc *entry = &occupancy->records.items[i].pc;
        if (!entry->marker_id && entry->addr)
            *entry = markers_pc(occupancy->markers, entry->addr);
    }
    if (occupancy->records.count)
        occupancy->sink->occupancy(occupancy->sink->data, occupancy->records.items,
                                   occupancy->records.count);
    occupancy->records.count = occupancy->early_starts.count = 0;
}

static struct occupied_slot *slot_of(struct occupancy *occupancy, union token token)
{
    return &occupancy->slots[token.wave.array][token.wave.cu][token.wave.simd][token.wave.slot];
}

static decoded_occupancy record_of(union token token, int64_t time, decoded_pc entry, bool starts)
{
    return (decoded_occupancy){.pc = entry,
                               .time = time,
                               .cu = token.wave.cu,
                               .simd = token.wave.simd,
                               .slot = token.wave.slot,
                               .start = starts};
}

static void change(struct occupancy *occupancy, union token token, int64_t time, bool starts)
{
    struct occupied_slot *slot = slot_of(occupancy, token);
    slot->state = starts ? SLOT_TAKEN : SLOT_FREE;
    if (!array_append(&occupancy->records, record_of(token, time, slot->entry, starts)))
        occupancy->report->dropped++;
    if (occupancy->sink->takes_parts && occupancy->records.count >= BATCH_SIZE)
        deliver(occupancy);
}

void occupancy_start(struct occupancy *occupancy, union token token, int64_t time, uint64_t entry)
{
    struct occupied_slot *slot = slot_of(occupancy, token);
    bool is_new = token.wave.lanes <= LANES_PER_WAVE;
    if (slot->state == SLOT_TAKEN) {
        if (!is_new) // it is being saved, and an end will follow
            return;
        occupancy->report->bad_tokens++;
        change(occupancy, token, time, false);
    }
    if (is_new) {
        occupancy->report->waves++;
        slot->entry = entry ? markers_pc(occupancy->markers, entry) : (decoded_pc){0};
    }
    change(occupancy, token, time, true);
}

void occupancy_end(struct occupancy *occupancy, union token token, int64_t time)
{
    struct occupied_slot *slot = slot_of(occupancy, token);
    if (slot->state == SLOT_FREE) {
        occupancy->report->bad_tokens++;
        return;
    }
    if (slot->state == SLOT_UNSEEN) {
        occupancy->report->waves++;
        if (!array_append(&occupancy->early_starts, record_of(token, 0, slot->entry, true)))
            occupancy->report->dropped++;
    }
    change(occupancy, token, time, false);
}

void occupancy_finish(struct occupancy *occupancy)
{
    deliver(occupancy);
    for (size_t array = 0; array < SHADER_ARRAYS; array++)
        for (size_t cu = 0; cu < CUS_PER_ARRAY; cu++)
            for (size_t simd = 0; simd < SIMDS_PER_CU; simd++)
                for (size_t slot = 0; slot < SLOTS_PER_SIMD; slot++)
                    occupancy->report->unended_waves +=
                        occupancy->slots[array][cu][simd][slot].state == SLOT_TAKEN;
    array_free(&occupancy->records);
    array_free(&occupancy->early_starts);
}
