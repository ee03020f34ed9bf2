// Reads durations from a Perfetto trace of ours. The event that begins a slice has its duration as
// an annotation, and each process's packets follow one another.
#include "export/comparison/readers.h"

#include "export/owning_map.h"
#include "export/perfetto/wire.h"

#include <errno.h>
#include <stdio.h>

#define MALFORMED "it is damaged, or is not a trace that rocprofv3 wrote"

enum {
    PACKET_BYTES_MAX = 256 << 20,
    NUMBER_BITS = 64,
};

struct bytes {
    const uint8_t *at, *end;
};

struct wire_field {
    uint64_t number, value;
    struct bytes contents;
};

struct reader {
    struct statistics *statistics;
    struct map names;                        // by their iids, in the current sequence
    uint64_t categories[GROUP_COUNT], delta; // iids too, or 0
    ARRAY_OF(uint8_t) packet;
    const char *problem;
};

static bool take_varint(struct bytes *bytes, uint64_t *value)
{
    *value = 0;
    for (unsigned shift = 0; shift < NUMBER_BITS && bytes->at < bytes->end; shift += VARINT_BITS) {
        *value |= (uint64_t)(*bytes->at & ~VARINT_MORE) << shift;
        if (!(*bytes->at++ & VARINT_MORE))
            return true;
    }
    return false;
}

// Returns false after the last, and with a problem.
static bool take_field(struct reader *reader, struct bytes *bytes, struct wire_field *field)
{
    if (bytes->at == bytes->end || reader->problem)
        return false;
    uint64_t tag, value = 0;
    bool ok = take_varint(bytes, &tag);
    uint64_t type = tag % (1 << TAG_TYPE_BITS);
    ok = ok && (type == FIXED64 ||
                ((type == VARINT || type == LENGTH_DELIMITED) && take_varint(bytes, &value)));
    uint64_t size = type == FIXED64 ? sizeof value : type == VARINT ? 0 : value;
    if (!ok || size > (size_t)(bytes->end - bytes->at)) {
        reader->problem = MALFORMED;
        return false;
    }
    *field = (struct wire_field){tag >> TAG_TYPE_BITS, value, {bytes->at, bytes->at + size}};
    bytes->at += size;
    return true;
}

// Its number is 0 if there is none.
static struct wire_field find_field(struct reader *reader, struct bytes message, uint64_t number)
{
    for (struct wire_field field; take_field(reader, &message, &field);)
        if (field.number == number)
            return field;
    return (struct wire_field){.contents = {message.end, message.end}};
}

static char *copy_text(struct reader *reader, struct bytes bytes)
{
    char *text = strndup((const char *)bytes.at, bytes.end - bytes.at);
    if (!text)
        reader->problem = strerror(ENOMEM);
    return text;
}

static void define(struct reader *reader, const struct wire_field *entry)
{
    uint64_t iid = find_field(reader, entry->contents, INTERNED_IID).value;
    char *text = copy_text(reader, find_field(reader, entry->contents, INTERNED_TEXT).contents);
    if (!text)
        return;
    if (entry->number == INTERNED_EVENT_NAMES) {
        free(map_remove(&reader->names, iid));
        if (map_put(&reader->names, iid, text))
            return;
        reader->problem = strerror(ENOMEM);
    }
    if (entry->number == INTERNED_ANNOTATION_NAMES && !reader->delta && !strcmp(text, DELTA_NAME))
        reader->delta = iid;
    for (int group = 0; entry->number == INTERNED_CATEGORIES && group < GROUP_COUNT; group++)
        if (group_names[group].category && !strcmp(text, group_names[group].category))
            reader->categories[group] = iid;
    free(text);
}

static void read_event(struct reader *reader, struct bytes event)
{
    struct wire_field name = {0}, duration = {0};
    enum group group = GROUP_COUNT;
    for (struct wire_field field; !duration.number && take_field(reader, &event, &field);) {
        if (field.number == EVENT_NAME || field.number == EVENT_NAME_IID)
            name = field;
        for (int each = 0; field.number == EVENT_CATEGORY_IIDS && each < GROUP_COUNT; each++)
            if (reader->categories[each] == field.value)
                group = each;
        if (field.number == EVENT_DEBUG_ANNOTATIONS &&
            find_field(reader, field.contents, ANNOTATION_NAME_IID).value == reader->delta)
            duration = find_field(reader, field.contents, ANNOTATION_UINT_VALUE);
    }
    if (!duration.number)
        return;
    char *own = name.number == EVENT_NAME ? copy_text(reader, name.contents) : NULL;
    const char *text = own ?: map_get(&reader->names, name.value);
    if (!reader->problem)
        reader->problem =
            text ? add_duration(reader->statistics, group, text, duration.value) : MALFORMED;
    free(own);
}

static void read_packet(struct reader *reader, struct bytes packet)
{
    struct bytes event = {0};
    for (struct wire_field field, entry; take_field(reader, &packet, &field);) {
        if (field.number == PACKET_SEQUENCE_FLAGS && field.value & SEQ_INCREMENTAL_STATE_CLEARED)
            owning_map_free(&reader->names);
        if (field.number == PACKET_TRACK_EVENT)
            event = field.contents;
        while (field.number == PACKET_INTERNED_DATA && take_field(reader, &field.contents, &entry))
            define(reader, &entry);
    }
    read_event(reader, event);
}

// Returns false after the last, and with a problem.
static bool load_packet(struct reader *reader, FILE *file)
{
    int byte = getc_unlocked(file);
    if (byte == EOF)
        return false;
    bool ok = byte == (TRACE_PACKET << TAG_TYPE_BITS | LENGTH_DELIMITED);
    uint64_t size = 0;
    for (unsigned shift = 0; ok && (!shift || byte & VARINT_MORE); shift += VARINT_BITS)
        if ((ok = shift < NUMBER_BITS && (byte = getc_unlocked(file)) != EOF))
            size |= (uint64_t)(byte & ~VARINT_MORE) << shift;
    ok = ok && size <= PACKET_BYTES_MAX;
    if (ok && !array_reserve(&reader->packet, size + 1))
        reader->problem = strerror(ENOMEM);
    else if (!ok || fread_unlocked(reader->packet.items, 1, size, file) != size)
        reader->problem = MALFORMED;
    reader->packet.count = size;
    return !reader->problem;
}

const char *read_perfetto(const char *path, struct statistics *statistics)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return strerror(errno);
    struct reader reader = {.statistics = statistics};
    while (!reader.problem && load_packet(&reader, file))
        read_packet(&reader,
                    (struct bytes){reader.packet.items, reader.packet.items + reader.packet.count});
    if (ferror(file))
        reader.problem = strerror(errno);
    fclose(file);
    owning_map_free(&reader.names);
    array_free(&reader.packet);
    return reader.problem ?: reader.delta ? NULL : MALFORMED;
}
