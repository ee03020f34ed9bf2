// The waves of the traced compute unit: their tokens become records with times, and states.
#pragma once

#include "base/array.h"
#include "trace_decoder/stitch.h"
#include "trace_decoder/tokens.h"

enum {
    MOST_AWAITED = 8, // the hardware has been seen with two
};

enum wave_phase {
    WAVE_ABSENT,
    WAVE_RUNNING,
    WAVE_IN_HANDLER, // until it writes its PC; the handler's instructions are not the program's
    WAVE_SAVING,
    WAVE_SAVED,
};

// An issue whose INST token has yet to come.
struct awaited_issue {
    size_t index;
    int64_t stall_time; // of the mark before it; negative if there was none
};

struct traced_wave {
    enum wave_phase phase;
    unsigned awaited_count;
    int64_t stall_time; // as in awaited_issue, for the next issue
    int32_t state;
    int64_t state_time; // up to which `timeline` goes
    ARRAY_OF(decoded_instruction) records;
    ARRAY_OF(decoded_state) timeline;
    struct awaited_issue awaited[MOST_AWAITED];

    // These are indices plus 1, or 0.
    size_t latest_of_type[INST_TYPE_COUNT]; // which a replay would belong to
    size_t jumps[MOST_AWAITED];             // that await their INST_PC token, oldest first
    unsigned jump_count;

    uint8_t simd, slot, contexts;
    bool began_in_trace, has_parts;
    int64_t begin_time;
    struct stitcher stitcher;
};

struct traced_unit {
    const struct markers *markers;
    const struct decoder_sink *sink;
    struct decoder_report *report;
    uint8_t cu;
    unsigned issue_phase; // where in its round of four cycles the unit is taken to be
    size_t room;          // for how many more records and states the waves may take memory
    struct traced_wave waves[SIMDS_PER_CU][SLOTS_PER_SIMD];
};

// `unit` is zeroed but for its first four members.
void traced_unit_begin(struct traced_unit *unit, size_t stream_size);

// Delivers the waves that have not ended, and frees everything.
void traced_unit_finish(struct traced_unit *unit);

// Each takes a token of the type that it is named for, whose slot exists.
void traced_unit_wave_start(struct traced_unit *unit, union token token, int64_t time,
                            uint64_t entry);
void traced_unit_wave_end(struct traced_unit *unit, union token token, int64_t time);
void traced_unit_issue(struct traced_unit *unit, union token token, int64_t time);
void traced_unit_inst(struct traced_unit *unit, union token token, int64_t time);
void traced_unit_inst_pc(struct traced_unit *unit, union token token);
void traced_unit_save_context(struct traced_unit *unit);
