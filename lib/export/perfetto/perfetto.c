// Perfetto: calls and markers on their threads' tracks, dispatches and copies on their streams' or
// queues', and a flow from each call to the work that it launched.
//
// An end closes the innermost slice of its track, so a slice that neither nests in nor avoids those
// of a track goes to a further one of the same name: a lane. A flow must be named in the event that
// begins its call, so calls are held back until their thread has moved past them.
#include "base/utf8.h"
#include "export/exporter.h"

#include "export/perfetto/perfetto_counters.h"
#include "journal/process.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    TRACK_NAME_MAX = 128,
    SPANS_MAX = 8 << 10, // remembered on a lane; more than several chunks hold
};

#define NEVER UINT64_MAX

// A call or a marker, until its end is written.
struct host_slice {
    const char *name;
    enum group group;
    bool is_held; // its beginning has not been written
    uint32_t kind;
    uint64_t start, end, operation, correlation_id, ancestor_id, stream_id;
    ARRAY_OF(uint64_t) flows;
};

struct host_lane {
    uint64_t uuid;
    uint64_t latest; // nothing may begin earlier
    ARRAY_OF(struct host_slice) open;
};

struct thread {
    uint64_t tid;
    size_t number;
    char *name;
    ARRAY_OF(struct host_lane) lanes;
};

struct span {
    uint64_t start, end;
};

// Threads are read a chunk at a time, so device work may arrive out of order and fill a gap.
struct device_lane {
    uint64_t uuid;
    ARRAY_OF(struct span) spans; // in order
};

struct device_track {
    char name[TRACK_NAME_MAX];
    const struct agent *queue_agent;
    ARRAY_OF(struct device_lane) lanes;
};

struct perfetto {
    struct trace *trace;
    struct output_set *outputs;
    struct packet_writer packets;
    bool is_open, by_stream;
    uint64_t process_uuid;
    struct map threads, streams, queues, copy_tracks;
    struct counter_tracks counters;
};

static void add_times(struct packet_writer *packets, uint64_t start, uint64_t end)
{
    slice_add_number(packets, "begin_ns", start);
    if (end == NEVER) {
        slice_add_number(packets, "unfinished", true);
        return;
    }
    slice_add_number(packets, "end_ns", end);
    slice_add_number(packets, "delta_ns", end - start);
}

// Threads

static struct thread *thread_of(struct perfetto *perfetto, const struct event *event)
{
    uint64_t tid = event->record.fields[FIELD_THREAD_ID];
    struct thread *thread = track_state(&perfetto->threads, tid, sizeof *thread);
    if (thread)
        thread->tid = tid;
    return thread;
}

static int compare_threads(const void *left, const void *right)
{
    const struct thread *a = *(struct thread *const *)left, *b = *(struct thread *const *)right;
    return (a->tid > b->tid) - (a->tid < b->tid);
}

static bool number_threads(struct perfetto *perfetto)
{
    struct thread **others = calloc(perfetto->threads.count + 1, sizeof *others);
    if (!others)
        return false;
    size_t count = 0, cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&perfetto->threads, &cursor));)
        if (entry->key != (uint64_t)perfetto->trace->pid)
            others[count++] = entry->value;
    qsort(others, count, sizeof *others, compare_threads);
    for (size_t i = 0; i < count; i++)
        others[i]->number = i + 1;
    free(others);
    return true;
}

static struct host_lane *add_host_lane(struct perfetto *perfetto, struct thread *thread)
{
    struct host_lane lane = {.uuid = packet_new_id(&perfetto->packets)};
    char name[TRACK_NAME_MAX];
    snprintf(name, sizeof name, "THREAD %zu (%" PRIu64 ")", thread->number, thread->tid);
    pid_t pid = perfetto->trace->pid;
    if (thread->lanes.count)
        packet_track(&perfetto->packets, lane.uuid, perfetto->process_uuid, name);
    else
        packet_thread_track(&perfetto->packets, lane.uuid, pid, thread->tid,
                            thread->tid == (uint64_t)pid ? NULL : name,
                            thread->name ? thread->name : name);
    return array_append(&thread->lanes, lane) ? &thread->lanes.items[thread->lanes.count - 1]
                                              : NULL;
}

static void begin_host_slice(struct packet_writer *packets, const struct thread *thread,
                             const struct host_lane *lane, const struct host_slice *slice,
                             bool name_lasts)
{
    slice_open(packets, lane->uuid, slice->start, group_names[slice->group].category, slice->name,
               name_lasts);
    add_times(packets, slice->start, slice->end);
    slice_add_number(packets, "tid", thread->tid);
    slice_add_number(packets, "kind", slice->kind);
    slice_add_number(packets, "operation", slice->operation);
    slice_add_number(packets, "corr_id", slice->correlation_id);
    slice_add_number(packets, "ancestor_id", slice->ancestor_id);
    if (slice->group == GROUP_HIP)
        slice_add_number(packets, "stream_ID", slice->stream_id);
    for (size_t i = 0; i < slice->flows.count; i++)
        slice_start_flow(packets, slice->flows.items[i]);
    slice_close(packets);
}

// Writes the lane's slices that have ended by `time`. One that never did is left open.
static void end_host_slices(struct packet_writer *packets, const struct thread *thread,
                            struct host_lane *lane, uint64_t time)
{
    while (lane->open.count && lane->open.items[lane->open.count - 1].end <= time) {
        struct host_slice *slice = &lane->open.items[--lane->open.count];
        if (slice->is_held)
            begin_host_slice(packets, thread, lane, slice, true);
        if (slice->end != NEVER)
            packet_slice_end(packets, lane->uuid, slice->end);
        lane->latest = slice->end;
        array_free(&slice->flows);
    }
}

static bool fits_host_lane(const struct host_lane *lane, const struct host_slice *slice)
{
    if (slice->start < lane->latest)
        return false;
    if (!lane->open.count)
        return true;
    // Events of one instant are read in the file's order, in which a held slice comes too late.
    const struct host_slice *outer = &lane->open.items[lane->open.count - 1];
    return slice->end <= outer->end && !(outer->is_held && outer->start == slice->start);
}

static bool write_host_event(struct perfetto *perfetto, struct thread *thread,
                             const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    struct host_slice slice = {.name = event->name,
                               .group = event->group,
                               .is_held = event->group != GROUP_MARKER,
                               .kind = event->kind,
                               .start = event->start,
                               .end = event->record.finished ? event->end : NEVER,
                               .operation = fields[FIELD_OPERATION],
                               .correlation_id = fields[FIELD_CORRELATION_ID],
                               .ancestor_id = fields[FIELD_ANCESTOR_ID],
                               .stream_id = event->record.stream_id};
    struct host_lane *lane = NULL;
    for (size_t i = 0; !lane && i < thread->lanes.count; i++) {
        end_host_slices(&perfetto->packets, thread, &thread->lanes.items[i], slice.start);
        if (fits_host_lane(&thread->lanes.items[i], &slice))
            lane = &thread->lanes.items[i];
    }
    if (!lane && !(lane = add_host_lane(perfetto, thread)))
        return false;
    if (!slice.is_held)
        begin_host_slice(&perfetto->packets, thread, lane, &slice, event->name_lasts);
    lane->latest = slice.start;
    return array_append(&lane->open, slice);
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

// Streams and queues

static size_t count_queues(const struct perfetto *perfetto, const struct agent *agent)
{
    size_t count = 0, cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&perfetto->queues, &cursor));)
        count += ((struct device_track *)entry->value)->queue_agent == agent;
    return count;
}

static struct device_track *track_of(struct perfetto *perfetto, const struct thread *thread,
                                     const struct event *event)
{
    const struct agent *agent = event->agent;
    struct device_track *track;
    if (perfetto->by_stream) {
        track = track_state(&perfetto->streams, event->record.stream_id, sizeof *track);
        if (track && !track->name[0])
            snprintf(track->name, sizeof track->name, "STREAM [\" %" PRIu64 " \"] ",
                     event->record.stream_id);
    } else if (event->group == GROUP_KERNEL) {
        track = track_state(&perfetto->queues, event->record.fields[FIELD_QUEUE], sizeof *track);
        if (track && !track->name[0]) {
            snprintf(track->name, sizeof track->name, "COMPUTE Agent [%d] QUEUE [%zu] %s",
                     agent->logical_node_id, count_queues(perfetto, agent), agent->type);
            track->queue_agent = agent;
        }
    } else {
        uint64_t key = (uint64_t)thread->number << 32 | (uint32_t)agent->logical_node_id;
        track = track_state(&perfetto->copy_tracks, key, sizeof *track);
        if (track && !track->name[0])
            snprintf(track->name, sizeof track->name, "COPY to AGENT [%d] THREAD [%zu] (%s)",
                     agent->logical_node_id, thread->number, agent->type);
    }
    return track;
}

// The lane must have room for one more span. A slice may begin where one that is already written
// ends, but may not end where one begins, since that beginning would be read first.
static bool occupy(struct device_lane *lane, struct span span)
{
    struct span *spans = lane->spans.items;
    size_t low = 0, high = lane->spans.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (spans[middle].end <= span.start)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < lane->spans.count && spans[low].start <= span.end)
        return false;
    memmove(spans + low + 1, spans + low, (lane->spans.count - low) * sizeof *spans);
    spans[low] = span;
    if (++lane->spans.count == SPANS_MAX) { // the older half becomes one span
        spans[SPANS_MAX / 2].start = spans[0].start;
        memmove(spans, spans + SPANS_MAX / 2, SPANS_MAX / 2 * sizeof *spans);
        lane->spans.count = SPANS_MAX / 2;
    }
    return true;
}

// Returns the uuid of a lane that was free for the event, or 0 when memory runs out.
static uint64_t choose_lane(struct perfetto *perfetto, struct device_track *track,
                            const struct event *event)
{
    for (size_t i = 0;; i++) {
        if (i == track->lanes.count) {
            if (!array_append(&track->lanes,
                              (struct device_lane){.uuid = packet_new_id(&perfetto->packets)}))
                return 0;
            packet_track(&perfetto->packets, track->lanes.items[i].uuid, perfetto->process_uuid,
                         track->name);
        }
        struct device_lane *lane = &track->lanes.items[i];
        if (!array_reserve(&lane->spans, lane->spans.count + 1))
            return 0;
        if (occupy(lane, (struct span){event->start, event->end}))
            return lane->uuid;
    }
}

static void annotate_dispatch(struct packet_writer *packets, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    slice_add_text(packets, "agent", event->agent->dashed_label);
    slice_add_text(packets, "agent_type", event->agent->type);
    slice_add_number(packets, "corr_id", fields[FIELD_CORRELATION_ID]);
    slice_add_number(packets, "queue", fields[FIELD_QUEUE] ? fields[FIELD_QUEUE] - 1 : 0);
    slice_add_number(packets, "tid", fields[FIELD_THREAD_ID]);
    slice_add_number(packets, "kernel_id", fields[FIELD_KERNEL_ID]);
    slice_add_number(packets, "Scratch_Size", fields[FIELD_PRIVATE_SEGMENT_SIZE]);
    slice_add_number(packets, "LDS_Block_Size", fields[FIELD_GROUP_SEGMENT_SIZE]);
    slice_add_number(packets, "VGPR_Count", event->kernel->vgpr_count);
    slice_add_number(packets, "Accum_VGPR_Count", event->kernel->accum_vgpr_count);
    slice_add_number(packets, "SGPR_Count", event->kernel->sgpr_count);
    slice_add_number(packets, "workgroup_size",
                     fields[FIELD_WORKGROUP_X] * fields[FIELD_WORKGROUP_Y] *
                         fields[FIELD_WORKGROUP_Z]);
    slice_add_number(packets, "grid_size",
                     fields[FIELD_GRID_X] * fields[FIELD_GRID_Y] * fields[FIELD_GRID_Z]);
}

static void annotate_copy(struct packet_writer *packets, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    slice_add_number(packets, "operation", fields[FIELD_OPERATION]);
    slice_add_text(packets, "src_agent", event->source_agent->dashed_label);
    slice_add_text(packets, "dst_agent", event->agent->dashed_label);
    slice_add_number(packets, "copy_bytes", fields[FIELD_BYTES]);
    slice_add_number(packets, "corr_id", fields[FIELD_CORRELATION_ID]);
    slice_add_number(packets, "tid", fields[FIELD_THREAD_ID]);
}

static bool write_device_event(struct perfetto *perfetto, const struct thread *thread,
                               const struct event *event)
{
    struct packet_writer *packets = &perfetto->packets;
    struct device_track *track = track_of(perfetto, thread, event);
    uint64_t lane = track ? choose_lane(perfetto, track, event) : 0;
    if (!lane)
        return false;
    struct host_slice *call =
        find_launching_call(thread, event->record.fields[FIELD_CORRELATION_ID]);
    uint64_t flow = call ? packet_new_id(&perfetto->packets) : 0;
    if (call && !array_append(&call->flows, flow))
        return false;

    slice_open(packets, lane, event->start, group_names[event->group].category, event->name, true);
    add_times(packets, event->start, event->record.finished ? event->end : NEVER);
    slice_add_number(packets, "kind", event->kind);
    if (event->group == GROUP_KERNEL)
        annotate_dispatch(packets, event);
    else
        annotate_copy(packets, event);
    slice_add_number(packets, "stream_ID", event->record.stream_id);
    if (flow)
        slice_end_flow(packets, flow);
    slice_close(packets);
    packet_slice_end(packets, lane, event->end);
    return true;
}

// The exporter

static void *perfetto_begin(const struct target *target)
{
    struct perfetto *perfetto = malloc(sizeof *perfetto);
    if (perfetto)
        *perfetto = (struct perfetto){.outputs = target->outputs};
    return perfetto;
}

static bool perfetto_begin_process(void *state, struct trace *trace)
{
    struct perfetto *perfetto = state;
    perfetto->trace = trace;
    perfetto->by_stream = trace->uses_hip;
    return true;
}

static bool perfetto_survey(void *state, const struct event *event)
{
    struct perfetto *perfetto = state;
    perfetto->by_stream |= event->group == GROUP_HIP || event->record.stream_id;
    struct thread *thread = thread_of(perfetto, event);
    if (thread && event->names_thread) {
        free(thread->name);
        thread->name = strdup(event->name);
    }
    return thread != NULL;
}

static bool open_file(struct perfetto *perfetto)
{
    struct packet_writer *packets = &perfetto->packets;
    const struct note *process = perfetto->trace->journal->process;
    perfetto->is_open = true;
    if (!(packets->file = output_open(perfetto->outputs, "results.pftrace")))
        return true;
    packets->sequence = (uint32_t)perfetto->trace->pid + 2; // 0 is none, and 1 is Perfetto's own
    packets->pid = perfetto->trace->pid;
    perfetto->process_uuid = packet_new_id(&perfetto->packets);
    perfetto->counters =
        (struct counter_tracks){.packets = packets, .process_uuid = perfetto->process_uuid};
    packet_begin_trace(packets, process);

    char *repaired = NULL;
    const char *name = utf8_repair(process_program(process), &repaired);
    packet_process_track(packets, perfetto->process_uuid, perfetto->trace->pid, name ? name : "");
    free(repaired);
    return number_threads(perfetto);
}

static bool perfetto_write(void *state, const struct event *event)
{
    struct perfetto *perfetto = state;
    if (event->names_thread)
        return true;
    if (!perfetto->is_open && !open_file(perfetto))
        return false;
    if (!perfetto->packets.file)
        return true;
    if (event->group == GROUP_COUNTED)
        return counter_tracks_add_dispatch(&perfetto->counters, event);
    struct thread *thread = thread_of(perfetto, event);
    if (!thread)
        return false;
    if (event->group != GROUP_KERNEL && event->group != GROUP_COPY)
        return write_host_event(perfetto, thread, event);
    return write_device_event(perfetto, thread, event) &&
           (event->group != GROUP_COPY || !event->record.finished ||
            counter_tracks_add_copy(&perfetto->counters, event));
}

static void end_threads(struct perfetto *perfetto)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&perfetto->threads, &cursor));) {
        struct thread *thread = entry->value;
        for (size_t i = 0; i < thread->lanes.count; i++) {
            end_host_slices(&perfetto->packets, thread, &thread->lanes.items[i], NEVER);
            array_free(&thread->lanes.items[i].open);
        }
        array_free(&thread->lanes);
        free(thread->name);
        free(thread);
    }
    map_free(&perfetto->threads);
}

static void free_device_tracks(struct map *tracks)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(tracks, &cursor));) {
        struct device_track *track = entry->value;
        for (size_t i = 0; i < track->lanes.count; i++)
            array_free(&track->lanes.items[i].spans);
        array_free(&track->lanes);
        free(track);
    }
    map_free(tracks);
}

static bool perfetto_end(void *state)
{
    struct perfetto *perfetto = state;
    end_threads(perfetto);
    counter_tracks_end(&perfetto->counters);
    free_device_tracks(&perfetto->streams);
    free_device_tracks(&perfetto->queues);
    free_device_tracks(&perfetto->copy_tracks);
    bool ok = !perfetto->packets.failed;
    packet_writer_free(&perfetto->packets);
    free(perfetto);
    return ok;
}

const struct exporter perfetto_exporter = {.groups = GROUPS_HOST | GROUPS_DEVICE | GROUP_BIT(GROUP_COUNTED), .begin = perfetto_begin, .begin_process = perfetto_begin_process,
                                           .survey = perfetto_survey,
                                           .write = perfetto_write,
                                           .end = perfetto_end};
