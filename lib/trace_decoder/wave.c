// A trace says when each instruction issued, and little else. Durations follow from that by
// convention; docs/thread-trace-decoder.md states the rules.
#include "trace_decoder/wave.h"

#include "trace_decoder/huge_array.h"

#include <string.h>
#include <sys/param.h>

enum {
    FIRST_ISSUE_PHASE = 15,
    NO_STALL = -1,
    STALL_MAX = (1 << 24) - 1,
    PREFETCH_DISTANCE = 256, // bytes

    // A part is delivered at this many records or states. Later tokens may still change the newest.
    PART_SIZE = 1 << 12,
    KEPT_BACK = 1 << 8,
    // One token can make ten records, though hardware needs four bytes or more for each, and makes
    // at most two states of it. Arrays may have four times the room that they use.
    ROOM_PER_BYTE = 3,
    LEAST_ROOM = 1 << 22,
};

static const struct inst_meaning {
    uint8_t category;
    uint8_t delay; // the cycles by which the unit's INST token trails the issue
    bool is_replay;
    uint8_t replayed_type;
} meanings[INST_TYPE_COUNT] = {
    [INST_SMEM_RD] = {CATEGORY(SMEM), .delay = 5},
    [INST_SMEM_WR] = {CATEGORY(SMEM), .delay = 5},
    [INST_SALU_32] = {CATEGORY(SALU), .delay = 5},
    [INST_SALU_64] = {CATEGORY(SALU), .delay = 5},
    [INST_PC] = {CATEGORY(SALU), .delay = 0},
    [INST_VMEM_RD] = {CATEGORY(VMEM), .delay = 0},
    [INST_VMEM_WR] = {CATEGORY(VMEM), .delay = 0},
    [INST_FLAT_RD] = {CATEGORY(FLAT), .delay = 0},
    [INST_FLAT_WR] = {CATEGORY(FLAT), .delay = 0},
    [INST_VALU_32] = {CATEGORY(VALU), .delay = 2},
    [INST_VALU_64] = {CATEGORY(VALU), .delay = 2},
    [INST_VALU_MAI] = {CATEGORY(VALU), .delay = 2},
    [INST_LDS] = {CATEGORY(LDS), .delay = 1},
    [INST_EXPREQ_GDS] = {CATEGORY(LDS), .delay = 1},
    [INST_EXPREQ_GFX] = {CATEGORY(MESSAGE), .delay = 1},
    [INST_OTHER_MSG] = {CATEGORY(MESSAGE), .delay = 1},
    [INST_JUMP] = {CATEGORY(JUMP), .delay = 1},
    [INST_NEXT] = {CATEGORY(NEXT), .delay = 1},
    [INST_TRAP] = {CATEGORY(CONTEXT), .delay = 0},
    [INST_SMEM_RD_REPLAY] = {.is_replay = true, .replayed_type = INST_SMEM_RD},
    [INST_SMEM_WR_REPLAY] = {.is_replay = true, .replayed_type = INST_SMEM_WR},
    [INST_VMEM_RD_REPLAY] = {.is_replay = true, .replayed_type = INST_VMEM_RD},
    [INST_VMEM_WR_REPLAY] = {.is_replay = true, .replayed_type = INST_VMEM_WR},
    [INST_FLAT_RD_REPLAY] = {.is_replay = true, .replayed_type = INST_FLAT_RD},
    [INST_FLAT_WR_REPLAY] = {.is_replay = true, .replayed_type = INST_FLAT_WR},
};

static int64_t end_of(const decoded_instruction *record)
{
    return record->time + record->duration;
}

static void set_span(decoded_instruction *record, int64_t stall, int64_t duration)
{
    record->stall = MIN(stall, STALL_MAX);
    record->duration = MIN(duration, INT32_MAX);
}

// Makes room for one more item in an array of a wave's. `items` is the address of its pointer.
static bool grow(struct traced_unit *unit, void *items, size_t *capacity, size_t item_size)
{
    size_t before = *capacity;
    if (before >= unit->room || !huge_array_grow(items, capacity, item_size)) {
        unit->report->dropped++;
        return false;
    }
    unit->room -= MIN(unit->room, *capacity - before);
    return true;
}

#define HAS_ROOM(unit, array)              \
    ((array)->count < (array)->capacity || \
     grow(unit, &(array)->items, &(array)->capacity, sizeof *(array)->items))

// The waves fill more arrays at once than a processor follows by itself.
static inline void prefetch_after(const void *item)
{
    __builtin_prefetch((const void *)((uintptr_t)item + PREFETCH_DISTANCE), true);
}

static inline void add_state(struct traced_unit *unit, struct traced_wave *wave, int32_t span)
{
    if (wave->timeline.count) {
        decoded_state *last = &wave->timeline.items[wave->timeline.count - 1];
        prefetch_after(last);
        if (last->type == wave->state && last->duration <= INT32_MAX - span) {
            last->duration += span;
            return;
        }
    }
    if (HAS_ROOM(unit, &wave->timeline))
        wave->timeline.items[wave->timeline.count++] = (decoded_state){wave->state, span};
}

// The wave has been in its state until `time`, and is then in `state`.
static inline void change_state(struct traced_unit *unit, struct traced_wave *wave, int64_t time,
                                int32_t state)
{
    if (state == wave->state)
        return;
    while (wave->state_time < time) {
        int32_t span = MIN(time - wave->state_time, INT32_MAX);
        wave->state_time += span;
        add_state(unit, wave, span);
    }
    wave->state = state;
}

// Returns NULL if there is no room.
static inline decoded_instruction *add_record(struct traced_unit *unit, struct traced_wave *wave,
                                              unsigned category, int64_t time)
{
    if (!HAS_ROOM(unit, &wave->records))
        return NULL;
    decoded_instruction *record = &wave->records.items[wave->records.count++];
    prefetch_after(record);
    *record = (decoded_instruction){.category = category, .time = time};
    return record;
}

static inline struct awaited_issue take_awaited(struct traced_wave *wave)
{
    struct awaited_issue oldest = wave->awaited[0];
    wave->awaited_count--;
    for (unsigned i = 0; i < wave->awaited_count; i++)
        wave->awaited[i] = wave->awaited[i + 1];
    return oldest;
}

// Takes back an issue that turned out to be no instruction. All that have a type come before it.
static void remove_record(struct traced_wave *wave, size_t index)
{
    decoded_instruction *record = &wave->records.items[index];
    memmove(record, record + 1, (--wave->records.count - index) * sizeof *record);
    for (unsigned i = 0; i < wave->awaited_count; i++)
        wave->awaited[i].index--;
}

static void abandon_awaited(struct traced_wave *wave)
{
    while (wave->awaited_count)
        remove_record(wave, take_awaited(wave).index);
    wave->stall_time = NO_STALL;
}

static void deliver(struct traced_unit *unit, struct traced_wave *wave, size_t records,
                    size_t states, bool is_last_part)
{
    stitch(&wave->stitcher, wave->records.items, records, wave->records.count, unit->markers,
           unit->report);
    decoded_wave part = {.cu = unit->cu,
                         .simd = wave->simd,
                         .wave_id = wave->slot,
                         .contexts = wave->contexts,
                         .begin_time = wave->begin_time,
                         .end_time = is_last_part ? wave->state_time : 0,
                         .timeline_size = states,
                         .instructions_size = records,
                         .timeline_array = wave->timeline.items,
                         .instructions_array = wave->records.items};
    unit->sink->wave(unit->sink->data, &part, is_last_part);
}

static size_t reduced(size_t number, size_t by)
{
    return number > by ? number - by : 0;
}

static void deliver_part(struct traced_unit *unit, struct traced_wave *wave)
{
    size_t records = reduced(wave->records.count, KEPT_BACK);
    size_t states = reduced(wave->timeline.count, 1);
    while (records && wave->awaited_count && wave->awaited[0].index < records + STITCH_LOOK_AHEAD) {
        take_awaited(wave);
        unit->report->bad_tokens++;
    }
    deliver(unit, wave, records, states, false);
    wave->has_parts = true;

    if (records)
        memmove(wave->records.items, wave->records.items + records,
                (wave->records.count -= records) * sizeof *wave->records.items);
    if (states)
        wave->timeline.items[0] = wave->timeline.items[states];
    wave->timeline.count -= states;
    for (unsigned i = 0; i < wave->awaited_count; i++)
        wave->awaited[i].index -= records;
    for (unsigned i = 0; i < wave->jump_count; i++)
        wave->jumps[i] = reduced(wave->jumps[i], records);
    for (unsigned type = 0; type < INST_TYPE_COUNT; type++)
        wave->latest_of_type[type] = reduced(wave->latest_of_type[type], records);
}

static inline void deliver_part_if_due(struct traced_unit *unit, struct traced_wave *wave)
{
    if ((wave->records.count >= PART_SIZE || wave->timeline.count >= PART_SIZE) &&
        unit->sink->takes_parts)
        deliver_part(unit, wave);
}

// An `end_time` of 0 ends it with its last record.
static void finish(struct traced_unit *unit, struct traced_wave *wave, int64_t end_time)
{
    abandon_awaited(wave);
    if (wave->records.count && !end_time)
        end_time = end_of(&wave->records.items[wave->records.count - 1]);
    if (wave->records.count || wave->has_parts) {
        change_state(unit, wave, end_time, WAVE_STATE(EMPTY));
        deliver(unit, wave, wave->records.count, wave->timeline.count, true);
        unit->report->traced_waves++;
    }
    wave->phase = WAVE_ABSENT;
}

// The slot's arrays are used again. `entry` is 0 if it is not known.
static void begin(struct traced_wave *wave, int64_t time, uint64_t entry, bool began_in_trace)
{
    wave->records.count = wave->timeline.count = 0;
    *wave = (struct traced_wave){.phase = WAVE_RUNNING,
                                 .stall_time = NO_STALL,
                                 .state = WAVE_STATE(IDLE),
                                 .state_time = time,
                                 .records = wave->records,
                                 .timeline = wave->timeline,
                                 .simd = wave->simd,
                                 .slot = wave->slot,
                                 .began_in_trace = began_in_trace,
                                 .begin_time = time,
                                 .stitcher = {.address = entry}};
}

void traced_unit_begin(struct traced_unit *unit, size_t stream_size)
{
    unit->issue_phase = FIRST_ISSUE_PHASE;
    unit->room = LEAST_ROOM + ROOM_PER_BYTE * stream_size;
    for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++)
        for (unsigned slot = 0; slot < SLOTS_PER_SIMD; slot++)
            unit->waves[simd][slot] = (struct traced_wave){.simd = simd, .slot = slot};
}

void traced_unit_finish(struct traced_unit *unit)
{
    for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++) {
        for (unsigned slot = 0; slot < SLOTS_PER_SIMD; slot++) {
            struct traced_wave *wave = &unit->waves[simd][slot];
            if (wave->phase != WAVE_ABSENT) {
                // The others still hold their slots, and are counted by that.
                unit->report->unended_waves += !wave->began_in_trace || wave->phase == WAVE_SAVED;
                finish(unit, wave, 0);
            }
            huge_array_free(&wave->records);
            huge_array_free(&wave->timeline);
        }
    }
}

void traced_unit_save_context(struct traced_unit *unit)
{
    for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++) {
        for (unsigned slot = 0; slot < SLOTS_PER_SIMD; slot++) {
            struct traced_wave *wave = &unit->waves[simd][slot];
            if (wave->phase == WAVE_RUNNING || wave->phase == WAVE_IN_HANDLER)
                wave->phase = WAVE_SAVING;
        }
    }
}

// A save and a restore each look like the start of a wave, and a save ends like one.
static void save_or_restore(struct traced_unit *unit, struct traced_wave *wave, int64_t time)
{
    if (wave->phase == WAVE_SAVED) {
        wave->phase = WAVE_IN_HANDLER;
    } else if (wave->phase == WAVE_SAVING) {
        abandon_awaited(wave);
        decoded_instruction *record = add_record(unit, wave, CATEGORY(CONTEXT), time);
        if (record)
            record->duration = CYCLES_PER_TICK;
        change_state(unit, wave, time, WAVE_STATE(IDLE));
        wave->contexts += wave->contexts < UINT8_MAX;
        wave->phase = WAVE_SAVED;
        deliver_part_if_due(unit, wave);
    }
}

void traced_unit_wave_start(struct traced_unit *unit, union token token, int64_t time,
                            uint64_t entry)
{
    struct traced_wave *wave = &unit->waves[token.wave.simd][token.wave.slot];
    if (token.wave.lanes > LANES_PER_WAVE) {
        save_or_restore(unit, wave, time);
        return;
    }
    if (wave->phase != WAVE_ABSENT) {
        unit->report->unended_waves += wave->phase == WAVE_SAVED;
        finish(unit, wave, 0);
    }
    begin(wave, time, entry, true);
}

void traced_unit_wave_end(struct traced_unit *unit, union token token, int64_t time)
{
    struct traced_wave *wave = &unit->waves[token.wave.simd][token.wave.slot];
    if (wave->phase != WAVE_ABSENT && wave->phase != WAVE_SAVED)
        finish(unit, wave, time + CYCLES_PER_TICK);
}

// Cuts a record short, so that it ends by `time`. Returns whether it went on past that.
static inline bool end_by(decoded_instruction *record, int64_t time)
{
    if (end_of(record) <= time)
        return false;
    int64_t duration = MAX(time - record->time, CYCLES_PER_TICK);
    set_span(record, MIN((int64_t)record->stall, duration), duration);
    return true;
}

// Its mark comes as it completes, and it is taken to have waited since the record before it.
static void complete_immediate(struct traced_unit *unit, struct traced_wave *wave, int64_t time)
{
    decoded_instruction *record = add_record(unit, wave, CATEGORY(IMMED), time);
    if (!record)
        return;
    if (record > wave->records.items && record[-1].category != CATEGORY(NONE)) {
        end_by(record - 1, time);
        record->time = MIN(end_of(record - 1), time);
    }
    int64_t span = time + CYCLES_PER_TICK - record->time;
    set_span(record, span, span);
    change_state(unit, wave, record->time, WAVE_STATE(WAIT));
    change_state(unit, wave, time + CYCLES_PER_TICK, WAVE_STATE(EXEC));
    wave->stall_time = NO_STALL;
}

static void issue(struct traced_unit *unit, struct traced_wave *wave, int64_t time)
{
    if (wave->awaited_count == MOST_AWAITED) {
        take_awaited(wave);
        unit->report->bad_tokens++;
    }
    if (add_record(unit, wave, CATEGORY(NONE), time))
        wave->awaited[wave->awaited_count++] =
            (struct awaited_issue){wave->records.count - 1, wave->stall_time};
    wave->stall_time = NO_STALL;
    change_state(unit, wave, time, WAVE_STATE(EXEC));
}

void traced_unit_issue(struct traced_unit *unit, union token token, int64_t time)
{
    for (uint32_t marks = token.issue.marks; marks;) {
        unsigned slot = __builtin_ctz(marks) / MARK_BITS;
        enum issue_mark mark = marks >> slot * MARK_BITS & ((1 << MARK_BITS) - 1);
        marks ^= mark << slot * MARK_BITS;

        struct traced_wave *wave = &unit->waves[token.issue.simd][slot];
        if (wave->phase == WAVE_ABSENT && mark != MARK_STALL) // it began before the trace
            begin(wave, time, 0, false);
        if (wave->phase != WAVE_RUNNING)
            continue;
        if (mark == MARK_ISSUE) {
            issue(unit, wave, time);
        } else if (mark == MARK_IMMEDIATE) {
            complete_immediate(unit, wave, time);
        } else if (wave->stall_time == NO_STALL) {
            wave->stall_time = time;
            change_state(unit, wave, time, WAVE_STATE(STALL));
        }
        deliver_part_if_due(unit, wave);
    }
}

// An access that missed its page is issued again. That is no new instruction, but a stall of it.
static void replay(struct traced_wave *wave, enum inst_type type, int64_t time)
{
    if (!wave->latest_of_type[type])
        return;
    decoded_instruction *record = &wave->records.items[wave->latest_of_type[type] - 1];
    int64_t longer_by = MAX(time + CYCLES_PER_TICK - end_of(record), 0);
    set_span(record, record->stall + longer_by, record->duration + longer_by);
}

static inline void settle_times(struct traced_unit *unit, struct traced_wave *wave,
                                struct awaited_issue awaited, const struct inst_meaning *meaning,
                                int64_t time)
{
    decoded_instruction *record = &wave->records.items[awaited.index];
    if (awaited.index && end_by(record - 1, record->time))
        unit->issue_phase++;
    unsigned usual_lag = (unit->issue_phase + wave->simd) % CYCLES_PER_TICK + meaning->delay;
    usual_lag -= usual_lag % CYCLES_PER_TICK;
    int64_t duration = CYCLES_PER_TICK + MAX(time - record->time - usual_lag, 0), stall = 0;
    if (awaited.stall_time != NO_STALL) {
        int64_t since = MAX(awaited.stall_time, awaited.index ? end_of(record - 1) : 0);
        stall = MAX(record->time - since, 0);
        record->time -= stall;
    }
    record->category = meaning->category;
    set_span(record, stall, stall + duration);
}

static void leave_handler(struct traced_wave *wave, int64_t time)
{
    wave->phase = WAVE_RUNNING;
    wave->jump_count = 0; // the handler's return says where the wave goes on
    if (!wave->records.count)
        return;
    decoded_instruction *last = &wave->records.items[wave->records.count - 1];
    if (last->category == CATEGORY(CONTEXT))
        set_span(last, last->stall, time + CYCLES_PER_TICK - last->time);
}

void traced_unit_inst(struct traced_unit *unit, union token token, int64_t time)
{
    struct traced_wave *wave = &unit->waves[token.inst.simd][token.inst.slot];
    enum inst_type type = token.inst.type;
    if (wave->phase == WAVE_IN_HANDLER && type == INST_PC) {
        leave_handler(wave, time);
        return;
    }
    if (type == INST_EXPGNT_PAR_COL || type == INST_EXPGNT_POS_GDS) // these follow no issue
        return;
    if (!wave->awaited_count) { // which is natural just as the trace begins, and in a handler
        unit->report->bad_tokens +=
            wave->phase == WAVE_RUNNING && wave->began_in_trace && !unit->report->dropped;
        return;
    }

    struct awaited_issue awaited = take_awaited(wave);
    const struct inst_meaning *meaning = &meanings[type];
    if (meaning->category == CATEGORY(NONE)) {
        remove_record(wave, awaited.index);
        if (meaning->is_replay)
            replay(wave, meaning->replayed_type, time);
        else
            unit->report->bad_tokens += type != INST_FATAL_HALT;
        return;
    }
    wave->latest_of_type[type] = awaited.index + 1;
    settle_times(unit, wave, awaited, meaning, time);
    if (type == INST_PC && wave->jump_count < MOST_AWAITED) {
        wave->jumps[wave->jump_count++] = awaited.index + 1;
    } else if (type == INST_TRAP) {
        wave->records.count = awaited.index + 1; // what has issued since is the handler's
        wave->awaited_count = 0;
        wave->stall_time = NO_STALL;
        if (wave->phase == WAVE_RUNNING)
            wave->phase = WAVE_IN_HANDLER;
    }
}

void traced_unit_inst_pc(struct traced_unit *unit, union token token)
{
    struct traced_wave *wave = &unit->waves[token.inst_pc.simd][token.inst_pc.slot];
    if (wave->phase != WAVE_RUNNING)
        return;
    uint64_t address = (uint64_t)token.inst_pc.word * ENCODING_WORD_SIZE % (1ull << ADDRESS_BITS);
    size_t before = wave->records.count;
    if (wave->jump_count) {
        before = wave->jumps[0];
        memmove(wave->jumps, wave->jumps + 1, --wave->jump_count * sizeof *wave->jumps);
    }
    if (before)
        stitch_note_successor(&wave->records.items[before - 1], address);
    else if (!wave->records.count)
        wave->stitcher = (struct stitcher){.address = address};
}
