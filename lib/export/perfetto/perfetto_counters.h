// Perfetto's counter tracks: bytes being copied, and hardware counters.
#pragma once

#include "export/perfetto/perfetto_packets.h"
#include "export/trace.h"

// Zeroed but for `packets` and `process_uuid`, it is ready.
struct counter_tracks {
    struct packet_writer *packets;
    uint64_t process_uuid;
    struct map bytes, hardware;
};

// These take a finished copy and a counted dispatch. They return false when memory runs out.
bool counter_tracks_add_copy(struct counter_tracks *tracks, const struct event *event);
bool counter_tracks_add_dispatch(struct counter_tracks *tracks, const struct event *event);

// Writes what is left, and frees the tracks.
void counter_tracks_end(struct counter_tracks *tracks);
