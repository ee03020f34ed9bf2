// Decodes any bytes as the code and the tokens of a wave that has begun properly, and checks what
// must hold of the result whatever they are. The same bytes are also read as an ELF file.
#undef NDEBUG
#include "trace_decoder/decoder.h"
#include "trace_decoder/tokens.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    CODE_ID = 1,
    CODE_ADDRESS = 0x100,
    // Enough repeats of a few tokens for a wave to come in several parts. That is slow, so few
    // inputs ask for it.
    LONG_STREAM_SIZE = 8 << 10,
    ASKS_FOR_LONG_STREAM = 0xa5,
};

// What begins an input. The code follows, and then the tokens.
struct recipe {
    uint8_t length, code_words;
};

struct tally {
    const struct code_image *image;
    int64_t spans[SIMDS_PER_CU][SLOTS_PER_SIMD]; // of the states so far
    uint64_t instructions, unplaced, waves, uneven_waves;
    int64_t resident;
};

static const struct code_image *image_of(const struct code_load *load)
{
    return load->owner;
}

static void check_wave(void *data, decoded_wave *wave, bool is_last_part)
{
    struct tally *tally = data;
    assert(wave->simd < SIMDS_PER_CU && wave->wave_id < SLOTS_PER_SIMD);
    for (size_t i = 0; i < wave->instructions_size; i++) {
        const decoded_instruction *record = &wave->instructions_array[i];
        assert(record->category < CATEGORY(LAST) && record->time >= wave->begin_time);
        assert(record->duration >= 0 && (int32_t)record->stall <= record->duration);
        assert(record->pc.marker_id ? code_image_word(tally->image, record->pc.addr) != NULL
                                    : !record->pc.addr);
        tally->instructions += record->category != CATEGORY(CONTEXT);
        tally->unplaced += record->category != CATEGORY(CONTEXT) && !record->pc.marker_id;
    }
    int64_t *span = &tally->spans[wave->simd][wave->wave_id];
    for (size_t i = 0; i < wave->timeline_size; i++) {
        decoded_state state = wave->timeline_array[i];
        assert(state.type > WAVE_STATE(EMPTY) && state.type < WAVE_STATE(LAST) &&
               state.duration > 0);
        *span += state.duration;
    }
    if (is_last_part) {
        tally->waves++;
        tally->uneven_waves += *span != wave->end_time - wave->begin_time;
        *span = 0;
    }
}

static void check_occupancy(void *data, decoded_occupancy *records, size_t count)
{
    struct tally *tally = data;
    for (size_t i = 0; i < count; i++) {
        tally->resident += records[i].start ? 1 : -1;
        assert(tally->resident >= 0);
    }
}

static void check_counters(void *data, decoded_counters *records, size_t count)
{
    (void)data;
    assert(count && records[count - 1].CU < CUS_PER_ARRAY);
}

static void decode(const uint8_t *stream, size_t size, struct code_image *image, bool in_parts)
{
    struct code_loads loads = {0};
    uint64_t end = CODE_ADDRESS + image->count * ENCODING_WORD_SIZE;
    code_loads_add(&loads, (struct code_load){CODE_ID, CODE_ADDRESS, CODE_ADDRESS, end, image});
    struct tally tally = {.image = image};
    struct decoder_sink sink = {in_parts,       check_wave, check_occupancy,
                                check_counters, NULL,       &tally};
    struct decoder_report report = {0};
    enum decoder_status status =
        decoder_run(stream, size, &(struct decoder_code){&loads, image_of}, &sink, &report);
    assert(status == DECODER_SUCCESS && (report.dropped || !tally.uneven_waves));
    assert(report.instructions == tally.instructions && report.unplaced == tally.unplaced);
    assert(report.traced_waves == tally.waves);
    code_loads_free(&loads);
}

static uint8_t *put_token(uint8_t *out, enum token_type type, union token token)
{
    token.type = type;
    return mempcpy(out, &token, token_sizes[type]);
}

// Returns its end.
static uint8_t *put_beginning(uint8_t *out)
{
    struct trace_header header = {.signature = HEADER_SIGNATURE, .version = HEADER_OLDEST_VERSION};
    out = mempcpy(out, &header, sizeof header);
    out = put_token(out, TOKEN_REG_CS_PRIV,
                    (union token){.reg_cs = {.engine = 1,
                                             .address = REG_CS_COMPUTE_PGM_LO,
                                             .value = CODE_ADDRESS >> PGM_ADDRESS_SHIFT}});
    return put_token(out, TOKEN_WAVE_START, (union token){.wave = {.lanes = LANES_PER_WAVE}});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *problem;
    free(code_image_read(data, size, &problem));
    decoder_examine(data, size, NULL);
    struct recipe recipe;
    if (size < sizeof recipe)
        return 0;
    memcpy(&recipe, data, sizeof recipe);
    size_t code_size =
        MIN(recipe.code_words, (size - sizeof recipe) / ENCODING_WORD_SIZE) * ENCODING_WORD_SIZE;
    const uint8_t *tokens = data + sizeof recipe + code_size;
    size_t token_size = data + size - tokens;
    size_t repeats =
        recipe.length == ASKS_FOR_LONG_STREAM ? LONG_STREAM_SIZE / (token_size + 1) + 1 : 1;

    uint8_t beginning[sizeof(struct trace_header) + 2 * sizeof(union token)];
    size_t beginning_size = put_beginning(beginning) - beginning;
    struct code_image *image = malloc(sizeof *image + code_size);
    uint8_t *stream = malloc(beginning_size + repeats * token_size);
    assert(image && stream);
    image->address = 0;
    image->count = code_size / ENCODING_WORD_SIZE;
    memcpy(image->words, data + sizeof recipe, code_size);
    uint8_t *end = mempcpy(stream, beginning, beginning_size);
    for (size_t i = 0; i < repeats; i++)
        end = mempcpy(end, tokens, token_size);

    decode(stream, end - stream, image, repeats > 1 || recipe.length % 2);
    free(stream);
    free(image);
    return 0;
}
