// Slices that overlap on one track are read back with the wrong ends, so work goes to the first of
// several tracks of the same name, its lanes, that is free for it.
#include "export/perfetto/device_tracks.h"

#include "export/owning_map.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    TRACK_NAME_MAX = 128,

    // How many spans a lane remembers: more than several chunks hold, unless there are many lanes.
    SPANS_MAX = 8 << 10,
    SPANS_MIN = 16,
    SPANS_OF_ALL_LANES = 256 << 10,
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
    char *name;
    ARRAY_OF(struct device_lane) lanes;
};

static char *name_track(struct device_tracks *tracks, const struct event *event,
                        size_t thread_number)
{
    const struct agent *agent = event->agent;
    char name[TRACK_NAME_MAX];
    if (tracks->by_stream) {
        snprintf(name, sizeof name, "STREAM [\" %" PRIu64 " \"] ", event->record.stream_id);
    } else if (event->group == GROUP_COPY) {
        snprintf(name, sizeof name, "COPY to AGENT [%d] THREAD [%zu] (%s)", agent->logical_node_id,
                 thread_number, agent->type);
    } else {
        uintptr_t number = (uintptr_t)map_get(&tracks->queue_counts, (uintptr_t)agent);
        if (!map_put(&tracks->queue_counts, (uintptr_t)agent, (void *)(number + 1)))
            return NULL;
        snprintf(name, sizeof name, "COMPUTE %s [%d] QUEUE [%" PRIuPTR "] %s", agent->label_word,
                 agent->label_number, number, agent->type);
    }
    return strdup(name);
}

static struct device_track *track_of(struct device_tracks *tracks, const struct event *event,
                                     size_t thread_number)
{
    struct device_track *track;
    if (tracks->by_stream)
        track = owning_map_obtain(&tracks->streams, event->record.stream_id, sizeof *track);
    else if (event->group == GROUP_KERNEL)
        track =
            owning_map_obtain(&tracks->queues, event->record.fields[FIELD_QUEUE], sizeof *track);
    else
        track = owning_map_obtain(&tracks->copies,
                                  thread_number << 32 | (uint32_t)event->agent->logical_node_id,
                                  sizeof *track);
    return track && (track->name || (track->name = name_track(tracks, event, thread_number)))
               ? track
               : NULL;
}

// The first of the lane's spans that ends after `time`.
static size_t find_span(const struct device_lane *lane, uint64_t time)
{
    const struct span *spans = lane->spans.items;
    size_t low = 0, high = lane->spans.count;
    if (high && spans[high - 1].end <= time)
        return high;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (spans[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The lane must have room for one more span. A slice may begin where one that is already written
// ends, but may not end where one begins, since that beginning would be read first.
static bool occupy(struct device_lane *lane, struct span span, size_t lane_count)
{
    struct span *spans = lane->spans.items;
    size_t at = find_span(lane, span.start);
    if (at < lane->spans.count && spans[at].start <= span.end)
        return false;
    memmove(spans + at + 1, spans + at, (lane->spans.count - at) * sizeof *spans);
    spans[at] = span;
    size_t count = ++lane->spans.count;
    if (count >= SPANS_MAX || (count >= SPANS_MIN && count * lane_count >= SPANS_OF_ALL_LANES)) {
        size_t older = count / 2; // they become one span
        spans[older].start = spans[0].start;
        lane->spans.count -= older;
        memmove(spans, spans + older, lane->spans.count * sizeof *spans);
    }
    return true;
}

// Returns the uuid of a lane that was free for the event, or 0 when memory runs out.
static uint64_t choose_lane(struct device_tracks *tracks, struct device_track *track,
                            const struct event *event)
{
    for (size_t i = 0;; i++) {
        if (i == track->lanes.count) {
            struct device_lane added = {.uuid = packet_new_track(tracks->packets)};
            packet_track(tracks->packets, added.uuid, track->name);
            if (!array_append(&track->lanes, added))
                return 0;
            tracks->lane_count++;
        }
        struct device_lane *lane = &track->lanes.items[i];
        if (!array_reserve(&lane->spans, lane->spans.count + 1))
            return 0;
        if (occupy(lane, (struct span){event->start, event->end}, tracks->lane_count))
            return lane->uuid;
    }
}

static void annotate_dispatch(struct packet_writer *packets, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    slice_add_text(packets, KEY_AGENT, event->agent->dashed_label);
    slice_add_text(packets, KEY_AGENT_TYPE, event->agent->type);
    slice_add_number(packets, KEY_CORR_ID, fields[FIELD_CORRELATION_ID]);
    slice_add_number(packets, KEY_QUEUE, fields[FIELD_QUEUE] ? fields[FIELD_QUEUE] - 1 : 0);
    slice_add_number(packets, KEY_TID, fields[FIELD_THREAD_ID]);
    slice_add_number(packets, KEY_KERNEL_ID, fields[FIELD_KERNEL_ID]);
    slice_add_number(packets, KEY_SCRATCH_SIZE, fields[FIELD_PRIVATE_SEGMENT_SIZE]);
    slice_add_number(packets, KEY_LDS_BLOCK_SIZE, fields[FIELD_GROUP_SEGMENT_SIZE]);
    slice_add_number(packets, KEY_VGPR_COUNT, event->kernel->vgpr_count);
    slice_add_number(packets, KEY_ACCUM_VGPR_COUNT, event->kernel->accum_vgpr_count);
    slice_add_number(packets, KEY_SGPR_COUNT, event->kernel->sgpr_count);
    slice_add_number(packets, KEY_WORKGROUP_SIZE, event_workgroup_size(event));
    slice_add_number(packets, KEY_GRID_SIZE, event_grid_size(event));
}

static void annotate_copy(struct packet_writer *packets, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    slice_add_number(packets, KEY_OPERATION, fields[FIELD_OPERATION]);
    slice_add_text(packets, KEY_SRC_AGENT, event->source_agent->dashed_label);
    slice_add_text(packets, KEY_DST_AGENT, event->agent->dashed_label);
    slice_add_number(packets, KEY_COPY_BYTES, fields[FIELD_BYTES]);
    slice_add_number(packets, KEY_CORR_ID, fields[FIELD_CORRELATION_ID]);
    slice_add_number(packets, KEY_TID, fields[FIELD_THREAD_ID]);
}

bool device_tracks_add(struct device_tracks *tracks, const struct event *event,
                       size_t thread_number, uint64_t flow, const value_array *counters)
{
    struct packet_writer *packets = tracks->packets;
    struct device_track *track = track_of(tracks, event, thread_number);
    uint64_t lane = track ? choose_lane(tracks, track, event) : 0;
    if (!lane)
        return false;
    slice_open(packets, lane, event->start, event->record.finished ? event->end : NEVER,
               event->group, event->name, event->name_lasts);
    slice_add_number(packets, KEY_KIND, event->kind);
    if (event->group == GROUP_KERNEL)
        annotate_dispatch(packets, event);
    else
        annotate_copy(packets, event);
    slice_add_number(packets, KEY_STREAM_ID, event->record.stream_id);
    for (size_t i = 0; counters && i < counters->count; i++)
        slice_add_named_real(packets, counters->items[i].counter->name, counters->items[i].value);
    if (flow)
        slice_end_flow(packets, flow);
    slice_close(packets);
    packet_slice_end(packets, lane, event->end);
    return true;
}

static void free_tracks(struct map *tracks)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(tracks, &cursor));) {
        struct device_track *track = entry->value;
        for (size_t i = 0; i < track->lanes.count; i++)
            array_free(&track->lanes.items[i].spans);
        array_free(&track->lanes);
        free(track->name);
        free(track);
    }
    map_free(tracks);
}

void device_tracks_free(struct device_tracks *tracks)
{
    free_tracks(&tracks->streams);
    free_tracks(&tracks->queues);
    free_tracks(&tracks->copies);
    map_free(&tracks->queue_counts);
    tracks->lane_count = 0;
}
