// Perfetto's wire format: the few TracePackets that a trace of track events needs.
#pragma once

#include "export/output.h"
#include "export/trace.h"

// The annotations whose names every sequence defines.
enum key {
    KEY_BEGIN_NS = 1,
    KEY_END_NS,
    KEY_DELTA_NS,
    KEY_UNFINISHED,
    KEY_TID,
    KEY_KIND,
    KEY_OPERATION,
    KEY_CORR_ID,
    KEY_ANCESTOR_ID,
    KEY_STREAM_ID,
    KEY_SRC_AGENT,
    KEY_DST_AGENT,
    KEY_COPY_BYTES,
    KEY_AGENT,
    KEY_AGENT_TYPE,
    KEY_QUEUE,
    KEY_KERNEL_ID,
    KEY_SCRATCH_SIZE,
    KEY_LDS_BLOCK_SIZE,
    KEY_VGPR_COUNT,
    KEY_ACCUM_VGPR_COUNT,
    KEY_SGPR_COUNT,
    KEY_WORKGROUP_SIZE,
    KEY_GRID_SIZE,
    KEY_LIMIT,
};

typedef ARRAY_OF(uint8_t) byte_array;

// Zeroed but for `file`, it is ready for a process. A failure to allocate is kept in `failed`.
struct packet_writer {
    struct output_file *file;
    uint64_t track_count, flow_count;
    bool failed;

    // Of the current process.
    uint32_t sequence;
    pid_t pid;
    uint64_t process_uuid;
    uint64_t clock_shift; // is added to every time that is given here
    struct map names, keys;

    byte_array packet;
    byte_array definitions; // of the strings that this packet is the first to use
    size_t contents_at;
};

// Must come before a process's other packets. `clocks` is a note "process", or NULL if an earlier
// process gave them. Returns false when memory runs out.
bool packet_begin_process(struct packet_writer *writer, uint32_t sequence, pid_t pid,
                          const char *name, const struct note *clocks);
void packet_end_process(struct packet_writer *writer);

uint64_t packet_new_track(struct packet_writer *writer);
uint64_t packet_new_flow(struct packet_writer *writer);

// These describe a track of the process, before its first event. Describing it again renames it.
void packet_thread_track(struct packet_writer *writer, uint64_t uuid, uint64_t tid,
                         const char *track_name, const char *thread_name);
void packet_track(struct packet_writer *writer, uint64_t uuid, const char *name);

// Describes a new track, and returns its uuid.
uint64_t packet_counter_track(struct packet_writer *writer, const char *name, bool is_in_bytes);

// The event that begins a slice is opened, given its annotations and flows, and closed. No key may
// be given twice. Names that last, and those of annotations, are interned by their addresses.
void slice_open(struct packet_writer *writer, uint64_t track, uint64_t start, uint64_t end,
                enum group group, const char *name, bool name_lasts);
void slice_add_number(struct packet_writer *writer, enum key key, uint64_t value);
void slice_add_text(struct packet_writer *writer, enum key key, const char *value);
void slice_add_named_text(struct packet_writer *writer, const char *name, const char *value);
void slice_add_named_real(struct packet_writer *writer, const char *name, double value);
void slice_start_flow(struct packet_writer *writer, uint64_t flow);
void slice_end_flow(struct packet_writer *writer, uint64_t flow);
void slice_close(struct packet_writer *writer);

// Ends the innermost slice of a track.
void packet_slice_end(struct packet_writer *writer, uint64_t track, uint64_t time);

void packet_counter(struct packet_writer *writer, uint64_t track, enum group group, uint64_t time,
                    int64_t value);
void packet_real_counter(struct packet_writer *writer, uint64_t track, uint64_t time, double value);
