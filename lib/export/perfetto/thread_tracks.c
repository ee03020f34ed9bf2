// An end closes the innermost slice of its track, so a slice that neither nests in nor avoids those
// of a thread goes to a further track of the same name: a lane. A flow must be named in the event
// that begins its call, so calls are held back until their thread has moved past them.
//
// A thread's name and number may be known only at the end. Its tracks are then described again.
#include "export/perfetto/thread_tracks.h"

#include "export/owning_map.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    TRACK_NAME_MAX = 64,
};

// A call or a marker, until its end is written.
struct host_slice {
    const char *name;
    enum group group;
    bool is_held; // its beginning has not been written
    uint32_t kind;
    uint64_t start, end, operation, correlation_id, ancestor_id, stream_id;
    uint64_t first_flow;
    ARRAY_OF(uint64_t) more_flows;
    struct call_values arguments; // a copy, if they are shown
};

struct host_lane {
    uint64_t uuid;
    uint64_t latest; // nothing may begin earlier
    ARRAY_OF(struct host_slice) open;
};

struct thread *thread_of(struct thread_tracks *tracks, const struct event *event)
{
    uint64_t tid = event->record.fields[FIELD_THREAD_ID];
    if (tracks->last && tracks->last->tid == tid)
        return tracks->last;
    struct thread *thread = owning_map_obtain(&tracks->by_tid, tid, sizeof *thread);
    if (thread) {
        thread->tid = tid;
        if (!thread->number && tid != (uint64_t)tracks->pid)
            thread->number = ++tracks->last_number;
    }
    return tracks->last = thread;
}

bool thread_tracks_name(struct thread_tracks *tracks, const struct event *event)
{
    struct thread *thread = thread_of(tracks, event);
    if (!thread)
        return false;
    free(thread->name);
    thread->is_misnamed = true;
    return (thread->name = strdup(event->name)) != NULL;
}

static int compare_threads(const void *left, const void *right)
{
    const struct thread *a = *(struct thread *const *)left, *b = *(struct thread *const *)right;
    return (a->tid > b->tid) - (a->tid < b->tid);
}

static bool number_threads(struct thread_tracks *tracks)
{
    struct thread **others = calloc(tracks->by_tid.count + 1, sizeof *others);
    if (!others)
        return false;
    size_t count = 0, cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&tracks->by_tid, &cursor));)
        if (entry->key != (uint64_t)tracks->pid)
            others[count++] = entry->value;
    qsort(others, count, sizeof *others, compare_threads);
    for (size_t i = 0; i < count; i++) {
        others[i]->is_misnamed |= others[i]->number != i + 1;
        others[i]->number = i + 1;
    }
    free(others);
    return true;
}

bool thread_tracks_begin_process(struct thread_tracks *tracks)
{
    return number_threads(tracks) && map_put(&tracks->shown_ids, tracks->packets->pid, tracks);
}

// A thread whose id an earlier process has used gets one that no host gives out.
static uint64_t id_to_show(struct thread_tracks *tracks, const struct thread *thread)
{
    if (!thread->number)
        return tracks->packets->pid;
    if (map_get(&tracks->shown_ids, thread->tid))
        return INT32_MAX - tracks->invented_ids++;
    tracks->packets->failed |= !map_put(&tracks->shown_ids, thread->tid, tracks);
    return thread->tid;
}

static void describe_lane(struct packet_writer *packets, const struct thread *thread, size_t index)
{
    char name[TRACK_NAME_MAX];
    snprintf(name, sizeof name, "THREAD %zu (%" PRIu64 ")", thread->number, thread->tid);
    uint64_t uuid = thread->lanes.items[index].uuid;
    if (index)
        packet_track(packets, uuid, name);
    else
        packet_thread_track(packets, uuid, thread->shown_id, thread->number ? name : NULL,
                            thread->name ? thread->name : name);
}

static struct host_lane *add_lane(struct thread_tracks *tracks, struct thread *thread)
{
    size_t index = thread->lanes.count;
    if (!array_append(&thread->lanes,
                      (struct host_lane){.uuid = packet_new_track(tracks->packets)}))
        return NULL;
    if (!index) {
        thread->shown_id = id_to_show(tracks, thread);
        thread->is_misnamed = false;
    }
    describe_lane(tracks->packets, thread, index);
    return &thread->lanes.items[index];
}

static void add_arguments(struct packet_writer *packets, const struct call_values *call)
{
    char room[VALUE_CAPACITY];
    size_t length;
    for (uint32_t i = 0; i < call->signature->parameter_count; i++) {
        const struct parameter *parameter = &call->signature->parameters[i];
        slice_add_named_text(packets, parameter->name,
                             call_value_print(call, parameter, room, &length));
    }
}

static void begin_slice(struct packet_writer *packets, const struct thread *thread,
                        const struct host_lane *lane, const struct host_slice *slice,
                        bool name_lasts)
{
    slice_open(packets, lane->uuid, slice->start, slice->end, slice->group, slice->name,
               name_lasts);
    slice_add_number(packets, KEY_TID, thread->tid);
    slice_add_number(packets, KEY_KIND, slice->kind);
    slice_add_number(packets, KEY_OPERATION, slice->operation);
    slice_add_number(packets, KEY_CORR_ID, slice->correlation_id);
    slice_add_number(packets, KEY_ANCESTOR_ID, slice->ancestor_id);
    if (slice->group == GROUP_HIP)
        slice_add_number(packets, KEY_STREAM_ID, slice->stream_id);
    if (slice->arguments.signature)
        add_arguments(packets, &slice->arguments);
    if (slice->first_flow)
        slice_start_flow(packets, slice->first_flow);
    for (size_t i = 0; i < slice->more_flows.count; i++)
        slice_start_flow(packets, slice->more_flows.items[i]);
    slice_close(packets);
}

// Writes the lane's slices that have ended by `time`. One that never did is left open.
static void end_slices(struct packet_writer *packets, const struct thread *thread,
                       struct host_lane *lane, uint64_t time)
{
    while (lane->open.count && lane->open.items[lane->open.count - 1].end <= time) {
        struct host_slice *slice = &lane->open.items[--lane->open.count];
        if (slice->is_held)
            begin_slice(packets, thread, lane, slice, true);
        if (slice->end != NEVER)
            packet_slice_end(packets, lane->uuid, slice->end);
        lane->latest = slice->end;
        array_free(&slice->more_flows);
        free((char *)slice->arguments.bytes);
    }
}

static bool fits_lane(const struct host_lane *lane, uint64_t start, uint64_t end)
{
    if (start < lane->latest)
        return false;
    if (!lane->open.count)
        return true;
    // Events of one instant are read in the file's order, in which a held slice comes too late.
    const struct host_slice *outer = &lane->open.items[lane->open.count - 1];
    return end <= outer->end && !(outer->is_held && outer->start == start);
}

static bool keep_arguments(struct host_slice *slice, const struct call_values *call)
{
    char *bytes = malloc(call->size + 1);
    if (bytes)
        slice->arguments = (struct call_values){call->signature,
                                                memcpy(bytes, call->bytes, call->size), call->size};
    return bytes != NULL;
}

bool thread_tracks_add(struct thread_tracks *tracks, struct thread *thread,
                       const struct event *event)
{
    uint64_t end = event->record.finished ? event->end : NEVER;
    struct host_lane *lane = NULL;
    for (size_t i = 0; !lane && i < thread->lanes.count; i++) {
        end_slices(tracks->packets, thread, &thread->lanes.items[i], event->start);
        if (fits_lane(&thread->lanes.items[i], event->start, end))
            lane = &thread->lanes.items[i];
    }
    if ((!lane && !(lane = add_lane(tracks, thread))) ||
        !array_reserve(&lane->open, lane->open.count + 1))
        return false;

    const uint64_t *fields = event->record.fields;
    struct host_slice *slice = &lane->open.items[lane->open.count];
    *slice = (struct host_slice){.name = event->name,
                                 .group = event->group,
                                 .is_held = event->group != GROUP_MARKER,
                                 .kind = event->kind,
                                 .start = event->start,
                                 .end = end,
                                 .operation = fields[FIELD_OPERATION],
                                 .correlation_id = fields[FIELD_CORRELATION_ID],
                                 .ancestor_id = fields[FIELD_ANCESTOR_ID],
                                 .stream_id = event->record.stream_id};
    lane->latest = event->start;
    if (!slice->is_held)
        begin_slice(tracks->packets, thread, lane, slice, event->name_lasts);
    // Nothing more is written of a range that never ends, and a program may leave millions.
    lane->open.count += slice->is_held || end != NEVER;
    return event->group != GROUP_ROCDECODE || !event->record.call.signature ||
           keep_arguments(slice, &event->record.call);
}

// Work is entered in the journal as it is submitted, so its call is still open on that thread.
static struct host_slice *find_launching_call(const struct thread *thread, uint64_t correlation_id)
{
    for (size_t i = 0; i < thread->lanes.count; i++) {
        const struct host_lane *lane = &thread->lanes.items[i];
        for (size_t depth = lane->open.count; depth--;) {
            struct host_slice *slice = &lane->open.items[depth];
            if (slice->correlation_id == correlation_id)
                return slice->is_held ? slice : NULL;
            if (slice->correlation_id < correlation_id)
                break;
        }
    }
    return NULL;
}

uint64_t thread_tracks_start_flow(struct thread_tracks *tracks, const struct thread *thread,
                                  uint64_t correlation_id)
{
    struct host_slice *call = find_launching_call(thread, correlation_id);
    if (!call)
        return 0;
    uint64_t flow = packet_new_flow(tracks->packets);
    if (call->first_flow)
        tracks->packets->failed |= !array_append(&call->more_flows, flow);
    else
        call->first_flow = flow;
    return flow;
}

void thread_tracks_end_process(struct thread_tracks *tracks)
{
    tracks->packets->failed |= !number_threads(tracks);
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&tracks->by_tid, &cursor));) {
        struct thread *thread = entry->value;
        for (size_t i = 0; i < thread->lanes.count; i++) {
            end_slices(tracks->packets, thread, &thread->lanes.items[i], NEVER);
            if (thread->is_misnamed)
                describe_lane(tracks->packets, thread, i);
            array_free(&thread->lanes.items[i].open);
        }
        array_free(&thread->lanes);
        free(thread->name);
        free(thread);
    }
    map_free(&tracks->by_tid);
    tracks->last = NULL;
    tracks->last_number = 0;
}

void thread_tracks_free(struct thread_tracks *tracks)
{
    map_free(&tracks->shown_ids);
}
