// Which code an address is in: by the markers that aqlprofile writes into a stream as code objects
// come and go, and by what the caller knows.
#pragma once

#include "trace_decoder/decoder.h"

enum marker_channel {
    CHANNEL_COMMIT,
    CHANNEL_SIZE_LOW,
    CHANNEL_ADDRESS_LOW,
    CHANNEL_ADDRESS_HIGH,
    CHANNEL_SIZE_HIGH,
    CHANNEL_ID_LOW,
    CHANNEL_ID_HIGH,
    CHANNEL_COUNT,
};

// Zeroed but for `code`, it has seen none.
struct markers {
    const struct decoder_code *code;
    struct code_loads marked;
    bool are_announced, awaits_value;
    uint32_t channel, values[CHANNEL_COUNT];
};

struct code_place {
    uint64_t id;                    // 0 if the code object is unknown
    uint64_t delta;                 // what loading added to its addresses
    const struct code_image *image; // may be NULL
};

// Takes a word that was written to USERDATA_2. Returns false if a marker could not be kept.
bool markers_take(struct markers *markers, uint32_t word);
void markers_free(struct markers *markers);

struct code_place markers_place(const struct markers *markers, uint64_t address);

// Like markers_place, but asks for no image.
decoded_pc markers_pc(const struct markers *markers, uint64_t address);

static inline decoded_pc code_place_pc(const struct code_place *place, uint64_t address)
{
    return (decoded_pc){.addr = place->id ? address - place->delta : address,
                        .marker_id = place->id};
}
