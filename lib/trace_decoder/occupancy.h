// Which wave slots of a shader engine are taken, and the records of each change.
#pragma once

#include "base/array.h"
#include "trace_decoder/markers.h"
#include "trace_decoder/tokens.h"

enum slot_state {
    SLOT_UNSEEN, // a wave that began before the trace may be in it
    SLOT_FREE,
    SLOT_TAKEN,
};

// Zeroed but for the first three, it has seen no wave.
struct occupancy {
    const struct markers *markers;
    const struct decoder_sink *sink;
    struct decoder_report *report;

    struct occupied_slot {
        enum slot_state state;
        decoded_pc entry;
    } slots[SHADER_ARRAYS][CUS_PER_ARRAY][SIMDS_PER_CU][SLOTS_PER_SIMD];
    ARRAY_OF(decoded_occupancy) records;
    ARRAY_OF(decoded_occupancy) early_starts; // made up for waves that began before the trace
};

// These take a token of the type that they are named for, whose slot exists.
void occupancy_start(struct occupancy *occupancy, union token token, int64_t time, uint64_t entry);
void occupancy_end(struct occupancy *occupancy, union token token, int64_t time);

// Delivers the remaining records, counts the waves that have not ended, and frees everything.
void occupancy_finish(struct occupancy *occupancy);
