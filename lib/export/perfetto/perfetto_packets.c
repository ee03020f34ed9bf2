// Encodes protocol buffers by hand. The numbers are those of Perfetto's perfetto_trace.proto.
#include "export/perfetto/perfetto_packets.h"

enum wire_type {
    VARINT = 0,
    FIXED64 = 1,
    LENGTH_DELIMITED = 2,
};

enum {
    VARINT_MAX = 10,
    VARINT_BITS = 7,
    VARINT_MORE = 0x80,
    TAG_TYPE_BITS = 3,
    SERIAL_BITS = 40, // ids hold the pid above these, so that traces can be concatenated

    TRACE_PACKET = 1,

    PACKET_CLOCK_SNAPSHOT = 6,
    PACKET_TIMESTAMP = 8,
    PACKET_SEQUENCE_ID = 10,
    PACKET_TRACK_EVENT = 11,
    PACKET_INTERNED_DATA = 12,
    PACKET_SEQUENCE_FLAGS = 13,
    PACKET_TRACK_DESCRIPTOR = 60,
    PACKET_FIRST_ON_SEQUENCE = 87,
    SEQ_INCREMENTAL_STATE_CLEARED = 1,
    SEQ_NEEDS_INCREMENTAL_STATE = 2,

    SNAPSHOT_CLOCKS = 1,
    SNAPSHOT_PRIMARY_CLOCK = 2,
    SNAPSHOT_CLOCK_ID = 1,
    SNAPSHOT_CLOCK_TIMESTAMP = 2,
    BUILTIN_CLOCK_REALTIME = 1,
    BUILTIN_CLOCK_MONOTONIC = 3,
    BUILTIN_CLOCK_MONOTONIC_RAW = 5,
    BUILTIN_CLOCK_BOOTTIME = 6,

    TRACK_UUID = 1,
    TRACK_NAME = 2,
    TRACK_PROCESS = 3,
    TRACK_THREAD = 4,
    TRACK_PARENT_UUID = 5,
    TRACK_COUNTER = 8,
    PROCESS_PID = 1,
    PROCESS_NAME = 6,
    THREAD_PID = 1,
    THREAD_TID = 2,
    THREAD_NAME = 5,
    COUNTER_UNIT = 3,
    UNIT_SIZE_BYTES = 3,

    EVENT_CATEGORY_IIDS = 3,
    EVENT_DEBUG_ANNOTATIONS = 4,
    EVENT_TYPE = 9,
    EVENT_NAME_IID = 10,
    EVENT_TRACK_UUID = 11,
    EVENT_NAME = 23,
    EVENT_COUNTER_VALUE = 30,
    EVENT_DOUBLE_COUNTER_VALUE = 44,
    EVENT_FLOW_IDS = 47,
    EVENT_TERMINATING_FLOW_IDS = 48,
    TYPE_SLICE_BEGIN = 1,
    TYPE_SLICE_END = 2,
    TYPE_COUNTER = 4,

    ANNOTATION_NAME_IID = 1,
    ANNOTATION_UINT_VALUE = 3,
    ANNOTATION_STRING_VALUE = 6,

    INTERNED_CATEGORIES = 1,
    INTERNED_EVENT_NAMES = 2,
    INTERNED_ANNOTATION_NAMES = 3,
    INTERNED_IID = 1,
    INTERNED_TEXT = 2,
};

static inline uint8_t *encode_varint(uint8_t *out, uint64_t value)
{
    for (; value >= VARINT_MORE; value >>= VARINT_BITS)
        *out++ = (uint8_t)(value | VARINT_MORE);
    *out++ = (uint8_t)value;
    return out;
}

static inline uint8_t *encode_tag(uint8_t *out, unsigned field, enum wire_type type)
{
    return encode_varint(out, field << TAG_TYPE_BITS | type);
}

// Returns room for a tag, a varint and `size` more bytes, or NULL.
static inline uint8_t *room_for(struct packet_writer *writer, size_t size)
{
    if (array_reserve(&writer->packet, writer->packet.count + 2 * VARINT_MAX + size))
        return writer->packet.items + writer->packet.count;
    writer->failed = true;
    return NULL;
}

static inline void advance_to(struct packet_writer *writer, const uint8_t *end)
{
    writer->packet.count = end - writer->packet.items;
}

static inline void put_varint(struct packet_writer *writer, unsigned field, uint64_t value)
{
    uint8_t *out = room_for(writer, 0);
    if (out)
        advance_to(writer, encode_varint(encode_tag(out, field, VARINT), value));
}

static void put_fixed64(struct packet_writer *writer, unsigned field, uint64_t value)
{
    uint8_t *out = room_for(writer, 0);
    if (out)
        advance_to(writer, mempcpy(encode_tag(out, field, FIXED64), &value, sizeof value));
}

static void put_bytes(struct packet_writer *writer, unsigned field, const void *data, size_t size)
{
    uint8_t *out = room_for(writer, size);
    if (out)
        advance_to(writer, mempcpy(encode_varint(encode_tag(out, field, LENGTH_DELIMITED), size),
                                   data, size));
}

static void put_text(struct packet_writer *writer, unsigned field, const char *text)
{
    put_bytes(writer, field, text, strlen(text));
}

// Leaves one byte for the length, which most messages fit. Returns where the contents begin.
static inline size_t open_message(struct packet_writer *writer, unsigned field)
{
    uint8_t *out = room_for(writer, 0);
    if (out)
        advance_to(writer, encode_tag(out, field, LENGTH_DELIMITED) + 1);
    return writer->packet.count;
}

static inline void close_message(struct packet_writer *writer, size_t start)
{
    if (!room_for(writer, 0) || writer->failed)
        return;
    size_t size = writer->packet.count - start;
    uint8_t *contents = writer->packet.items + start, length[VARINT_MAX];
    if (size < VARINT_MORE) {
        contents[-1] = (uint8_t)size;
        return;
    }
    size_t width = encode_varint(length, size) - length;
    memmove(contents + width - 1, contents, size);
    memcpy(contents - 1, length, width);
    writer->packet.count += width - 1;
}

static void open_packet(struct packet_writer *writer)
{
    writer->packet.count = 0;
    writer->packet_at = open_message(writer, TRACE_PACKET);
    put_varint(writer, PACKET_SEQUENCE_ID, writer->sequence);
}

static void close_packet(struct packet_writer *writer)
{
    close_message(writer, writer->packet_at);
    if (!writer->failed)
        output_write(writer->file, writer->packet.items, writer->packet.count);
}

// The definition is built at the packet's end and moved aside, since it belongs outside the event.
static uint64_t intern(struct packet_writer *writer, unsigned table, const char *text)
{
    struct map *known = &writer->interned[table];
    uintptr_t iid = (uintptr_t)map_get(known, (uintptr_t)text);
    if (iid)
        return iid;
    iid = known->count + 1;
    size_t start = writer->packet.count, entry = open_message(writer, table);
    put_varint(writer, INTERNED_IID, iid);
    put_text(writer, INTERNED_TEXT, text);
    close_message(writer, entry);

    size_t size = writer->packet.count - start;
    writer->failed |= !map_put(known, (uintptr_t)text, (void *)iid) ||
                      !array_reserve(&writer->definitions, writer->definitions.count + size);
    if (!writer->failed) {
        memcpy(writer->definitions.items + writer->definitions.count, writer->packet.items + start,
               size);
        writer->definitions.count += size;
    }
    writer->packet.count = start;
    return iid;
}

void packet_begin_trace(struct packet_writer *writer, const struct note *process)
{
    static const struct {
        const char *key;
        unsigned id;
    } clocks[] = {{"boottime", BUILTIN_CLOCK_BOOTTIME},
                  {"realtime", BUILTIN_CLOCK_REALTIME},
                  {"monotonic", BUILTIN_CLOCK_MONOTONIC},
                  {"monotonic_raw", BUILTIN_CLOCK_MONOTONIC_RAW}};
    open_packet(writer);
    put_varint(writer, PACKET_SEQUENCE_FLAGS, SEQ_INCREMENTAL_STATE_CLEARED);
    put_varint(writer, PACKET_FIRST_ON_SEQUENCE, true);
    if (process) {
        size_t snapshot = open_message(writer, PACKET_CLOCK_SNAPSHOT);
        for (size_t i = 0; i < COUNT_OF(clocks); i++) {
            size_t clock = open_message(writer, SNAPSHOT_CLOCKS);
            put_varint(writer, SNAPSHOT_CLOCK_ID, clocks[i].id);
            put_varint(writer, SNAPSHOT_CLOCK_TIMESTAMP, note_number(process, clocks[i].key));
            close_message(writer, clock);
        }
        put_varint(writer, SNAPSHOT_PRIMARY_CLOCK, BUILTIN_CLOCK_BOOTTIME);
        close_message(writer, snapshot);
    }
    close_packet(writer);
}

void packet_writer_free(struct packet_writer *writer)
{
    array_free(&writer->packet);
    array_free(&writer->definitions);
    for (size_t table = 0; table < COUNT_OF(writer->interned); table++)
        map_free(&writer->interned[table]);
}

uint64_t packet_new_id(struct packet_writer *writer)
{
    return (uint64_t)writer->pid << SERIAL_BITS | ++writer->serial;
}

void *track_state(struct map *map, uint64_t key, size_t size)
{
    void *value = map_get(map, key);
    if (!value && (value = calloc(1, size)) && !map_put(map, key, value)) {
        free(value);
        return NULL;
    }
    return value;
}

static void open_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent,
                       const char *name)
{
    open_packet(writer);
    writer->event_at = open_message(writer, PACKET_TRACK_DESCRIPTOR);
    put_varint(writer, TRACK_UUID, uuid);
    if (parent)
        put_varint(writer, TRACK_PARENT_UUID, parent);
    if (name)
        put_text(writer, TRACK_NAME, name);
}

// Closes a descriptor or an event, and its packet.
static void close_both(struct packet_writer *writer)
{
    close_message(writer, writer->event_at);
    close_packet(writer);
}

void packet_process_track(struct packet_writer *writer, uint64_t uuid, int pid, const char *name)
{
    open_track(writer, uuid, 0, NULL);
    size_t process = open_message(writer, TRACK_PROCESS);
    put_varint(writer, PROCESS_PID, pid);
    put_text(writer, PROCESS_NAME, name);
    close_message(writer, process);
    close_both(writer);
}

void packet_thread_track(struct packet_writer *writer, uint64_t uuid, int pid, uint64_t tid,
                         const char *track_name, const char *thread_name)
{
    open_track(writer, uuid, 0, track_name);
    size_t thread = open_message(writer, TRACK_THREAD);
    put_varint(writer, THREAD_PID, pid);
    put_varint(writer, THREAD_TID, tid);
    put_text(writer, THREAD_NAME, thread_name);
    close_message(writer, thread);
    close_both(writer);
}

void packet_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent, const char *name)
{
    open_track(writer, uuid, parent, name);
    close_both(writer);
}

void packet_counter_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent,
                          const char *name, bool is_in_bytes)
{
    open_track(writer, uuid, parent, name);
    size_t counter = open_message(writer, TRACK_COUNTER);
    if (is_in_bytes)
        put_varint(writer, COUNTER_UNIT, UNIT_SIZE_BYTES);
    close_message(writer, counter);
    close_both(writer);
}

static void open_event(struct packet_writer *writer, uint64_t track, uint64_t time, unsigned type)
{
    open_packet(writer);
    put_varint(writer, PACKET_TIMESTAMP, time);
    writer->event_at = open_message(writer, PACKET_TRACK_EVENT);
    put_varint(writer, EVENT_TYPE, type);
    put_varint(writer, EVENT_TRACK_UUID, track);
}

void slice_open(struct packet_writer *writer, uint64_t track, uint64_t time, const char *category,
                const char *name, bool name_lasts)
{
    open_event(writer, track, time, TYPE_SLICE_BEGIN);
    put_varint(writer, EVENT_CATEGORY_IIDS, intern(writer, INTERNED_CATEGORIES, category));
    if (name_lasts)
        put_varint(writer, EVENT_NAME_IID, intern(writer, INTERNED_EVENT_NAMES, name));
    else
        put_text(writer, EVENT_NAME, name);
}

void slice_add_number(struct packet_writer *writer, const char *key, uint64_t value)
{
    // Most of a trace is these, so they are written in one step. The length always fits a byte.
    uint64_t iid = intern(writer, INTERNED_ANNOTATION_NAMES, key);
    uint8_t *out = room_for(writer, 2 * VARINT_MAX);
    if (!out)
        return;
    uint8_t *length = encode_tag(out, EVENT_DEBUG_ANNOTATIONS, LENGTH_DELIMITED);
    out = encode_varint(encode_tag(length + 1, ANNOTATION_NAME_IID, VARINT), iid);
    out = encode_varint(encode_tag(out, ANNOTATION_UINT_VALUE, VARINT), value);
    *length = (uint8_t)(out - length - 1);
    advance_to(writer, out);
}

void slice_add_text(struct packet_writer *writer, const char *key, const char *value)
{
    size_t annotation = open_message(writer, EVENT_DEBUG_ANNOTATIONS);
    put_varint(writer, ANNOTATION_NAME_IID, intern(writer, INTERNED_ANNOTATION_NAMES, key));
    put_text(writer, ANNOTATION_STRING_VALUE, value);
    close_message(writer, annotation);
}

void slice_start_flow(struct packet_writer *writer, uint64_t flow)
{
    put_fixed64(writer, EVENT_FLOW_IDS, flow);
}

void slice_end_flow(struct packet_writer *writer, uint64_t flow)
{
    put_fixed64(writer, EVENT_TERMINATING_FLOW_IDS, flow);
}

void slice_close(struct packet_writer *writer)
{
    close_message(writer, writer->event_at);
    put_varint(writer, PACKET_SEQUENCE_FLAGS, SEQ_NEEDS_INCREMENTAL_STATE);
    if (writer->definitions.count)
        put_bytes(writer, PACKET_INTERNED_DATA, writer->definitions.items,
                  writer->definitions.count);
    writer->definitions.count = 0;
    close_packet(writer);
}

void packet_slice_end(struct packet_writer *writer, uint64_t track, uint64_t time)
{
    open_event(writer, track, time, TYPE_SLICE_END);
    close_both(writer);
}

void packet_counter(struct packet_writer *writer, uint64_t track, uint64_t time, int64_t value)
{
    open_event(writer, track, time, TYPE_COUNTER);
    put_varint(writer, EVENT_COUNTER_VALUE, value);
    close_both(writer);
}

void packet_real_counter(struct packet_writer *writer, uint64_t track, uint64_t time, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    open_event(writer, track, time, TYPE_COUNTER);
    put_fixed64(writer, EVENT_DOUBLE_COUNTER_VALUE, bits);
    close_both(writer);
}
