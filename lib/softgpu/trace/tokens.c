// The gfx9 tokens. Bits 3:0 of each are its type, and bit 4 of most says that a quad has passed.
//
// Longer gaps take the hardware's forms. Up to 255 quads is a MISC token. More is a TIME_RESET,
// whose TIMESTAMP comes some tokens later. A stream that falls idle fills its line with zeroes.
#include "softgpu/trace/tokens.h"

#include "softgpu/device/gpu_memory.h"
#include "softgpu/perf/totals.h"

#include <string.h>
#include <sys/param.h>

// Where the fields begin.
enum {
    DELTA = 4,
    MISC_KIND = 13,
    TIMESTAMP_CYCLES = 16,
    REG_PIPE = 5,
    REG_ME = 7,
    REG_KIND = 10,
    REG_WRITE = 15,
    REG_ADDRESS = 16,
    REG_VALUE = 32,
    REG_CS_OFFSET = 9,
    REG_CS_VALUE = 16,
    PLACE_CU = 6,
    PLACE_SLOT = 10,
    PLACE_SIMD = 14,
    WAVE_START_PIPE = 16,
    WAVE_START_HAS_SIBLINGS = 21,
    WAVE_START_LANES = 22,
    WAVE_START_GROUP = 29,
    INST_SLOT = 5,
    INST_SIMD = 9,
    INST_TYPE = 11,
    INST_PC_DWORD = 16,
    USERDATA_VALUE = 16,
    ISSUE_SIMD = 5,
    ISSUE_MARKS = 8,
    PERF_BANK = 10,
    PERF_COUNTS = 12,
};

enum {
    MISC_TIME_RESET = 1,
    LONGEST_DELTA = 255,
    REG_KIND_USERDATA = 3,
    REG_CS_EVENT = 0x7f,
    COMPUTE_ME = 1, // as registers have it; waves call the same engine 0
    GROUP_IDS = 8,
    PERF_COUNT_BITS = 13,

    IDLE_CYCLES = 256, // after which the line is filled
    LEAST_STAMP_DELAY = 2,
    STAMP_DELAYS = 4,
};

static const uint8_t token_bytes[TOKEN_TYPES] = {
    [TOKEN_MISC] = 2,       [TOKEN_TIMESTAMP] = 8, [TOKEN_REG] = 8,      [TOKEN_WAVE_START] = 4,
    [TOKEN_WAVE_ALLOC] = 2, [TOKEN_REG_CS] = 6,    [TOKEN_WAVE_END] = 2, [TOKEN_INST] = 2,
    [TOKEN_INST_PC] = 8,    [TOKEN_USERDATA] = 6,  [TOKEN_ISSUE] = 4,    [TOKEN_PERF] = 8,
    [TOKEN_REG_CS_PRIV] = 6};

static uint64_t from_pipe(unsigned pipe)
{
    return pipe << REG_PIPE | COMPUTE_ME << REG_ME;
}

static uint64_t at_place(const struct wave_place *place)
{
    return place->compute_unit << PLACE_CU | place->slot << PLACE_SLOT | place->simd << PLACE_SIMD;
}

static uint64_t in_slot(const struct wave_place *place)
{
    return place->slot << INST_SLOT | place->simd << INST_SIMD;
}

struct token token_userdata_register(unsigned pipe, uint32_t address, uint32_t value)
{
    return (struct token){TOKEN_REG, from_pipe(pipe) | REG_KIND_USERDATA << REG_KIND |
                                         1 << REG_WRITE | address << REG_ADDRESS |
                                         (uint64_t)value << REG_VALUE};
}

struct token token_dispatch_register(unsigned pipe, unsigned offset, uint32_t value)
{
    return (struct token){TOKEN_REG_CS_PRIV, from_pipe(pipe) | offset << REG_CS_OFFSET |
                                                 (uint64_t)value << REG_CS_VALUE};
}

struct token token_event(unsigned pipe, unsigned event)
{
    return (struct token){TOKEN_REG_CS, token_dispatch_register(pipe, REG_CS_EVENT, event).fields};
}

struct token token_wave_alloc(const struct wave_place *place)
{
    return (struct token){TOKEN_WAVE_ALLOC, at_place(place)};
}

struct token token_wave_start(const struct wave_place *place, unsigned pipe, unsigned lanes,
                              bool has_siblings)
{
    return (struct token){TOKEN_WAVE_START,
                          at_place(place) | pipe << WAVE_START_PIPE |
                              has_siblings << WAVE_START_HAS_SIBLINGS | lanes << WAVE_START_LANES |
                              (uint64_t)(place->group_slot % GROUP_IDS) << WAVE_START_GROUP};
}

struct token token_wave_end(const struct wave_place *place)
{
    return (struct token){TOKEN_WAVE_END, at_place(place)};
}

struct token token_issue(unsigned simd, uint32_t marks)
{
    return (struct token){TOKEN_ISSUE, simd << ISSUE_SIMD | marks << ISSUE_MARKS};
}

struct token token_inst(const struct wave_place *place, enum inst_type type)
{
    return (struct token){TOKEN_INST, in_slot(place) | type << INST_TYPE};
}

struct token token_inst_pc(const struct wave_place *place, uint64_t pc)
{
    return (struct token){TOKEN_INST_PC, in_slot(place) | pc / sizeof(uint32_t) << INST_PC_DWORD};
}

struct token token_userdata(const struct wave_place *place, uint32_t value)
{
    return (struct token){TOKEN_USERDATA, at_place(place) | (uint64_t)value << USERDATA_VALUE};
}

struct token token_perf(unsigned compute_unit, unsigned bank,
                        const uint32_t counts[PERF_COUNTS_PER_TOKEN])
{
    uint64_t fields = compute_unit << PLACE_CU | bank << PERF_BANK;
    for (unsigned i = 0; i < PERF_COUNTS_PER_TOKEN; i++)
        fields |= (uint64_t)MIN(counts[i], (1U << PERF_COUNT_BITS) - 1)
                  << (PERF_COUNTS + i * PERF_COUNT_BITS);
    return (struct token){TOKEN_PERF, fields};
}

// The buffer may end in the middle of a token.
static void write_lines(struct token_stream *self)
{
    size_t lines = self->staged / TRACE_LINE_BYTES * TRACE_LINE_BYTES;
    uint64_t room = self->capacity - MIN(self->written, self->capacity);
    size_t size = self->status ? 0 : MIN(lines, room);
    struct page_fault ignored;
    if (size && !gpu_memory_write(self->gpu, AROUND_L2, self->base + self->written, self->stage,
                                  size, &ignored))
        self->status |= TRACE_STATUS_MEMORY_ERROR;
    else
        self->written += size;
    if (self->written >= self->capacity)
        self->status |= TRACE_STATUS_FULL;
    self->staged -= lines;
    memmove(self->stage, self->stage + lines, self->staged);
}

static bool is_enabled(const struct token_stream *self, enum token_type type)
{
    return self->token_mask >> type & 1;
}

static void stage(struct token_stream *self, enum token_type type, uint64_t fields)
{
    if (!is_enabled(self, type))
        return;
    fields |= type;
    memcpy(self->stage + self->staged, &fields, sizeof fields);
    self->staged += token_bytes[type];
    if (self->staged >= STREAM_STAGE_BYTES)
        write_lines(self);
}

static void append(struct token_stream *self, enum token_type type, uint64_t fields)
{
    stage(self, type, fields);
    if (self->until_stamp && !--self->until_stamp)
        stage(self, TOKEN_TIMESTAMP, self->stamp << TIMESTAMP_CYCLES);
}

static void fill_line(struct token_stream *self)
{
    while (self->until_stamp)
        append(self, TOKEN_MISC, 0);
    while (self->staged % TRACE_LINE_BYTES) {
        memset(self->stage + self->staged, 0, token_bytes[TOKEN_MISC]);
        self->staged += token_bytes[TOKEN_MISC];
    }
    if (self->staged >= STREAM_STAGE_BYTES)
        write_lines(self);
}

static void reset_time(struct token_stream *self, uint64_t time)
{
    stage(self, TOKEN_MISC, LONGEST_DELTA << DELTA | MISC_TIME_RESET << MISC_KIND);
    self->time = time;
    self->stamp = self->origin + time;
    self->until_stamp = LEAST_STAMP_DELAY + self->resets++ % STAMP_DELAYS;
}

void stream_begin(struct token_stream *stream, uint64_t origin)
{
    stream->origin = origin;
    stream->resets = 0;
    reset_time(stream, STREAM_FIRST_TIME);
}

static bool is_wanted(const struct token_stream *self, struct token token)
{
    if (self->status || !is_enabled(self, token.type))
        return false;
    if (token.type == TOKEN_REG)
        return self->token_mask >> (TRACE_REGISTER_MASK_SHIFT + REG_KIND_USERDATA) & 1;
    return token.type != TOKEN_INST || self->inst_mask >> (token.fields >> INST_TYPE) & 1;
}

void stream_put(struct token_stream *stream, uint64_t time, struct token token)
{
    if (!is_wanted(stream, token))
        return;
    if (time - stream->time >= IDLE_CYCLES)
        fill_line(stream);
    if (time - stream->time > (uint64_t)LONGEST_DELTA * CYCLES_PER_QUAD)
        reset_time(stream, time);
    uint64_t quads = (time - stream->time) / CYCLES_PER_QUAD;
    if (quads > 1)
        append(stream, TOKEN_MISC, quads << DELTA);
    append(stream, token.type, token.fields | (quads == 1) << DELTA);
    stream->time = time;
}

void stream_flush(struct token_stream *stream)
{
    fill_line(stream);
    write_lines(stream);
}
