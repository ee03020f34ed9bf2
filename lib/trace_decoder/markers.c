// A marker is pairs of words: one names a channel, and the next is its value. The last commits it.
#include "trace_decoder/markers.h"

enum {
    ANNOUNCEMENT = 0x434f5200, // "\0ROC": other drivers use the register in other ways
    OPCODE_CODE_OBJECT = 4,    // words with other opcodes stand alone
    MOST_MARKED = 1 << 16,
};

union marker_word {
    uint32_t bits;
    struct {
        uint32_t opcode : 8, channel : 20;
    };
    struct {
        uint32_t is_unload : 1, is_from_start : 1, id : 30; // 0 if the id has channels of its own
    } commit;
};

static uint64_t joined(const struct markers *markers, enum marker_channel high,
                       enum marker_channel low)
{
    return (uint64_t)markers->values[high] << 32 | markers->values[low];
}

static bool commit(struct markers *markers, union marker_word word)
{
    uint64_t id = word.commit.id;
    if (!id)
        id = joined(markers, CHANNEL_ID_HIGH, CHANNEL_ID_LOW);
    code_loads_remove(&markers->marked, id);
    if (word.commit.is_unload)
        return true;
    uint64_t address = joined(markers, CHANNEL_ADDRESS_HIGH, CHANNEL_ADDRESS_LOW);
    uint64_t size = joined(markers, CHANNEL_SIZE_HIGH, CHANNEL_SIZE_LOW);
    struct code_load load = {.id = id, .delta = address, .begin = address, .end = address + size};
    return markers->marked.by_id.count < MOST_MARKED && code_loads_add(&markers->marked, load);
}

bool markers_take(struct markers *markers, uint32_t bits)
{
    union marker_word word = {bits};
    if (markers->awaits_value) {
        markers->awaits_value = false;
        if (markers->channel == CHANNEL_COMMIT)
            return commit(markers, word);
        if (markers->channel < CHANNEL_COUNT)
            markers->values[markers->channel] = bits;
    } else if (bits == ANNOUNCEMENT) {
        markers->are_announced = true;
    } else if (markers->are_announced && word.opcode == OPCODE_CODE_OBJECT) {
        markers->awaits_value = true;
        markers->channel = word.channel;
    }
    return true;
}

void markers_free(struct markers *markers)
{
    code_loads_free(&markers->marked);
}

// Sets all of `place` but the image, and returns the caller's load that has that; or NULL.
static const struct code_load *find(const struct markers *markers, uint64_t address,
                                    struct code_place *place)
{
    const struct code_load *where = code_loads_at(&markers->marked, address);
    const struct code_load *known =
        where ? code_loads_with_id(markers->code->loads, where->id) : NULL;
    if (!known && (known = code_loads_at(markers->code->loads, address)))
        where = known;
    *place = where ? (struct code_place){.id = where->id, .delta = where->delta}
                   : (struct code_place){0};
    return known;
}

struct code_place markers_place(const struct markers *markers, uint64_t address)
{
    struct code_place place;
    const struct code_load *known = find(markers, address, &place);
    place.image = known ? markers->code->image_of(known) : NULL;
    return place;
}

decoded_pc markers_pc(const struct markers *markers, uint64_t address)
{
    struct code_place place;
    find(markers, address, &place);
    return code_place_pc(&place, address);
}
