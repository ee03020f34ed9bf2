// OTF2: an Enter and a Leave for each record, in the location of its thread, queue or agent.
//
// A location's events must be in order of time and must nest. So a process's records are sorted by
// place and beginning, and one that overlaps another without lying within it goes to a further
// location of the same name: a lane. Only one location is open at a time, so the events of lanes
// after the first wait in a second sorter.
#include "export/exporter.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/utf8.h"
#include "export/otf2/archive.h"
#include "export/sorter/sorter.h"
#include "journal/process.h"

#include <rocprofiler/marker/api_id.h>

#include <inttypes.h>
#include <stdio.h>

enum {
    SORT_BUDGET = 4 << 20,
    NAME_SIZE = 1024,
    LANE_BITS = 32,
};

// What a location stands for. It has no padding, so that it can be hashed.
struct place {
    uint64_t tid;
    uint64_t group;            // GROUP_MARKER for all that is on the thread itself
    const struct agent *agent; // or NULL
    uint64_t queue;
};

// A record, as the first sorter holds it.
struct visit {
    uint64_t end; // NEVER for a call or range that has none
    OTF2_RegionRef region;
    uint8_t group;
    bool is_unfinished;
    bool is_leave; // in the second sorter, which holds events
};

typedef ARRAY_OF(struct visit) lane; // the visits that have been entered and not left

struct otf2 {
    const struct target *target;
    struct archive archive;
    OTF2_StringRef categories[GROUP_COUNT];
    OTF2_LocationGroupRef group_count;
    struct map host_nodes; // by host index, plus 1
    bool has_marks;

    // Of the current process.
    struct trace *trace;
    ARRAY_OF(struct place) places;
    struct map place_numbers, lasting_regions; // plus 1
    struct sorter visits, later_events;
    uint64_t serial;
    OTF2_LocationGroupRef process_group;
    ARRAY_OF(OTF2_LocationGroupRef) agent_groups;
    ARRAY_OF(uint64_t) queues; // their handles, in order
    ARRAY_OF(lane) lanes;      // of the place that is being written
};

// Taking records

static void open_archive(struct otf2 *otf2)
{
    archive_open(&otf2->archive, otf2->target->outputs);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (otf2_exporter.groups & GROUP_BIT(group))
            otf2->categories[group] =
                archive_add_string(&otf2->archive, group_names[group].category);
    if (otf2->target->is_merged)
        archive_add_node(&otf2->archive, "all hosts", "machine", OTF2_UNDEFINED_SYSTEM_TREE_NODE);
}

static OTF2_RegionRef region_of(struct otf2 *otf2, const struct event *event)
{
    uint64_t key = (uintptr_t)event->name * GROUP_COUNT + event->group;
    uintptr_t known = event->name_lasts ? (uintptr_t)map_get(&otf2->lasting_regions, key) : 0;
    if (known)
        return known - 1;
    OTF2_RegionRole role = event->group == GROUP_COPY         ? OTF2_REGION_ROLE_DATA_TRANSFER
                           : event->group == GROUP_ALLOCATION ? OTF2_REGION_ROLE_ALLOCATE
                                                              : OTF2_REGION_ROLE_FUNCTION;
    bool is_users = event->group == GROUP_MARKER || event->group == GROUP_ROCDECODE;
    OTF2_RegionRef region = archive_region(&otf2->archive, event->name, role,
                                           is_users ? OTF2_PARADIGM_USER : OTF2_PARADIGM_HIP);
    if (event->name_lasts)
        map_put(&otf2->lasting_regions, key, (void *)((uintptr_t)region + 1));
    return region;
}

// Returns the place's number plus 1, or 0 when memory runs out.
static uintptr_t number_place(struct otf2 *otf2, const struct event *event)
{
    struct place place = {.tid = event->record.fields[FIELD_THREAD_ID], .group = GROUP_MARKER};
    uint64_t key = place.tid;
    if (!(GROUP_BIT(event->group) & GROUPS_HOST)) {
        place.group = event->group;
        place.agent = event->agent;
        place.queue = event->group == GROUP_KERNEL ? event->record.fields[FIELD_QUEUE] : 0;
        key = hash_bytes(&place, sizeof place);
    }
    uintptr_t number;
    for (; (number = (uintptr_t)map_get(&otf2->place_numbers, key)); key++)
        if (!memcmp(&otf2->places.items[number - 1], &place, sizeof place))
            return number;
    number = otf2->places.count + 1;
    return array_append(&otf2->places, place) && map_put(&otf2->place_numbers, key, (void *)number)
               ? number
               : 0;
}

static bool is_mark(const struct event *event)
{
    return event->kind == ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API &&
           event->record.fields[FIELD_OPERATION] == ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxMarkA;
}

static bool otf2_write(void *state, const struct event *event)
{
    struct otf2 *otf2 = state;
    otf2->has_marks |= is_mark(event);
    if (event->names_thread || is_mark(event))
        return true;
    if (!otf2->archive.outputs)
        open_archive(otf2);
    if (otf2->archive.failed)
        return true;
    uintptr_t number = number_place(otf2, event);
    if (!number)
        return false;
    bool is_endless = !event->record.finished && GROUP_BIT(event->group) & GROUPS_HOST;
    uint64_t shift = otf2->target->clock_shift;
    struct visit visit;
    memset(&visit, 0, sizeof visit); // its padding may be written to a file
    visit.end = is_endless ? NEVER : event->end + shift;
    visit.region = region_of(otf2, event);
    visit.group = event->group;
    visit.is_unfinished = !event->record.finished;
    sorter_add(&otf2->visits, (struct sort_key){number - 1, event->start + shift, otf2->serial++},
               &visit, sizeof visit);
    return true;
}

// The process's definitions

static OTF2_SystemTreeNodeRef node_of_host(struct otf2 *otf2)
{
    size_t host = otf2->trace->identity.host_index;
    uintptr_t known = (uintptr_t)map_get(&otf2->host_nodes, host);
    if (known)
        return known - 1;
    OTF2_SystemTreeNodeRef node = archive_add_node(&otf2->archive, otf2->trace->host, "node", 0);
    map_put(&otf2->host_nodes, host, (void *)((uintptr_t)node + 1));
    return node;
}

static bool add_agent_group(struct otf2 *otf2, const struct agent *agent,
                            OTF2_SystemTreeNodeRef node)
{
    const struct trace *trace = otf2->trace;
    char given[NAME_SIZE], *repaired = NULL;
    if (otf2->target->is_merged)
        snprintf(given, sizeof given, "%s on %s, %s: %s", trace->label, trace->host, agent->label,
                 note_text(agent->note, "name"));
    else
        snprintf(given, sizeof given, "%s", note_text(agent->note, "name"));
    const char *name = utf8_repair(given, &repaired);
    bool ok = name && array_append(&otf2->agent_groups, otf2->group_count);
    if (ok)
        archive_add_group(&otf2->archive, otf2->group_count++, name, node, otf2->process_group);
    free(repaired);
    return ok;
}

static bool add_groups(struct otf2 *otf2)
{
    const struct trace *trace = otf2->trace;
    char given[NAME_SIZE], *repaired = NULL;
    if (otf2->target->is_merged)
        snprintf(given, sizeof given, "%s on %s", trace->label, trace->host);
    else
        snprintf(given, sizeof given, "%s", process_program(trace->journal->process));
    const char *name = utf8_repair(given, &repaired);
    if (!name)
        return false;
    OTF2_SystemTreeNodeRef node =
        otf2->target->is_merged
            ? node_of_host(otf2)
            : archive_add_node(&otf2->archive, name, trace->host, OTF2_UNDEFINED_SYSTEM_TREE_NODE);
    otf2->process_group = otf2->group_count++;
    archive_add_group(&otf2->archive, otf2->process_group, name, node,
                      OTF2_UNDEFINED_LOCATION_GROUP);
    free(repaired);
    for (size_t i = 0; i < trace->agents.count; i++)
        if (!add_agent_group(otf2, &trace->agents.items[i], node))
            return false;
    return true;
}

static int compare_handles(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool list_queues(struct otf2 *otf2)
{
    if (!array_reserve(&otf2->queues, otf2->places.count))
        return false;
    uint64_t *queues = otf2->queues.items;
    size_t count = 0;
    for (size_t i = 0; i < otf2->places.count; i++)
        if (otf2->places.items[i].group == GROUP_KERNEL)
            queues[count++] = otf2->places.items[i].queue;
    qsort(queues, count, sizeof *queues, compare_handles);
    for (size_t i = 0; i < count; i++)
        if (!i || queues[i] != queues[otf2->queues.count - 1])
            queues[otf2->queues.count++] = queues[i];
    return true;
}

static void close_location(struct otf2 *otf2, const struct place *place)
{
    const struct agent *agent = place->agent;
    bool is_known = agent && agent->note;
    const char *type = is_known ? agent->type : "UNK",
               *label = is_known ? agent->dashed_label : "0";
    char name[NAME_SIZE];
    int length = snprintf(name, sizeof name, "Thread %" PRIu64, place->tid);
    if (place->group == GROUP_COPY) {
        snprintf(name + length, sizeof name - length, ", Copy to %s %s", type, label);
    } else if (place->group == GROUP_ALLOCATION) {
        snprintf(name + length, sizeof name - length, ", Memory Operation at %s %s", type, label);
    } else if (place->group == GROUP_KERNEL) {
        const uint64_t *queue = bsearch(&place->queue, otf2->queues.items, otf2->queues.count,
                                        sizeof *queue, compare_handles);
        snprintf(name + length, sizeof name - length, ", Compute on %s %s, Queue %td", type, label,
                 queue - otf2->queues.items);
    }
    archive_close_location(&otf2->archive, name,
                           place->group == GROUP_MARKER ? OTF2_LOCATION_TYPE_CPU_THREAD
                                                        : OTF2_LOCATION_TYPE_ACCELERATOR_STREAM,
                           is_known ? otf2->agent_groups.items[agent - otf2->trace->agents.items]
                                    : otf2->process_group);
}

// The process's events

static void write_event(struct otf2 *otf2, uint64_t time, const struct visit *visit)
{
    if (visit->is_leave)
        archive_leave(&otf2->archive, time, visit->region);
    else
        archive_enter(&otf2->archive, time, visit->region, otf2->categories[visit->group],
                      visit->is_unfinished);
}

static void add_event(struct otf2 *otf2, uint64_t place, size_t lane_number, uint64_t time,
                      const struct visit *visit)
{
    if (lane_number)
        sorter_add(&otf2->later_events,
                   (struct sort_key){place << LANE_BITS | lane_number, time, otf2->serial++}, visit,
                   sizeof *visit);
    else
        write_event(otf2, time, visit);
}

static void leave_until(struct otf2 *otf2, uint64_t place, size_t lane_number, uint64_t time)
{
    lane *open = &otf2->lanes.items[lane_number];
    while (open->count && open->items[open->count - 1].end <= time) {
        struct visit *visit = &open->items[--open->count];
        visit->is_leave = true;
        add_event(otf2, place, lane_number, visit->end, visit);
    }
}

static bool enter(struct otf2 *otf2, uint64_t place, uint64_t start, struct visit *visit)
{
    if (visit->end == NEVER)
        visit->end = otf2->trace->end + otf2->target->clock_shift;
    if (visit->end < start)
        visit->end = start;
    bool may_nest = otf2->places.items[place].group == GROUP_MARKER;
    for (size_t i = 0;; i++) {
        if (i == otf2->lanes.count && !array_append(&otf2->lanes, (lane){0}))
            return false;
        leave_until(otf2, place, i, start);
        lane *open = &otf2->lanes.items[i];
        if (!open->count || (may_nest && visit->end <= open->items[open->count - 1].end)) {
            add_event(otf2, place, i, start, visit);
            return array_append(open, *visit);
        }
    }
}

static void end_place(struct otf2 *otf2, uint64_t place)
{
    for (size_t i = 0; i < otf2->lanes.count; i++) {
        leave_until(otf2, place, i, NEVER);
        array_free(&otf2->lanes.items[i]);
    }
    otf2->lanes.count = 0;
    close_location(otf2, &otf2->places.items[place]);
}

static void clear_sorter(struct otf2 *otf2, struct sorter *sorter)
{
    int error = sorter_clear(sorter);
    if (error)
        archive_fail(&otf2->archive, strerror(error));
}

static bool goes_on(const struct otf2 *otf2)
{
    return !otf2->archive.failed && !export_is_interrupted(otf2->target->settings);
}

static bool write_first_lanes(struct otf2 *otf2)
{
    struct sorted_item item;
    bool ok = true, has_item = sorter_next(&otf2->visits, &item);
    while (ok && has_item) {
        uint64_t place = item.key.group;
        archive_open_location(&otf2->archive);
        while (ok && has_item && item.key.group == place) {
            struct visit visit;
            memcpy(&visit, item.data, sizeof visit);
            ok = enter(otf2, place, item.key.time, &visit);
            has_item = goes_on(otf2) && sorter_next(&otf2->visits, &item);
        }
        end_place(otf2, place);
    }
    return ok;
}

static void write_later_lanes(struct otf2 *otf2)
{
    struct sorted_item item;
    for (bool has_item = sorter_next(&otf2->later_events, &item); has_item;) {
        uint64_t place_and_lane = item.key.group;
        archive_open_location(&otf2->archive);
        while (has_item && item.key.group == place_and_lane) {
            struct visit visit;
            memcpy(&visit, item.data, sizeof visit);
            write_event(otf2, item.key.time, &visit);
            has_item = goes_on(otf2) && sorter_next(&otf2->later_events, &item);
        }
        close_location(otf2, &otf2->places.items[place_and_lane >> LANE_BITS]);
    }
}

// The exporter

static void *otf2_begin(const struct target *target)
{
    struct otf2 *otf2 = calloc(1, sizeof *otf2);
    if (otf2) {
        otf2->target = target;
        otf2->visits = otf2->later_events = (struct sorter){.outputs = target->outputs,
                                                            .budget = SORT_BUDGET,
                                                            .progress = target->progress,
                                                            .product = "OTF2"};
    }
    return otf2;
}

static bool otf2_begin_process(void *state, struct trace *trace)
{
    ((struct otf2 *)state)->trace = trace;
    return true;
}

static bool otf2_end_process(void *state)
{
    struct otf2 *otf2 = state;
    bool ok =
        !otf2->places.count || (add_groups(otf2) && list_queues(otf2) && write_first_lanes(otf2));
    clear_sorter(otf2, &otf2->visits);
    if (ok)
        write_later_lanes(otf2);
    clear_sorter(otf2, &otf2->later_events);
    array_free(&otf2->places);
    array_free(&otf2->agent_groups);
    array_free(&otf2->queues);
    array_free(&otf2->lanes);
    map_free(&otf2->place_numbers);
    map_free(&otf2->lasting_regions);
    return ok;
}

static bool otf2_end(void *state)
{
    struct otf2 *otf2 = state;
    const struct target *target = otf2->target;
    if (otf2->archive.outputs)
        archive_close(&otf2->archive, target->begin, target->end,
                      target->begin + note_number(target->clocks, "realtime") -
                          note_number(target->clocks, "boottime"));
    else if (otf2->has_marks)
        log_warning_once("no OTF2 is written for a process that has only marks, which OTF2 leaves "
                         "out; use ranges, or another format");
    map_free(&otf2->host_nodes);
    free(otf2);
    return true;
}

const struct exporter otf2_exporter = {.groups = GROUPS_HOST | GROUPS_DEVICE |
                                                 GROUP_BIT(GROUP_ALLOCATION),
                                       .begin = otf2_begin,
                                       .begin_process = otf2_begin_process,
                                       .write = otf2_write,
                                       .end_process = otf2_end_process,
                                       .end = otf2_end};
