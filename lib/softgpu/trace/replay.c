// The model of time in a trace.
//
// The host runs workgroups one after another, and each wave for thousands of instructions at once.
// So their steps are kept, and replayed later, a quad at a time, as if all had run together. A wave
// that has replayed all that the host has executed for it is "starved", and idles.
#include "softgpu/trace/replay.h"

#include "softgpu/perf/valu_class.h"

#include <sys/param.h>

#define NEVER_AGAIN UINT64_MAX

// The model's costs, in cycles.
enum {
    QUAD = CYCLES_PER_QUAD,
    LAUNCH_CYCLES = 16, // for each wave
    FETCH_CYCLES = 16,  // at the start, and after a jump
    TRANSCENDENTAL_CYCLES = 16,
    ADDRESSER_CYCLES = 16,
    LDS_CYCLES = 8,
    VMEM_LATENCY = 400,
    LDS_LATENCY = 64,
    SMEM_LATENCY = 40,
};

enum {
    UNITS_PER_ENGINE = COMPUTE_UNITS / SHADER_ENGINES,
    SLOTS_PER_UNIT = SIMDS_PER_CU * WAVES_PER_SIMD,
    PIPES = 4,
    MOST_OUTSTANDING = 64,
    LATE_QUADS = 4, // more than an INST can be behind its ISSUE

    // In steps. A wave that waits to start counts as some, for the memory of its log.
    MOST_BACKLOG = 1 << 21,
    HOPELESS_BACKLOG = 32 * MOST_BACKLOG,
    BACKLOG_PER_WAVE = 32,
};

// A dispatch's registers, counted from the first.
enum {
    COMPUTE_DISPATCH_INITIATOR = 0x00,
    COMPUTE_NUM_THREAD_X = 0x07,
    COMPUTE_PGM_LO = 0x0c,
    COMPUTE_PGM_HI = 0x0d,
    COMPUTE_PGM_RSRC1 = 0x12,
    COMPUTE_PGM_RSRC2 = 0x13,
    COMPUTE_PGM_RSRC3 = 0x2d,
    COMPUTE_USER_DATA_0 = 0x40,
    PGM_ADDRESS_SHIFT = 8,
    INITIATOR_COMPUTE_SHADER_EN = 1,
};

// Each takes one instruction at a time. A SIMD has the first three, and shares the others.
enum pipeline {
    VECTOR,
    SCALAR,
    BRANCH,
    ADDRESSER,
    LOCAL,
    PIPELINES,
};

// `depth` says how far an INST is behind its ISSUE: see inst_delay.
static const struct {
    uint8_t pipeline, depth, cycles;
} issues[INST_TYPES] = {
    [INST_SMEM_READ] = {SCALAR, 5, QUAD},
    [INST_SMEM_WRITE] = {SCALAR, 5, QUAD},
    [INST_SALU_32] = {SCALAR, 5, QUAD},
    [INST_SALU_64] = {SCALAR, 5, QUAD},
    [INST_PC_WRITE] = {SCALAR, 5, QUAD},
    [INST_VALU_32] = {VECTOR, 2, QUAD},
    [INST_VALU_64] = {VECTOR, 2, QUAD},
    [INST_VALU_MAI] = {VECTOR, 2, QUAD},
    [INST_JUMP] = {BRANCH, 1, QUAD},
    [INST_NEXT] = {BRANCH, 1, QUAD},
    [INST_MESSAGE] = {BRANCH, 1, QUAD},
    [INST_LDS] = {LOCAL, 1, LDS_CYCLES},
    [INST_VMEM_READ] = {ADDRESSER, 0, ADDRESSER_CYCLES},
    [INST_VMEM_WRITE] = {ADDRESSER, 0, ADDRESSER_CYCLES},
    [INST_FLAT_READ] = {ADDRESSER, 0, ADDRESSER_CYCLES},
    [INST_FLAT_WRITE] = {ADDRESSER, 0, ADDRESSER_CYCLES},
};

// The times at which a wave's latest accesses complete, which they do in order.
struct accesses {
    uint64_t count, done_at[MOST_OUTSTANDING];
};

struct resident_wave {
    struct workgroup_log *group;
    struct wave_log *log;
    uint64_t ready_at, last_inst_at;
    bool is_traced, is_starved;
    bool has_begun_step; // it has been marked as stalled, or is in a pause or at a barrier
    struct accesses vm, lgkm;
};

struct unit {
    unsigned index;
    STAILQ_HEAD(, workgroup_log) waiting;
    uint32_t slots, lds_bytes; // that are in use
    unsigned first_simd;       // which has the first claim on what they share
    uint64_t wake_at, free_at[SIMDS_PER_CU][PIPELINES];
    struct resident_wave waves[SLOTS_PER_UNIT];

    bool is_sampled;
    uint64_t sample_at, counted_to;
    struct unit_counts counts;
};

struct late_tokens {
    unsigned count;
    struct token items[SLOTS_PER_UNIT * LATE_QUADS];
};

struct replay {
    struct token_stream *stream;
    struct replay_target target;
    struct sampler sampler;
    uint64_t now, launch_at, launcher_free_at;
    size_t backlog, workgroups;
    unsigned next_unit, late_count;
    uint64_t entries[PIPES]; // what each pipe's registers say
    struct late_tokens late[LATE_QUADS];
    struct unit units[UNITS_PER_ENGINE];
};

struct replay *replay_create(struct token_stream *stream, struct replay_target target,
                             const struct sampler *sampler)
{
    struct replay *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->stream = stream;
    self->target = target;
    self->sampler = *sampler;
    self->now = STREAM_FIRST_TIME;
    self->launch_at = NEVER_AGAIN;
    for (unsigned i = 0; i < UNITS_PER_ENGINE; i++) {
        struct unit *unit = &self->units[i];
        STAILQ_INIT(&unit->waiting);
        unit->index = i;
        unit->is_sampled = sampler->compute_units >> i & 1;
        unit->wake_at = unit->sample_at = NEVER_AGAIN;
    }
    return self;
}

static unsigned take_slot(uint32_t *slots)
{
    unsigned slot = __builtin_ctz(*slots);
    *slots &= *slots - 1;
    return slot;
}

static void give_up(struct workgroup_log *log)
{
    log->is_with_replay = false;
    log_free_if_unused(log);
}

void replay_destroy(struct replay *replay)
{
    for (unsigned i = 0; replay && i < UNITS_PER_ENGINE; i++) {
        struct unit *unit = &replay->units[i];
        for (struct workgroup_log *log; (log = STAILQ_FIRST(&unit->waiting));) {
            STAILQ_REMOVE_HEAD(&unit->waiting, link);
            give_up(log);
        }
        while (unit->slots) {
            struct workgroup_log *log = unit->waves[take_slot(&unit->slots)].group;
            if (!--log->resident_waves)
                give_up(log);
        }
    }
    free(replay);
}

void replay_put(struct replay *replay, struct token token)
{
    stream_put(replay->stream, replay->now, token);
}

void replay_put_program(struct replay *replay, const struct program *program)
{
    uint64_t address = program->entry >> PGM_ADDRESS_SHIFT;
    const uint32_t writes[][2] = {
        {COMPUTE_NUM_THREAD_X, program->workgroup_size[0]},
        {COMPUTE_NUM_THREAD_X + 1, program->workgroup_size[1]},
        {COMPUTE_NUM_THREAD_X + 2, program->workgroup_size[2]},
        {COMPUTE_PGM_LO, address},
        {COMPUTE_PGM_HI, address >> 32},
        {COMPUTE_PGM_RSRC1, program->rsrc1},
        {COMPUTE_PGM_RSRC2, program->rsrc2},
        {COMPUTE_PGM_RSRC3, program->rsrc3},
        {COMPUTE_USER_DATA_0, program->kernarg_address},
        {COMPUTE_USER_DATA_0 + 1, program->kernarg_address >> 32},
        {COMPUTE_DISPATCH_INITIATOR, INITIATOR_COMPUTE_SHADER_EN},
    };
    for (size_t i = 0; i < COUNT_OF(writes); i++)
        replay_put(replay, token_dispatch_register(program->pipe, writes[i][0], writes[i][1]));
    replay->entries[program->pipe] = program->entry;
}

static struct late_tokens *late_at(struct replay *self, uint64_t time)
{
    return &self->late[time / QUAD % LATE_QUADS];
}

static void put_later(struct replay *self, uint64_t time, struct token token)
{
    struct late_tokens *late = late_at(self, time);
    late->items[late->count++] = token;
    self->late_count++;
}

static void put_due(struct replay *self)
{
    struct late_tokens *late = late_at(self, self->now);
    for (unsigned i = 0; i < late->count; i++)
        replay_put(self, late->items[i]);
    self->late_count -= late->count;
    late->count = 0;
}

static unsigned slot_of(const struct wave_log *wave)
{
    return wave->place.simd * WAVES_PER_SIMD + wave->place.slot;
}

static struct unit *unit_of(struct replay *self, const struct workgroup_log *log)
{
    return &self->units[log->waves[0].place.compute_unit];
}

static void count_time(const struct replay *self, struct unit *unit)
{
    if (unit->is_sampled)
        counts_add_time(&unit->counts, unit->slots, self->now - unit->counted_to);
    unit->counted_to = self->now;
}

static void try_launching_soon(struct replay *self)
{
    self->launch_at = MIN(self->launch_at, MAX(self->now + QUAD, self->launcher_free_at));
}

static bool fits(const struct unit *unit, const struct workgroup_log *log)
{
    for (unsigned i = 0; i < log->wave_count; i++)
        if (unit->slots >> slot_of(&log->waves[i]) & 1)
            return false;
    return unit->lds_bytes + log->lds_bytes <= LDS_BYTES_PER_CU;
}

static void start_wave(struct replay *self, struct unit *unit, struct workgroup_log *group,
                       struct wave_log *log)
{
    struct resident_wave *wave = &unit->waves[slot_of(log)];
    wave->group = group;
    wave->log = log;
    wave->ready_at = self->now + FETCH_CYCLES;
    wave->is_traced =
        unit->index == self->target.compute_unit && self->target.simd_mask >> log->place.simd & 1;
    wave->is_starved = wave->has_begun_step = false;
    wave->vm.count = wave->lgkm.count = 0;
    unit->slots |= UINT32_C(1) << slot_of(log);
    unit->wake_at = MIN(unit->wake_at, wave->ready_at);
    group->resident_waves++;
    if (group->began_unseen)
        return;
    counts_add_wave(&unit->counts, log);
    replay_put(self, token_wave_alloc(&log->place));
    replay_put(self, token_wave_start(&log->place, group->program.pipe, log->lanes,
                                      group->wave_count > 1));
}

// Dispatches that overlap may share a pipe, whose registers then follow the one that is launching.
static void start_workgroup(struct replay *self, struct unit *unit, struct workgroup_log *log)
{
    STAILQ_REMOVE_HEAD(&unit->waiting, link);
    count_time(self, unit);
    unit->lds_bytes += log->lds_bytes;
    self->backlog -= (size_t)log->wave_count * BACKLOG_PER_WAVE;
    if (!log->began_unseen && self->entries[log->program.pipe] != log->program.entry)
        replay_put_program(self, &log->program);
    for (unsigned i = 0; i < log->wave_count; i++)
        if (!log->waves[i].is_absent)
            start_wave(self, unit, log, &log->waves[i]);
    self->launcher_free_at = self->now + (uint64_t)log->wave_count * LAUNCH_CYCLES;
}

static void launch(struct replay *self)
{
    self->launch_at = NEVER_AGAIN;
    for (unsigned tried = 0; tried < UNITS_PER_ENGINE; tried++) {
        struct unit *unit = &self->units[(self->next_unit + tried) % UNITS_PER_ENGINE];
        struct workgroup_log *log = STAILQ_FIRST(&unit->waiting);
        if (log && fits(unit, log)) {
            start_workgroup(self, unit, log);
            self->next_unit = unit->index + 1;
            try_launching_soon(self);
            return;
        }
    }
}

// Waves that have ended do not hold a barrier up.
static void release_barrier(const struct replay *self, struct unit *unit,
                            struct workgroup_log *group)
{
    if (!group->waves_at_barrier || group->waves_at_barrier < group->resident_waves)
        return;
    group->waves_at_barrier = 0;
    for (uint32_t slots = unit->slots; slots;) {
        struct resident_wave *wave = &unit->waves[take_slot(&slots)];
        if (wave->group == group)
            wave->ready_at = self->now + QUAD;
    }
}

static void end_wave(struct replay *self, struct unit *unit, struct resident_wave *wave)
{
    struct workgroup_log *group = wave->group;
    replay_put(self, token_wave_end(&wave->log->place));
    unit->slots &= ~(UINT32_C(1) << slot_of(wave->log));
    try_launching_soon(self);
    if (--group->resident_waves) {
        release_barrier(self, unit, group);
        return;
    }
    unit->lds_bytes -= group->lds_bytes;
    self->workgroups--;
    give_up(group);
}

// When no more than `allowed` are outstanding.
static uint64_t time_of_at_most(const struct accesses *accesses, unsigned allowed)
{
    return accesses->count > allowed
               ? accesses->done_at[(accesses->count - 1 - allowed) % MOST_OUTSTANDING]
               : 0;
}

static void add_access(struct accesses *accesses, uint64_t done_at)
{
    done_at = MAX(done_at, time_of_at_most(accesses, 0));
    accesses->done_at[accesses->count++ % MOST_OUTSTANDING] = done_at;
}

static uint64_t end_of_wait(const struct resident_wave *wave, unsigned counts)
{
    unsigned vmcnt = field(counts, 3, 0) | field(counts, 15, 14) << 4;
    return MAX(time_of_at_most(&wave->vm, vmcnt),
               time_of_at_most(&wave->lgkm, field(counts, 11, 8)));
}

static union step take_step(struct replay *self, struct resident_wave *wave)
{
    self->backlog--;
    return wave->log->steps.items[wave->log->next++];
}

static void finish_step(struct replay *self, struct unit *unit, struct resident_wave *wave,
                        unsigned cycles)
{
    union step step = take_step(self, wave);
    if (unit->is_sampled)
        counts_add_step(&unit->counts, wave->log->place.simd, step, cycles / QUAD);
    wave->has_begun_step = false;
    wave->ready_at = self->now + cycles;
}

// These are marked when they complete, which is not before the INST of an earlier instruction.
static enum issue_mark try_immediate(struct replay *self, struct unit *unit,
                                     struct resident_wave *wave, union step step)
{
    if (!wave->has_begun_step) {
        wave->has_begun_step = true;
        if (step.type == STEP_WAITCNT) {
            wave->ready_at = end_of_wait(wave, step.operand);
        } else if (step.type == STEP_PAUSE) {
            wave->ready_at = self->now + (uint64_t)step.operand * QUAD;
        } else if (step.type == STEP_BARRIER) {
            wave->ready_at = NEVER_AGAIN;
            wave->group->waves_at_barrier++;
            release_barrier(self, unit, wave->group);
        }
    }
    wave->ready_at = MAX(wave->ready_at, wave->last_inst_at);
    if (wave->ready_at > self->now)
        return MARK_NOTHING;
    finish_step(self, unit, wave, QUAD);
    if (step.type == STEP_USERDATA)
        replay_put(self, token_userdata(&wave->log->place, take_step(self, wave).data));
    return MARK_IMMEDIATE;
}

// Each SIMD issues in its own cycle of the quad, and a token has the time of the quad that it is
// written in.
static unsigned inst_delay(unsigned simd, enum inst_type type)
{
    return ((simd + QUAD - 1) % QUAD + issues[type].depth) / QUAD * QUAD;
}

static void begin_accesses(struct resident_wave *wave, union step step, uint64_t now)
{
    if (issues[step.type].pipeline == ADDRESSER)
        add_access(&wave->vm, now + VMEM_LATENCY);
    if (step.class == CU_FLAT && step.operand == STEP_MAY_REACH_LDS)
        add_access(&wave->lgkm, now + VMEM_LATENCY);
    else if (step.class == CU_SMEM)
        add_access(&wave->lgkm, now + SMEM_LATENCY);
    else if (step.type == INST_LDS)
        add_access(&wave->lgkm, now + LDS_LATENCY);
}

static enum issue_mark try_issue(struct replay *self, struct unit *unit, struct resident_wave *wave,
                                 union step step)
{
    const struct wave_place *place = &wave->log->place;
    uint64_t inst_at = self->now + inst_delay(place->simd, step.type);
    if (inst_at < wave->last_inst_at) { // it would overtake the one before
        wave->ready_at = self->now + QUAD;
        return MARK_NOTHING;
    }
    enum pipeline pipeline = issues[step.type].pipeline;
    bool is_shared = pipeline >= ADDRESSER;
    uint64_t *free_at = &unit->free_at[is_shared ? 0 : place->simd][pipeline];
    if (*free_at > self->now) {
        bool is_first_attempt = !wave->has_begun_step;
        wave->has_begun_step = true;
        wave->ready_at = *free_at;
        return is_first_attempt ? MARK_STALL : MARK_NOTHING;
    }

    unsigned cycles = is_transcendental(step.class) ? TRANSCENDENTAL_CYCLES : QUAD;
    if (step.type == INST_VALU_MAI)
        cycles = step.matrix.cycles;
    *free_at = self->now + MAX(cycles, issues[step.type].cycles);
    if (is_shared)
        unit->first_simd = (place->simd + 1) % SIMDS_PER_CU;
    begin_accesses(wave, step, self->now);
    finish_step(self, unit, wave, cycles);
    wave->last_inst_at = inst_at;
    if (wave->is_traced)
        put_later(self, inst_at, token_inst(place, step.type));
    if (step.type == INST_JUMP || step.type == INST_PC_WRITE)
        wave->ready_at += FETCH_CYCLES;
    if (step.type == INST_PC_WRITE) {
        uint64_t low = take_step(self, wave).data, high = take_step(self, wave).data;
        if (wave->is_traced)
            put_later(self, inst_at + QUAD, token_inst_pc(place, high << 32 | low));
    }
    return MARK_ISSUE;
}

static enum issue_mark advance_wave(struct replay *self, struct unit *unit,
                                    struct resident_wave *wave)
{
    const struct wave_log *log = wave->log;
    if (log->next < log->steps.count) {
        union step step = log->steps.items[log->next];
        return step.type < INST_TYPES ? try_issue(self, unit, wave, step)
                                      : try_immediate(self, unit, wave, step);
    }
    wave->is_starved = !log->has_ended;
    if (wave->is_starved)
        wave->ready_at = NEVER_AGAIN;
    else if (wave->last_inst_at > self->now)
        wave->ready_at = wave->last_inst_at;
    else
        end_wave(self, unit, wave);
    return MARK_NOTHING;
}

// The wave in the lowest slot has the first claim. Returns whether any was ready.
static bool advance_simd(struct replay *self, struct unit *unit, unsigned simd)
{
    uint32_t marks = 0;
    bool was_any_ready = false;
    for (uint32_t slots = unit->slots >> simd * WAVES_PER_SIMD & low_bits(WAVES_PER_SIMD); slots;) {
        unsigned slot = take_slot(&slots);
        struct resident_wave *wave = &unit->waves[simd * WAVES_PER_SIMD + slot];
        if (wave->ready_at > self->now)
            continue;
        was_any_ready = true;
        enum issue_mark mark = advance_wave(self, unit, wave);
        if (wave->is_traced)
            marks |= mark << 2 * slot;
    }
    if (marks) {
        replay_put(self, token_issue(simd, marks));
        put_due(self);
    }
    return was_any_ready;
}

static void advance_unit(struct replay *self, struct unit *unit)
{
    count_time(self, unit);
    if (unit->sample_at <= self->now) {
        sampler_emit(&self->sampler, &unit->counts, unit->index, unit->slots, self->stream,
                     self->now);
        unit->sample_at = NEVER_AGAIN;
    }
    bool has_worked = false;
    for (unsigned i = 0, first = unit->first_simd; i < SIMDS_PER_CU; i++)
        has_worked |= advance_simd(self, unit, (first + i) % SIMDS_PER_CU);

    unit->wake_at = NEVER_AGAIN;
    for (uint32_t slots = unit->slots; slots;) {
        uint64_t ready_at = unit->waves[take_slot(&slots)].ready_at;
        unit->wake_at = MIN(unit->wake_at, ready_at);
    }
    if (unit->is_sampled && unit->sample_at == NEVER_AGAIN &&
        (has_worked || unit->wake_at != NEVER_AGAIN))
        unit->sample_at = sampler_next_time(&self->sampler, unit->index, self->now);
    unit->wake_at = MIN(unit->wake_at, unit->sample_at);
}

// Goes to the next quad in which anything happens. Returns false if there is none.
static bool advance(struct replay *self)
{
    uint64_t next = self->late_count ? self->now + QUAD : self->launch_at;
    for (unsigned i = 0; i < UNITS_PER_ENGINE; i++)
        next = MIN(next, self->units[i].wake_at);
    if (next == NEVER_AGAIN || self->stream->status)
        return false;
    self->now = next;
    put_due(self);
    for (unsigned i = 0; i < UNITS_PER_ENGINE; i++)
        if (self->units[i].wake_at <= next)
            advance_unit(self, &self->units[i]);
    if (self->launch_at <= next)
        launch(self);
    return true;
}

void replay_add(struct replay *replay, struct workgroup_log *log)
{
    log->is_with_replay = true;
    STAILQ_INSERT_TAIL(&unit_of(replay, log)->waiting, log, link);
    replay->workgroups++;
    replay->backlog += (size_t)log->wave_count * BACKLOG_PER_WAVE;
    try_launching_soon(replay);
}

static void feed_starved(struct replay *self, const struct workgroup_log *log)
{
    struct unit *unit = unit_of(self, log);
    for (uint32_t slots = unit->slots; slots;) {
        struct resident_wave *wave = &unit->waves[take_slot(&slots)];
        if (wave->group != log || !wave->is_starved)
            continue;
        wave->is_starved = false;
        wave->ready_at = self->now + QUAD;
        unit->wake_at = MIN(unit->wake_at, wave->ready_at);
    }
}

bool replay_take_turn(struct replay *replay, struct workgroup_log *log,
                      const struct workgroup *group)
{
    if (!log_hand_over(log, group, &replay->backlog))
        return false;
    feed_starved(replay, log);
    if (replay->backlog > MOST_BACKLOG)
        while (replay->backlog > MOST_BACKLOG / 2 && advance(replay)) {
        }
    return replay->backlog < HOPELESS_BACKLOG;
}

void replay_cut_short(struct replay *replay, struct workgroup_log *log)
{
    for (unsigned i = 0; i < log->wave_count; i++)
        log->waves[i].has_ended = true;
    feed_starved(replay, log);
}

void replay_catch_up(struct replay *replay, uint64_t idle_until)
{
    while (advance(replay)) {
    }
    if (!replay->workgroups)
        replay->now = MAX(replay->now, idle_until / QUAD * QUAD);
}
