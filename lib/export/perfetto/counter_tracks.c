// A track of bytes is the running sum of its changes, which are sorted by time when the process
// ends. A free names neither its size nor its agent, so the uses of memory are first sorted by
// address, which puts each free after its allocation.
//
// Each track is 0 a little before its first event and a little after its last.
#include "export/perfetto/counter_tracks.h"

#include "base/hash.h"
#include "export/owning_map.h"

#include <rocprofiler/hsa/scratch_memory_id.h>

#include <stdio.h>

enum {
    TRACK_NAME_MAX = 256,
    SORT_BUDGET = 1 << 20,
    COUNTER_MARGIN_NS = 5000,
};

#define SCRATCH_AREA (UINT64_C(1) << 63) // sets a queue's scratch apart from any address

struct bytes_track {
    enum group group;
    const struct agent *agent;
};

// From `time` on, an address or a scratch area holds so many bytes, and no longer what it held.
struct use {
    uint64_t time, bytes, track;
};

struct hardware_track {
    uint64_t uuid, last_end;
};

void counter_tracks_init(struct counter_tracks *tracks, struct packet_writer *packets,
                         struct output_set *outputs)
{
    struct sorter empty = {.outputs = outputs, .budget = SORT_BUDGET};
    *tracks = (struct counter_tracks){.packets = packets, .uses = empty, .changes = empty};
}

// Bytes

static bool find_bytes_track(struct counter_tracks *tracks, const struct event *event,
                             uint64_t *number)
{
    for (*number = 0; *number < tracks->bytes.count; ++*number)
        if (tracks->bytes.items[*number].group == event->group &&
            tracks->bytes.items[*number].agent == event->agent)
            return true;
    return array_append(&tracks->bytes, (struct bytes_track){event->group, event->agent});
}

static void add_change(struct counter_tracks *tracks, uint64_t track, uint64_t time, uint64_t bytes)
{
    sorter_add(&tracks->changes, (struct sort_key){track, time, 0}, &bytes, sizeof bytes);
}

static bool add_copy(struct counter_tracks *tracks, const struct event *event)
{
    uint64_t track, bytes = event->record.fields[FIELD_BYTES];
    if (!find_bytes_track(tracks, event, &track))
        return false;
    add_change(tracks, track, event->start, bytes);
    add_change(tracks, track, event->end, -bytes);
    return true;
}

static bool add_use(struct counter_tracks *tracks, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    uint64_t operation = fields[FIELD_OPERATION], place = fields[FIELD_ADDRESS];
    bool allocates = operation == ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE ||
                     operation == ROCPROFILER_MEMORY_ALLOCATION_VMEM_ALLOCATE;
    if (event->group == GROUP_SCRATCH) {
        place = SCRATCH_AREA | fields[FIELD_QUEUE] << 1 |
                !!(fields[FIELD_FLAGS] & ROCPROFILER_SCRATCH_ALLOC_FLAG_ALT);
        allocates = operation == ROCPROFILER_SCRATCH_MEMORY_ALLOC;
    }
    if (!place) // the allocation failed
        return true;
    struct use use = {.time = event->start, .bytes = allocates ? fields[FIELD_BYTES] : 0};
    if (allocates && !find_bytes_track(tracks, event, &use.track))
        return false;
    // An allocation may begin before the free, on another thread, of the address that it gets.
    struct sort_key key = {place, allocates ? event->end : event->start, tracks->serial++};
    sorter_add(&tracks->uses, key, &use, sizeof use);
    return true;
}

static void turn_uses_into_changes(struct counter_tracks *tracks)
{
    struct use held = {0}, use;
    uint64_t place = 0;
    for (struct sorted_item item; sorter_next(&tracks->uses, &item); held = use) {
        memcpy(&use, item.data, sizeof use);
        if (item.key.group == place && held.bytes)
            add_change(tracks, held.track, use.time, -held.bytes);
        if (use.bytes)
            add_change(tracks, use.track, use.time, use.bytes);
        place = item.key.group;
    }
}

static uint64_t describe_bytes_track(struct packet_writer *packets, const struct bytes_track *track)
{
    char name[TRACK_NAME_MAX];
    snprintf(name, sizeof name, "%s %s [%d] (%s)",
             track->group == GROUP_COPY         ? "COPY BYTES to"
             : track->group == GROUP_ALLOCATION ? "ALLOCATE BYTES on"
                                                : "SCRATCH MEMORY on",
             track->agent->label_word, track->agent->label_number, track->agent->type);
    return packet_counter_track(packets, name, true);
}

static void write_changes(struct counter_tracks *tracks)
{
    struct sorted_item item;
    for (bool has_item = sorter_next(&tracks->changes, &item); has_item;) {
        uint64_t number = item.key.group, time = item.key.time, value = 0, change;
        const struct bytes_track *track = &tracks->bytes.items[number];
        uint64_t uuid = describe_bytes_track(tracks->packets, track);
        if (time > COUNTER_MARGIN_NS)
            packet_counter(tracks->packets, uuid, track->group, time - COUNTER_MARGIN_NS, 0);
        for (bool goes_on = true; goes_on;) {
            memcpy(&change, item.data, sizeof change);
            value += change;
            time = item.key.time;
            has_item = sorter_next(&tracks->changes, &item);
            goes_on = has_item && item.key.group == number;
            if (!goes_on || item.key.time != time)
                packet_counter(tracks->packets, uuid, track->group, time, (int64_t)value);
        }
        packet_counter(tracks->packets, uuid, track->group, time + COUNTER_MARGIN_NS, 0);
    }
}

// Hardware

// Counted kernels do not overlap, so a track has the value of the one that is running.
static bool add_dispatch(struct counter_tracks *tracks, const struct event *event)
{
    for (size_t i = 0; i < event->sums->count; i++) {
        const struct counter_value *sum = &event->sums->items[i];
        const void *pair[] = {event->agent, sum->counter};
        uint64_t key = hash_bytes(pair, sizeof pair);
        struct hardware_track *track = owning_map_obtain(&tracks->hardware, key, sizeof *track);
        if (!track)
            return false;
        if (!track->uuid) {
            char *name;
            if (asprintf(&name, "%s [%d] PMC %s", event->agent->label_word,
                         event->agent->label_number, sum->counter->name) < 0)
                return false;
            track->uuid = packet_counter_track(tracks->packets, name, false);
            free(name);
            if (event->start > COUNTER_MARGIN_NS)
                packet_real_counter(tracks->packets, track->uuid, event->start - COUNTER_MARGIN_NS,
                                    0);
        }
        packet_real_counter(tracks->packets, track->uuid, event->start, sum->value);
        packet_real_counter(tracks->packets, track->uuid, event->end, 0);
        if (track->last_end < event->end)
            track->last_end = event->end;
    }
    return true;
}

bool counter_tracks_add(struct counter_tracks *tracks, const struct event *event)
{
    if (event->group == GROUP_COUNTED)
        return add_dispatch(tracks, event);
    if (!event->record.finished)
        return true;
    return event->group == GROUP_COPY ? add_copy(tracks, event) : add_use(tracks, event);
}

int counter_tracks_end_process(struct counter_tracks *tracks)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&tracks->hardware, &cursor));) {
        struct hardware_track *track = entry->value;
        if (track->uuid)
            packet_real_counter(tracks->packets, track->uuid, track->last_end + COUNTER_MARGIN_NS,
                                0);
        free(track);
    }
    map_free(&tracks->hardware);

    turn_uses_into_changes(tracks);
    int first = sorter_clear(&tracks->uses);
    write_changes(tracks);
    int second = sorter_clear(&tracks->changes);
    array_free(&tracks->bytes);
    return first ? first : second;
}
