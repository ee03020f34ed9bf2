// Gives a wave's records their addresses, by walking the code beside them. A trace holds only the
// address of the kernel, and those that jumps through registers and traps led to.
#pragma once

#include "trace_decoder/markers.h"

enum {
    STITCH_LOOK_AHEAD = 8, // how many records past one it may read or reorder
};

// A zeroed one does not know where the wave is.
struct stitcher {
    uint64_t address; // in memory, of the next instruction; 0 while that is not known
    struct code_place place;
    uint64_t barrier; // of an s_barrier that the wave has entered and not left; or 0
};

// Until it is stitched, a record's `pc.addr` is 0, or the address in memory that the trace gives
// for the instruction after it.
static inline void stitch_note_successor(decoded_instruction *record, uint64_t address)
{
    record->pc.addr = address;
}

static inline uint64_t stitch_successor(const decoded_instruction *record)
{
    return record->pc.addr;
}

// Sets `pc` in the next `count` records of a wave, to zeroes where it is not known. `available`
// counts the records after those too.
void stitch(struct stitcher *stitcher, decoded_instruction *records, size_t count, size_t available,
            const struct markers *markers, struct decoder_report *report);
