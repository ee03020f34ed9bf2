// Encodes protocol buffers by hand.
#include "export/perfetto/packets.h"

#include "base/utf8.h"
#include "export/perfetto/wire.h"

#include <endian.h>

enum {
    PID_BITS = 22, // ids end in the pid, so that the traces of one host can be concatenated

    // What a packet holds besides its texts and flows is smaller than this.
    FIXED_PARTS_MAX = 1024,

    // Most lengths are known only afterwards. They get this many bytes, which a varint may fill
    // with zeros, so that only a long message has to be moved.
    LENGTH_WIDTH = 2,
};

static const char *const key_names[KEY_LIMIT] = {
    [KEY_BEGIN_NS] = "begin_ns",
    [KEY_END_NS] = "end_ns",
    [KEY_DELTA_NS] = DELTA_NAME,
    [KEY_UNFINISHED] = "unfinished",
    [KEY_TID] = "tid",
    [KEY_KIND] = "kind",
    [KEY_OPERATION] = "operation",
    [KEY_CORR_ID] = "corr_id",
    [KEY_ANCESTOR_ID] = "ancestor_id",
    [KEY_STREAM_ID] = "stream_ID",
    [KEY_SRC_AGENT] = "src_agent",
    [KEY_DST_AGENT] = "dst_agent",
    [KEY_COPY_BYTES] = "copy_bytes",
    [KEY_AGENT] = "agent",
    [KEY_AGENT_TYPE] = "agent_type",
    [KEY_QUEUE] = "queue",
    [KEY_KERNEL_ID] = "kernel_id",
    [KEY_SCRATCH_SIZE] = "Scratch_Size",
    [KEY_LDS_BLOCK_SIZE] = "LDS_Block_Size",
    [KEY_VGPR_COUNT] = "VGPR_Count",
    [KEY_ACCUM_VGPR_COUNT] = "Accum_VGPR_Count",
    [KEY_SGPR_COUNT] = "SGPR_Count",
    [KEY_WORKGROUP_SIZE] = "workgroup_size",
    [KEY_GRID_SIZE] = "grid_size",
};

// Fields. Each function returns the end of what it wrote.

static inline uint8_t *encode_varint(uint8_t *out, uint64_t value)
{
    for (; value >= VARINT_MORE; value >>= VARINT_BITS)
        *out++ = (uint8_t)(value | VARINT_MORE);
    *out++ = (uint8_t)value;
    return out;
}

// The same for a value that is usually long, such as a time. Each step halves all the word's groups
// of bits, until each byte has seven. It may spoil eight bytes.
static inline uint8_t *encode_long_varint(uint8_t *out, uint64_t value)
{
    if (value >> sizeof value * VARINT_BITS)
        return encode_varint(out, value);
    uint64_t bytes = (value & 0x0fffffff) | (value & UINT64_C(0x00fffffff0000000)) << 4;
    bytes = (bytes & UINT64_C(0x00003fff00003fff)) | (bytes & UINT64_C(0x0fffc0000fffc000)) << 2;
    bytes = (bytes & UINT64_C(0x007f007f007f007f)) | (bytes & UINT64_C(0x3f803f803f803f80)) << 1;
    unsigned last = (63 - __builtin_clzll(bytes | 1)) / 8;
    bytes = htole64(bytes | (UINT64_C(0x8080808080808080) & ((UINT64_C(1) << 8 * last) - 1)));
    memcpy(out, &bytes, sizeof bytes);
    return out + last + 1;
}

static inline uint8_t *encode_tag(uint8_t *out, unsigned field, enum wire_type type)
{
    return encode_varint(out, field << TAG_TYPE_BITS | type);
}

static inline uint8_t *encode_number(uint8_t *out, unsigned field, uint64_t value)
{
    out = encode_tag(out, field, VARINT);
    if (value >= VARINT_MORE)
        return encode_long_varint(out, value);
    *out = (uint8_t)value;
    return out + 1;
}

static inline uint8_t *encode_fixed64(uint8_t *out, unsigned field, const void *value)
{
    return mempcpy(encode_tag(out, field, FIXED64), value, sizeof(uint64_t));
}

// Messages of any length, in an array that always has room for the fixed parts of a packet.

static inline uint8_t *end_of(const byte_array *bytes)
{
    return bytes->items + bytes->count;
}

static inline void advance_to(byte_array *bytes, const uint8_t *end)
{
    bytes->count = end - bytes->items;
}

static inline bool make_room(struct packet_writer *writer, byte_array *bytes, size_t size)
{
    if (!writer->failed && array_reserve(bytes, bytes->count + size + FIXED_PARTS_MAX))
        return true;
    writer->failed = true;
    return false;
}

static inline void put_number(byte_array *bytes, unsigned field, uint64_t value)
{
    advance_to(bytes, encode_number(end_of(bytes), field, value));
}

static void put_bytes(struct packet_writer *writer, byte_array *bytes, unsigned field,
                      const void *data, size_t size)
{
    if (!make_room(writer, bytes, size))
        return;
    uint8_t *out = encode_varint(encode_tag(end_of(bytes), field, LENGTH_DELIMITED), size);
    advance_to(bytes, mempcpy(out, data, size));
}

static void put_text(struct packet_writer *writer, byte_array *bytes, unsigned field,
                     const char *text)
{
    put_bytes(writer, bytes, field, text, strlen(text));
}

// For a text that comes straight from a journal.
static void put_unchecked_text(struct packet_writer *writer, byte_array *bytes, unsigned field,
                               const char *text)
{
    char *repaired = NULL;
    const char *valid = utf8_repair(text, &repaired);
    writer->failed |= !valid;
    if (valid)
        put_text(writer, bytes, field, valid);
    free(repaired);
}

// Returns where the contents begin.
static inline size_t open_message(byte_array *bytes, unsigned field)
{
    advance_to(bytes, encode_tag(end_of(bytes), field, LENGTH_DELIMITED) + LENGTH_WIDTH);
    return bytes->count;
}

static inline void close_message(byte_array *bytes, size_t start)
{
    size_t size = bytes->count - start;
    uint8_t *contents = bytes->items + start;
    if (size < 1 << LENGTH_WIDTH * VARINT_BITS) {
        contents[-2] = (uint8_t)(size | VARINT_MORE);
        contents[-1] = (uint8_t)(size >> VARINT_BITS);
        return;
    }
    uint8_t length[VARINT_MAX];
    size_t width = encode_varint(length, size) - length;
    memmove(contents + width - LENGTH_WIDTH, contents, size);
    memcpy(contents - LENGTH_WIDTH, length, width);
    bytes->count += width - LENGTH_WIDTH;
}

// Packets

static inline void open_packet(struct packet_writer *writer)
{
    writer->packet.count = 0;
    open_message(&writer->packet, TRACE_PACKET);
    put_number(&writer->packet, PACKET_SEQUENCE_ID, writer->sequence);
}

static inline void close_packet(struct packet_writer *writer)
{
    if (writer->definitions.count)
        put_bytes(writer, &writer->packet, PACKET_INTERNED_DATA, writer->definitions.items,
                  writer->definitions.count);
    writer->definitions.count = 0;
    close_message(&writer->packet, 1 + LENGTH_WIDTH);
    output_write(writer->file, writer->packet.items, writer->packet.count);
}

static void define(struct packet_writer *writer, unsigned table, uint64_t iid, const char *text)
{
    if (!make_room(writer, &writer->definitions, 0))
        return;
    size_t entry = open_message(&writer->definitions, table);
    put_number(&writer->definitions, INTERNED_IID, iid);
    put_unchecked_text(writer, &writer->definitions, INTERNED_TEXT, text);
    close_message(&writer->definitions, entry);
}

static uint64_t intern(struct packet_writer *writer, struct map *known, unsigned table,
                       uint64_t first_iid, const char *text)
{
    uintptr_t iid = (uintptr_t)map_get(known, (uintptr_t)text);
    if (!iid) {
        iid = first_iid + known->count;
        define(writer, table, iid, text);
        writer->failed |= !map_put(known, (uintptr_t)text, (void *)iid);
    }
    return iid;
}

static uint64_t category_iid(enum group group)
{
    return group + 1;
}

static void put_clocks(byte_array *packet, const struct note *process)
{
    static const struct {
        const char *key;
        unsigned id;
    } clocks[] = {{"boottime", BUILTIN_CLOCK_BOOTTIME},
                  {"realtime", BUILTIN_CLOCK_REALTIME},
                  {"monotonic", BUILTIN_CLOCK_MONOTONIC},
                  {"monotonic_raw", BUILTIN_CLOCK_MONOTONIC_RAW}};
    size_t snapshot = open_message(packet, PACKET_CLOCK_SNAPSHOT);
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        size_t clock = open_message(packet, SNAPSHOT_CLOCKS);
        put_number(packet, SNAPSHOT_CLOCK_ID, clocks[i].id);
        put_number(packet, SNAPSHOT_CLOCK_TIMESTAMP, note_number(process, clocks[i].key));
        close_message(packet, clock);
    }
    put_number(packet, SNAPSHOT_PRIMARY_CLOCK, BUILTIN_CLOCK_BOOTTIME);
    close_message(packet, snapshot);
}

static void begin_sequence(struct packet_writer *writer, const struct note *clocks)
{
    open_packet(writer);
    put_number(&writer->packet, PACKET_SEQUENCE_FLAGS, SEQ_INCREMENTAL_STATE_CLEARED);
    put_number(&writer->packet, PACKET_FIRST_ON_SEQUENCE, true);
    if (clocks)
        put_clocks(&writer->packet, clocks);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (group_names[group].category)
            define(writer, INTERNED_CATEGORIES, category_iid(group), group_names[group].category);
    for (int key = KEY_BEGIN_NS; key < KEY_LIMIT; key++)
        define(writer, INTERNED_ANNOTATION_NAMES, key, key_names[key]);
    close_packet(writer);
}

// Tracks

static uint64_t make_id(const struct packet_writer *writer, uint64_t serial)
{
    return serial << PID_BITS | (writer->pid & ((1 << PID_BITS) - 1));
}

uint64_t packet_new_flow(struct packet_writer *writer)
{
    return make_id(writer, ++writer->flow_count);
}

uint64_t packet_new_track(struct packet_writer *writer)
{
    return make_id(writer, ++writer->track_count);
}

static void open_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent,
                       const char *name)
{
    open_packet(writer);
    writer->contents_at = open_message(&writer->packet, PACKET_TRACK_DESCRIPTOR);
    put_number(&writer->packet, TRACK_UUID, uuid);
    if (parent)
        put_number(&writer->packet, TRACK_PARENT_UUID, parent);
    if (name)
        put_text(writer, &writer->packet, TRACK_NAME, name);
}

// Closes a descriptor or an event, and its packet.
static inline void close_both(struct packet_writer *writer)
{
    close_message(&writer->packet, writer->contents_at);
    close_packet(writer);
}

bool packet_begin_process(struct packet_writer *writer, uint32_t sequence, pid_t pid,
                          const char *name, const struct note *clocks)
{
    if (!make_room(writer, &writer->packet, 0))
        return false;
    writer->sequence = sequence;
    writer->pid = pid;
    begin_sequence(writer, clocks);
    writer->process_uuid = packet_new_track(writer);
    open_track(writer, writer->process_uuid, 0, NULL);
    size_t process = open_message(&writer->packet, TRACK_PROCESS);
    put_number(&writer->packet, PROCESS_PID, pid);
    put_unchecked_text(writer, &writer->packet, PROCESS_NAME, name);
    close_message(&writer->packet, process);
    close_both(writer);
    return true;
}

void packet_end_process(struct packet_writer *writer)
{
    array_free(&writer->packet);
    array_free(&writer->definitions);
    map_free(&writer->names);
    map_free(&writer->keys);
    writer->process_uuid = 0;
}

void packet_thread_track(struct packet_writer *writer, uint64_t uuid, uint64_t tid,
                         const char *track_name, const char *thread_name)
{
    open_track(writer, uuid, writer->process_uuid, track_name);
    size_t thread = open_message(&writer->packet, TRACK_THREAD);
    put_number(&writer->packet, THREAD_PID, writer->pid);
    put_number(&writer->packet, THREAD_TID, tid);
    put_text(writer, &writer->packet, THREAD_NAME, thread_name);
    close_message(&writer->packet, thread);
    close_both(writer);
}

void packet_track(struct packet_writer *writer, uint64_t uuid, const char *name)
{
    open_track(writer, uuid, writer->process_uuid, name);
    close_both(writer);
}

uint64_t packet_counter_track(struct packet_writer *writer, const char *name, bool is_in_bytes)
{
    uint64_t uuid = packet_new_track(writer);
    open_track(writer, uuid, writer->process_uuid, name);
    size_t counter = open_message(&writer->packet, TRACK_COUNTER);
    if (is_in_bytes)
        put_number(&writer->packet, COUNTER_UNIT, UNIT_SIZE_BYTES);
    close_message(&writer->packet, counter);
    close_both(writer);
    return uuid;
}

// Events

static inline void open_event(struct packet_writer *writer, uint64_t track, uint64_t time,
                              unsigned type)
{
    open_packet(writer);
    uint8_t *out =
        encode_number(end_of(&writer->packet), PACKET_TIMESTAMP, time + writer->clock_shift);
    if (type != TYPE_SLICE_END)
        out = encode_number(out, PACKET_SEQUENCE_FLAGS, SEQ_NEEDS_INCREMENTAL_STATE);
    out = encode_tag(out, PACKET_TRACK_EVENT, LENGTH_DELIMITED) + LENGTH_WIDTH;
    writer->contents_at = out - writer->packet.items;
    out = encode_number(out, EVENT_TYPE, type);
    advance_to(&writer->packet, encode_number(out, EVENT_TRACK_UUID, track));
}

// Most of a trace is these. The key and the length each fit a byte.
static inline uint8_t *encode_annotation(uint8_t *out, enum key key, uint64_t value)
{
    uint8_t *length = encode_tag(out, EVENT_DEBUG_ANNOTATIONS, LENGTH_DELIMITED);
    out = encode_tag(length + 1, ANNOTATION_NAME_IID, VARINT);
    *out++ = key;
    out = encode_number(out, ANNOTATION_UINT_VALUE, value);
    *length = (uint8_t)(out - length - 1);
    return out;
}

void slice_open(struct packet_writer *writer, uint64_t track, uint64_t start, uint64_t end,
                enum group group, const char *name, bool name_lasts)
{
    byte_array *packet = &writer->packet;
    open_event(writer, track, start, TYPE_SLICE_BEGIN);
    if (name_lasts)
        put_number(packet, EVENT_NAME_IID,
                   intern(writer, &writer->names, INTERNED_EVENT_NAMES, 1, name));
    else
        put_text(writer, packet, EVENT_NAME, name);
    uint8_t *out = encode_number(end_of(packet), EVENT_CATEGORY_IIDS, category_iid(group));
    out = encode_annotation(out, KEY_BEGIN_NS, start + writer->clock_shift);
    if (end == NEVER) {
        out = encode_annotation(out, KEY_UNFINISHED, true);
    } else {
        out = encode_annotation(out, KEY_END_NS, end + writer->clock_shift);
        out = encode_annotation(out, KEY_DELTA_NS, end - start);
    }
    advance_to(packet, out);
}

void slice_add_number(struct packet_writer *writer, enum key key, uint64_t value)
{
    advance_to(&writer->packet, encode_annotation(end_of(&writer->packet), key, value));
}

static size_t open_annotation(struct packet_writer *writer, uint64_t iid)
{
    size_t annotation = open_message(&writer->packet, EVENT_DEBUG_ANNOTATIONS);
    put_number(&writer->packet, ANNOTATION_NAME_IID, iid);
    return annotation;
}

static size_t open_named_annotation(struct packet_writer *writer, const char *name)
{
    return open_annotation(
        writer, intern(writer, &writer->keys, INTERNED_ANNOTATION_NAMES, KEY_LIMIT, name));
}

void slice_add_text(struct packet_writer *writer, enum key key, const char *value)
{
    size_t annotation = open_annotation(writer, key);
    put_text(writer, &writer->packet, ANNOTATION_STRING_VALUE, value);
    close_message(&writer->packet, annotation);
}

void slice_add_named_text(struct packet_writer *writer, const char *name, const char *value)
{
    if (!make_room(writer, &writer->packet, 0))
        return;
    size_t annotation = open_named_annotation(writer, name);
    put_unchecked_text(writer, &writer->packet, ANNOTATION_STRING_VALUE, value);
    close_message(&writer->packet, annotation);
}

static void put_fixed64(struct packet_writer *writer, unsigned field, const void *value)
{
    if (make_room(writer, &writer->packet, 0))
        advance_to(&writer->packet, encode_fixed64(end_of(&writer->packet), field, value));
}

void slice_add_named_real(struct packet_writer *writer, const char *name, double value)
{
    if (!make_room(writer, &writer->packet, 0))
        return;
    size_t annotation = open_named_annotation(writer, name);
    put_fixed64(writer, ANNOTATION_DOUBLE_VALUE, &value);
    close_message(&writer->packet, annotation);
}

void slice_start_flow(struct packet_writer *writer, uint64_t flow)
{
    put_fixed64(writer, EVENT_FLOW_IDS, &flow);
}

void slice_end_flow(struct packet_writer *writer, uint64_t flow)
{
    put_fixed64(writer, EVENT_TERMINATING_FLOW_IDS, &flow);
}

void slice_close(struct packet_writer *writer)
{
    close_both(writer);
}

void packet_slice_end(struct packet_writer *writer, uint64_t track, uint64_t time)
{
    open_event(writer, track, time, TYPE_SLICE_END);
    close_both(writer);
}

void packet_counter(struct packet_writer *writer, uint64_t track, enum group group, uint64_t time,
                    int64_t value)
{
    open_event(writer, track, time, TYPE_COUNTER);
    put_number(&writer->packet, EVENT_CATEGORY_IIDS, category_iid(group));
    put_number(&writer->packet, EVENT_COUNTER_VALUE, value);
    close_both(writer);
}

void packet_real_counter(struct packet_writer *writer, uint64_t track, uint64_t time, double value)
{
    open_event(writer, track, time, TYPE_COUNTER);
    put_number(&writer->packet, EVENT_CATEGORY_IIDS, category_iid(GROUP_COUNTED));
    put_fixed64(writer, EVENT_DOUBLE_COUNTER_VALUE, &value);
    close_both(writer);
}
