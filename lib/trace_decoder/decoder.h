// Decodes one shader engine's gfx9 thread trace. It keeps nothing between calls, so any number of
// threads may decode at once. Time is linear in the size of the stream, whatever is in it.
#pragma once

#include "trace_decoder/image.h"
#include "trace_decoder/loads.h"

#include <rocprofiler/experimental/thread-trace/trace_decoder_types.h>

typedef rocprofiler_thread_trace_decoder_pc_t decoded_pc;
typedef rocprofiler_thread_trace_decoder_inst_t decoded_instruction;
typedef rocprofiler_thread_trace_decoder_wave_state_t decoded_state;
typedef rocprofiler_thread_trace_decoder_wave_t decoded_wave;
typedef rocprofiler_thread_trace_decoder_occupancy_t decoded_occupancy;
typedef rocprofiler_thread_trace_decoder_perfevent_t decoded_counters;

#define CATEGORY(name) ROCPROFILER_THREAD_TRACE_DECODER_INST_##name
#define WAVE_STATE(name) ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_##name

enum {
    DECODED_GFXIP = 9,
};

// What the caller knows of the code. The stream's own markers say where a code object is, if they
// name one of `loads`; else `loads` does.
struct decoder_code {
    const struct code_loads *loads;
    // Returns an image that outlasts the decoding, or NULL.
    const struct code_image *(*image_of)(const struct code_load *load);
};

// What the callbacks are given lasts until they return.
struct decoder_sink {
    // Whole waves take memory in proportion to the stream, and so do the two kinds of records that
    // then come in one batch each. With this, memory is bounded: they come in batches, and a long
    // wave in several parts, each with the next of its instructions and states.
    bool takes_parts;
    // Waves that ran no traced instruction are left out. Only the last part has `end_time`.
    void (*wave)(void *data, decoded_wave *wave, bool is_last_part);
    void (*occupancy)(void *data, decoded_occupancy *records, size_t count);
    void (*counters)(void *data, decoded_counters *records, size_t count);
    // May be NULL. It is asked every few megabytes; if it says no, the stream counts as cut there.
    bool (*may_go_on)(void *data);
    void *data;
};

// How much there was, and what was amiss. Decoding adds to it.
struct decoder_report {
    uint64_t waves;        // on all compute units
    uint64_t traced_waves; // those that were delivered
    uint64_t instructions;
    uint64_t unplaced;      // instructions whose address is not known
    uint64_t passed_over;   // instructions in the code that were taken to have left no token
    uint64_t lost_packets;  // how often the GPU said that it had dropped tokens
    uint64_t unended_waves; // still running where the stream ends
    uint64_t cut_streams;
    uint64_t bad_tokens; // which contradict those before them
    uint64_t dropped;    // records for which there was no memory
};

static inline bool decoder_report_has_loss(const struct decoder_report *report)
{
    return report->lost_packets || report->unended_waves || report->cut_streams ||
           report->bad_tokens || report->dropped;
}

enum decoder_status {
    DECODER_SUCCESS,
    DECODER_TOO_SHORT,
    DECODER_OTHER_ARCHITECTURE,
    DECODER_OUT_OF_MEMORY,
};

const char *decoder_status_text(enum decoder_status status);

// Judges a stream by its header, which also names its shader engine. `shader_engine` may be NULL.
enum decoder_status decoder_examine(const void *stream, size_t size, unsigned *shader_engine);

enum decoder_status decoder_run(const void *stream, size_t size, const struct decoder_code *code,
                                const struct decoder_sink *sink, struct decoder_report *report);
