// Walks the tokens, keeps the time and the dispatch registers, and hands each token to its reader.
#include "trace_decoder/decoder.h"

#include "trace_decoder/occupancy.h"
#include "trace_decoder/wave.h"

#include <string.h>
#include <sys/param.h>

enum {
    COUNTER_BATCH_SIZE = 1 << 16,
    TOKENS_BETWEEN_QUESTIONS = 1 << 20,
};

struct cursor {
    const uint8_t *at, *end;
};

struct decoding {
    const struct decoder_sink *sink;
    struct decoder_report *report;
    bool has_origin;
    int64_t origin; // the TIMESTAMP that stands for time 0
    struct {
        uint32_t low, high;
    } programs[MICRO_ENGINES][PIPES_PER_ENGINE];
    ARRAY_OF(decoded_counters) counters;
    struct markers markers;
    struct occupancy occupancy;
    struct traced_unit unit;
};

// Returns false at the end, and for a token that the end cuts off.
static inline bool next_token(struct cursor *cursor, union token *token)
{
    size_t left = cursor->end - cursor->at;
    if (__builtin_expect(left >= sizeof *token, true)) {
        memcpy(token, cursor->at, sizeof *token);
    } else {
        union token last = {0};
        memcpy(&last, cursor->at, left);
        *token = last;
        if (token_sizes[token->type] > left)
            return false;
    }
    cursor->at += token_sizes[token->type];
    return true;
}

static bool is_time_reset(union token token)
{
    return token.type == TOKEN_MISC && token.misc.kind == MISC_TIME_RESET;
}

// The tokens between a reset and its TIMESTAMP belong to the new time already, so it looks ahead.
// `before` is the time of the previous token, and `time` what the reset's own delta makes of that.
static int64_t time_after_reset(struct decoding *decoding, struct cursor ahead, int64_t before,
                                int64_t time)
{
    for (union token token; next_token(&ahead, &token) && !is_time_reset(token);) {
        if (token.type != TOKEN_TIMESTAMP)
            continue;
        if (token.timestamp.zero)
            break;
        int64_t stamp = token.timestamp.cycles;
        if (!decoding->has_origin)
            decoding->origin = stamp - time + CYCLES_PER_TICK;
        decoding->has_origin = true;
        int64_t stamped = (stamp - decoding->origin) & -CYCLES_PER_TICK;
        return MAX(stamped, before);
    }
    return time;
}

static void set_dispatch_register(struct decoding *decoding, union token token)
{
    // A register's token numbers the micro-engines from 1, and a wave's from 0.
    unsigned engine = (token.reg_cs.engine + 1u) % MICRO_ENGINES;
    if (token.reg_cs.address == REG_CS_COMPUTE_PGM_LO)
        decoding->programs[engine][token.reg_cs.pipe].low = token.reg_cs.value;
    else if (token.reg_cs.address == REG_CS_COMPUTE_PGM_HI)
        decoding->programs[engine][token.reg_cs.pipe].high = token.reg_cs.value;
}

static bool is_on_traced_unit(const struct decoding *decoding, union token token)
{
    return token.wave.cu == decoding->unit.cu && !token.wave.array;
}

static void start_wave(struct decoding *decoding, union token token, int64_t time)
{
    __auto_type program = decoding->programs[token.wave.engine % MICRO_ENGINES][token.wave.pipe];
    uint64_t entry = ((uint64_t)program.high << 32 | program.low) << PGM_ADDRESS_SHIFT;
    entry %= 1ull << ADDRESS_BITS;
    occupancy_start(&decoding->occupancy, token, time, entry);
    if (is_on_traced_unit(decoding, token))
        traced_unit_wave_start(&decoding->unit, token, time, entry);
}

static void end_wave(struct decoding *decoding, union token token, int64_t time)
{
    occupancy_end(&decoding->occupancy, token, time);
    if (is_on_traced_unit(decoding, token))
        traced_unit_wave_end(&decoding->unit, token, time);
}

static void deliver_counters(struct decoding *decoding)
{
    if (decoding->counters.count)
        decoding->sink->counters(decoding->sink->data, decoding->counters.items,
                                 decoding->counters.count);
    decoding->counters.count = 0;
}

// All compute units are sampled at once, and report one after another.
static void add_counters(struct decoding *decoding, union token token, int64_t time)
{
    decoded_counters record = {.time = time - (int64_t)token.perf.cu * CYCLES_PER_TICK,
                               .events0 = token.perf.count0,
                               .events1 = token.perf.count1,
                               .events2 = token.perf.count2,
                               .events3 = token.perf.count3,
                               .CU = token.perf.cu,
                               .bank = token.perf.bank};
    if (!array_append(&decoding->counters, record))
        decoding->report->dropped++;
    if (decoding->sink->takes_parts && decoding->counters.count >= COUNTER_BATCH_SIZE)
        deliver_counters(decoding);
}

static bool slot_exists(struct decoding *decoding, unsigned slot)
{
    if (slot >= SLOTS_PER_SIMD)
        decoding->report->bad_tokens++;
    return slot < SLOTS_PER_SIMD;
}

static void take_rare_token(struct decoding *decoding, union token token, int64_t time)
{
    switch (token.type) {
    case TOKEN_WAVE_START:
        if (slot_exists(decoding, token.wave.slot))
            start_wave(decoding, token, time);
        break;
    case TOKEN_WAVE_END:
        if (slot_exists(decoding, token.wave.slot))
            end_wave(decoding, token, time);
        break;
    case TOKEN_INST_PC:
        if (slot_exists(decoding, token.inst_pc.slot))
            traced_unit_inst_pc(&decoding->unit, token);
        break;
    case TOKEN_REG_CS:
    case TOKEN_REG_CS_PRIV:
        set_dispatch_register(decoding, token);
        break;
    case TOKEN_REG:
        if (token.reg.is_write && token.reg.address == REG_SQ_THREAD_TRACE_USERDATA_2 &&
            !markers_take(&decoding->markers, token.reg.value))
            decoding->report->dropped++;
        break;
    case TOKEN_PERF:
        if (!token.perf.array) // a record cannot tell the two arrays apart
            add_counters(decoding, token, time);
        break;
    default:
        break;
    }
}

// Returns whether the stream ends where a token does.
static bool take_tokens(struct decoding *decoding, struct cursor cursor)
{
    const struct decoder_sink *sink = decoding->sink;
    int64_t time = 0;
    size_t taken = 0;
    for (union token token; next_token(&cursor, &token);) {
        if (++taken % TOKENS_BETWEEN_QUESTIONS == 0 && sink->may_go_on &&
            !sink->may_go_on(sink->data))
            return false;
        if (token.type == TOKEN_MISC) {
            int64_t before = time;
            time += (int64_t)token.misc.delta * CYCLES_PER_TICK;
            if (token.misc.kind == MISC_TIME_RESET)
                time = time_after_reset(decoding, cursor, before, time);
            else if (token.misc.kind == MISC_PACKET_LOST)
                decoding->report->lost_packets++;
            else if (token.misc.kind == MISC_SAVE_CONTEXT)
                traced_unit_save_context(&decoding->unit);
            continue;
        }
        if (token.type == TOKEN_TIMESTAMP) {
            decoding->report->bad_tokens += token.timestamp.zero != 0;
            continue;
        }
        time += (int64_t)token.delta * CYCLES_PER_TICK;
        if (token.type == TOKEN_ISSUE)
            traced_unit_issue(&decoding->unit, token, time);
        else if (token.type != TOKEN_INST)
            take_rare_token(decoding, token, time);
        else if (slot_exists(decoding, token.inst.slot))
            traced_unit_inst(&decoding->unit, token, time);
    }
    return cursor.at == cursor.end;
}

const char *decoder_status_text(enum decoder_status status)
{
    switch (status) {
    case DECODER_TOO_SHORT:
        return "the trace is shorter than its 8-byte header";
    case DECODER_OTHER_ARCHITECTURE:
        return "the trace lacks the header of a gfx9 GPU's; only gfx9 (Vega, MI100 to MI350) "
               "can be decoded, and not gfx10 or later";
    case DECODER_OUT_OF_MEMORY:
        return "out of memory";
    default:
        return "success";
    }
}

static struct trace_header header_of(const void *stream)
{
    struct trace_header header;
    memcpy(&header, stream, sizeof header);
    return header;
}

enum decoder_status decoder_examine(const void *stream, size_t size, unsigned *shader_engine)
{
    if (size < sizeof(struct trace_header))
        return DECODER_TOO_SHORT;
    struct trace_header header = header_of(stream);
    if (header.signature != HEADER_SIGNATURE || header.version < HEADER_OLDEST_VERSION ||
        header.version > HEADER_NEWEST_VERSION)
        return DECODER_OTHER_ARCHITECTURE;
    if (shader_engine)
        *shader_engine = header.shader_engine;
    return DECODER_SUCCESS;
}

enum decoder_status decoder_run(const void *stream, size_t size, const struct decoder_code *code,
                                const struct decoder_sink *sink, struct decoder_report *report)
{
    enum decoder_status status = decoder_examine(stream, size, NULL);
    if (status)
        return status;
    struct decoding *decoding = calloc(1, sizeof *decoding);
    if (!decoding)
        return DECODER_OUT_OF_MEMORY;
    decoding->sink = decoding->occupancy.sink = decoding->unit.sink = sink;
    decoding->report = decoding->occupancy.report = decoding->unit.report = report;
    decoding->markers.code = code;
    decoding->occupancy.markers = decoding->unit.markers = &decoding->markers;
    decoding->unit.cu = header_of(stream).target_cu;
    traced_unit_begin(&decoding->unit, size);

    const uint8_t *bytes = stream;
    struct cursor cursor = {bytes + sizeof(struct trace_header), bytes + size};
    if (!take_tokens(decoding, cursor) || (cursor.end - cursor.at) % TRACE_LINE_SIZE)
        report->cut_streams++;

    occupancy_finish(&decoding->occupancy);
    traced_unit_finish(&decoding->unit);
    deliver_counters(decoding);
    array_free(&decoding->counters);
    markers_free(&decoding->markers);
    free(decoding);
    return DECODER_SUCCESS;
}
