// Perfetto's tracks of threads, with their calls and markers.
#pragma once

#include "export/perfetto/packets.h"

struct thread {
    uint64_t tid;
    uint64_t shown_id; // once it has a lane

    // 0 for the main thread, and from 1 for the others: in order of tid once all are known.
    size_t number;
    char *name;
    bool is_misnamed; // by its descriptors so far
    ARRAY_OF(struct host_lane) lanes;
};

// Zeroed but for `packets`, it is ready.
struct thread_tracks {
    struct packet_writer *packets;
    struct map shown_ids; // of all the trace's processes so far, and of their threads
    int32_t invented_ids;

    // Of the current process.
    pid_t pid; // the caller sets it
    size_t last_number;
    struct map by_tid;
    struct thread *last; // that was asked for
};

// The functions that return bool return false when memory runs out, and this one NULL.
struct thread *thread_of(struct thread_tracks *tracks, const struct event *event);

// Takes an event that names its thread.
bool thread_tracks_name(struct thread_tracks *tracks, const struct event *event);

// After packet_begin_process, and before any thread is written to.
bool thread_tracks_begin_process(struct thread_tracks *tracks);

bool thread_tracks_add(struct thread_tracks *tracks, struct thread *thread,
                       const struct event *event);

// Starts a flow at the call with this id. Returns it, or 0 if the call was not traced.
uint64_t thread_tracks_start_flow(struct thread_tracks *tracks, const struct thread *thread,
                                  uint64_t correlation_id);

// Writes what is left of the process, and frees its threads.
void thread_tracks_end_process(struct thread_tracks *tracks);
void thread_tracks_free(struct thread_tracks *tracks);
