// Perfetto's tracks of streams and queues, with their dispatches and copies.
#pragma once

#include "export/perfetto/packets.h"

// Zeroed but for `packets`, it is ready. `by_stream` must not change once there is a track.
struct device_tracks {
    struct packet_writer *packets;
    bool by_stream;
    struct map streams, queues, copies;
    struct map queue_counts; // by agent
    size_t lane_count;
};

// `flow` is 0, and `counters` NULL, if it has none. Returns false when memory runs out.
bool device_tracks_add(struct device_tracks *tracks, const struct event *event,
                       size_t thread_number, uint64_t flow, const value_array *counters);

// Leaves it ready for another process.
void device_tracks_free(struct device_tracks *tracks);
