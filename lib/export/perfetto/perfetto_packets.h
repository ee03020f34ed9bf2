// Perfetto's wire format: the few TracePackets that a trace of track events needs.
#pragma once

#include "base/map.h"
#include "export/output.h"
#include "journal/note.h"

// Zeroed but for `file`, `sequence` and `pid`, it is ready. A failure to allocate is kept in
// `failed`.
struct packet_writer {
    struct output_file *file;
    uint32_t sequence, pid;
    uint64_t serial;
    ARRAY_OF(uint8_t) packet;
    ARRAY_OF(uint8_t) definitions; // of the strings that this packet is the first to use
    struct map interned[4];
    size_t packet_at, event_at;
    bool failed;
};

// Must come first. Gives the clocks of the journal's note "process".
void packet_begin_trace(struct packet_writer *writer, const struct note *process);
void packet_writer_free(struct packet_writer *writer);

// For a track or a flow.
uint64_t packet_new_id(struct packet_writer *writer);

// What an exporter keeps for a track: the value of `key`, which is `size` zeroed bytes if it is
// new. Returns NULL when memory runs out.
void *track_state(struct map *map, uint64_t key, size_t size);

// A track must be described before its first event. `uuid` is not 0.
void packet_process_track(struct packet_writer *writer, uint64_t uuid, int pid, const char *name);
void packet_thread_track(struct packet_writer *writer, uint64_t uuid, int pid, uint64_t tid,
                         const char *track_name, const char *thread_name);
void packet_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent, const char *name);
void packet_counter_track(struct packet_writer *writer, uint64_t uuid, uint64_t parent,
                          const char *name, bool is_in_bytes);

// The event that begins a slice is opened, given its annotations and flows, and closed. Every
// string but a name that does not last is interned by its address, and must outlive the writer.
void slice_open(struct packet_writer *writer, uint64_t track, uint64_t time, const char *category,
                const char *name, bool name_lasts);
void slice_add_number(struct packet_writer *writer, const char *key, uint64_t value);
void slice_add_text(struct packet_writer *writer, const char *key, const char *value);
void slice_start_flow(struct packet_writer *writer, uint64_t flow);
void slice_end_flow(struct packet_writer *writer, uint64_t flow);
void slice_close(struct packet_writer *writer);

// Ends the innermost slice of a track.
void packet_slice_end(struct packet_writer *writer, uint64_t track, uint64_t time);
void packet_counter(struct packet_writer *writer, uint64_t track, uint64_t time, int64_t value);
void packet_real_counter(struct packet_writer *writer, uint64_t track, uint64_t time, double value);
