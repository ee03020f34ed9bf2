// A file for each traced wave, written part by part as it is decoded, and their index.
#pragma once

#include "export/thread_trace/listing.h"
#include "export/thread_trace/states.h"
#include "trace_decoder/tokens.h"

struct wave_entry {
    uint32_t shader_engine, ordinal; // among the waves of its slot
    uint8_t simd, slot;
    int64_t begin, end;
};

// Zeroed but for the first three, it has no wave.
struct wave_files {
    struct result *folder;
    struct listing *listing;
    struct sorter *state_changes;

    uint32_t shader_engine;
    struct slot_writer *slots[SIMDS_PER_CU][SLOTS_PER_SIMD];
    ARRAY_OF(struct wave_entry) entries;
};

// Takes what a decoder_sink is given for a wave of `shader_engine`.
void wave_files_add(struct wave_files *files, const decoded_wave *part, bool is_last_part);

// Must follow the last wave of each shader engine.
void wave_files_end_engine(struct wave_files *files);

// Writes the value of "wave_filenames".
void wave_files_write_index(struct wave_files *files, struct output_file *file);
void wave_files_free(struct wave_files *files);
