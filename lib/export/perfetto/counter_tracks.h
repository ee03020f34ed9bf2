// Perfetto's counter tracks: bytes being copied, allocated and used as scratch, and hardware
// counters.
#pragma once

#include "export/perfetto/packets.h"
#include "export/sorter/sorter.h"

struct counter_tracks {
    struct packet_writer *packets;
    struct map hardware;
    ARRAY_OF(struct bytes_track) bytes;
    struct sorter uses, changes;
    uint64_t serial;
};

void counter_tracks_init(struct counter_tracks *tracks, struct packet_writer *packets,
                         struct output_set *outputs);

// Takes a copy, allocation, scratch event or counted dispatch. Returns false when memory runs out.
bool counter_tracks_add(struct counter_tracks *tracks, const struct event *event);

// Writes what is left, and leaves the tracks ready for another process. Returns 0 or an errno.
int counter_tracks_end_process(struct counter_tracks *tracks);
