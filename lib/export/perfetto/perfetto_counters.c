// Each track is 0 a little before its first event and a little after its last.
#include "export/perfetto/perfetto_counters.h"

#include "base/hash.h"

#include <stdio.h>

enum {
    TRACK_NAME_MAX = 256,
    CHANGES_MAX = 64 << 10, // waiting to be sorted, on a track
    COUNTER_MARGIN_NS = 5000,
};

struct change {
    uint64_t time;
    int64_t bytes;
};

struct bytes_track {
    uint64_t uuid, written_until;
    int64_t value;
    ARRAY_OF(struct change) changes;
};

struct hardware_track {
    uint64_t uuid, last_end;
};

static int compare_changes(const void *left, const void *right)
{
    const struct change *a = left, *b = right;
    return (a->time > b->time) - (a->time < b->time);
}

// Writes the earliest `count` changes. One that comes after later ones were written is delayed.
static void write_changes(struct packet_writer *packets, struct bytes_track *counter, size_t count)
{
    struct change *changes = counter->changes.items;
    if (!count)
        return;
    qsort(changes, counter->changes.count, sizeof *changes, compare_changes);
    if (!counter->written_until && changes[0].time > COUNTER_MARGIN_NS)
        packet_counter(packets, counter->uuid, changes[0].time - COUNTER_MARGIN_NS, 0);
    for (size_t i = 0; i < count; i++) {
        counter->value = (int64_t)((uint64_t)counter->value + changes[i].bytes);
        if (changes[i].time > counter->written_until)
            counter->written_until = changes[i].time;
        if (i + 1 == count || changes[i + 1].time > counter->written_until)
            packet_counter(packets, counter->uuid, counter->written_until, counter->value);
    }
    counter->changes.count -= count;
    memmove(changes, changes + count, counter->changes.count * sizeof *changes);
}

bool counter_tracks_add_copy(struct counter_tracks *tracks, const struct event *event)
{
    const struct agent *agent = event->agent;
    struct bytes_track *counter = track_state(&tracks->bytes, (uintptr_t)agent, sizeof *counter);
    if (!counter)
        return false;
    if (!counter->uuid) {
        char name[TRACK_NAME_MAX];
        snprintf(name, sizeof name, "COPY BYTES to Agent [%d] (%s)", agent->logical_node_id,
                 agent->type);
        counter->uuid = packet_new_id(tracks->packets);
        packet_counter_track(tracks->packets, counter->uuid, tracks->process_uuid, name, true);
    }
    if (counter->changes.count >= CHANGES_MAX)
        write_changes(tracks->packets, counter, CHANGES_MAX / 2);
    uint64_t bytes = event->record.fields[FIELD_BYTES];
    return array_append(&counter->changes, (struct change){event->start, (int64_t)bytes}) &&
           array_append(&counter->changes, (struct change){event->end, (int64_t)-bytes});
}

// Counted kernels do not overlap, so a track has the value of the one that is running.
bool counter_tracks_add_dispatch(struct counter_tracks *tracks, const struct event *event)
{
    for (size_t i = 0; i < event->sums->count; i++) {
        const struct counter_value *sum = &event->sums->items[i];
        const void *pair[] = {event->agent, sum->counter};
        uint64_t key = hash_bytes(pair, sizeof pair);
        struct hardware_track *track = track_state(&tracks->hardware, key, sizeof *track);
        if (!track)
            return false;
        if (!track->uuid) {
            char name[TRACK_NAME_MAX];
            snprintf(name, sizeof name, "Agent [%d] PMC %s", event->agent->logical_node_id,
                     sum->counter->name);
            track->uuid = packet_new_id(tracks->packets);
            packet_counter_track(tracks->packets, track->uuid, tracks->process_uuid, name, false);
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

void counter_tracks_end(struct counter_tracks *tracks)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&tracks->bytes, &cursor));) {
        struct bytes_track *track = entry->value;
        write_changes(tracks->packets, track, track->changes.count);
        packet_counter(tracks->packets, track->uuid, track->written_until + COUNTER_MARGIN_NS, 0);
        array_free(&track->changes);
        free(track);
    }
    cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&tracks->hardware, &cursor));) {
        struct hardware_track *track = entry->value;
        packet_real_counter(tracks->packets, track->uuid, track->last_end + COUNTER_MARGIN_NS, 0);
        free(track);
    }
    map_free(&tracks->bytes);
    map_free(&tracks->hardware);
}
