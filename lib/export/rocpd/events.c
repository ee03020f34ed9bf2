// The rows of events: one in rocpd_event for each, and one in the table of its kind.
#include "export/rocpd/results.h"
#include "export/text.h"

#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

// The columns of rocpd_event that come from a record.
struct origin {
    int64_t category;
    uint64_t internal, parent, external;
};

static struct origin origin_of(struct results *results, const struct event *event,
                               const char *category)
{
    const uint64_t *fields = event->record.fields;
    bool is_device_work = event->kernel || event->group == GROUP_COPY;
    return (struct origin){string_id(results, category, true), fields[FIELD_CORRELATION_ID],
                           fields[is_device_work ? FIELD_CORRELATION_ID : FIELD_ANCESTOR_ID],
                           fields[FIELD_EXTERNAL_ID]};
}

static int64_t add_event(struct results *results, struct origin origin, struct cell extdata)
{
    // SQLite counts the ids in the same way, and then need not look whether one is taken.
    int64_t id = next_serial(results, TABLE_EVENT);
    batch_add(rows_of(results, TABLE_EVENT), INTEGER(origin.category), INTEGER(origin.internal),
              INTEGER(origin.parent), INTEGER(origin.external), extdata);
    return id;
}

static struct cell time_of(const struct results *results, uint64_t time)
{
    return INTEGER(time + results->target->clock_shift);
}

// Calls, markers, and whatever did not finish

static void add_arguments(struct results *results, const struct event *event, int64_t event_id)
{
    const struct call_values *call = &event->record.call;
    if (!call->signature || (event->group != GROUP_HIP && event->group != GROUP_ROCDECODE))
        return;
    for (uint32_t i = 0; i < call->signature->parameter_count; i++) {
        const struct parameter *parameter = &call->signature->parameters[i];
        struct cell extdata = CONSTANT("{}");
        if (event->group == GROUP_HIP && !strcmp(parameter->name, "stream") &&
            !strcmp(parameter->type_text, "hipStream_t")) { // for the view stream_args
            int64_t stream = stream_id(results, event->record.stream_id);
            struct sink *sink = writer_start(&results->json);
            sink_open_object(sink, NULL);
            sink_signed(sink, "stream_id", stream);
            sink_close_object(sink);
            extdata = json_cell(results);
        }
        char room[VALUE_CAPACITY];
        size_t length;
        const char *value = call_value_print(call, parameter, room, &length);
        batch_add(rows_of(results, TABLE_ARGUMENT), INTEGER(event_id), INTEGER(i),
                  TEXT(parameter->type_text), TEXT(parameter->name), TEXT(value), extdata);
    }
}

// A sample's row has no place for the event's name, so that is here.
static struct cell details_of(struct results *results, const struct event *event)
{
    bool has_message = event->group == GROUP_MARKER && event->record.text;
    if (!has_message && event->start != event->end)
        return CONSTANT("{}");
    struct sink *sink = writer_start(&results->json);
    sink_open_object(sink, NULL);
    if (!event->record.finished)
        sink_string(sink, "category", event->kind_name);
    sink_string(sink, has_message ? "message" : "name", event->name);
    sink_close_object(sink);
    return json_cell(results);
}

// What did not finish has a category of its own, so that it adds to no count or total.
static void add_region_or_sample(struct results *results, const struct event *event)
{
    uint64_t tid = event->record.fields[FIELD_THREAD_ID];
    struct origin origin =
        origin_of(results, event, event->record.finished ? event->kind_name : "UNFINISHED");
    int64_t event_id = add_event(results, origin, details_of(results, event));
    add_arguments(results, event, event_id);
    if (event->start == event->end) {
        int64_t id = id_for(results, TABLE_SAMPLE, origin.internal);
        int64_t track = track_id(results, tid, origin.category);
        uint64_t time = event->start ?: results->trace->end; // the device had not said
        batch_add(rows_of(results, TABLE_SAMPLE), INTEGER(id), INTEGER(track),
                  time_of(results, time), INTEGER(event_id));
    } else {
        int64_t id = id_for(results, TABLE_REGION, origin.internal);
        int64_t name = string_id(results, event_operation_name(event), true);
        batch_add(rows_of(results, TABLE_REGION), INTEGER(id), INTEGER(results->nid),
                  INTEGER(results->pid), INTEGER(thread_id(results, tid)),
                  time_of(results, event->start), time_of(results, event->end), INTEGER(name),
                  INTEGER(event_id));
    }
}

// Dispatches and their counters

// It holds no pointers, so it can be spilled. Its values then follow it.
struct dispatch {
    struct origin origin;
    int64_t id, thread, agent, kernel, queue, stream, region_name;
    uint64_t dispatch_id, start, end, private_size, group_size, workgroup[3], grid[3];
    uint64_t value_count;
};

struct value {
    int64_t counter;
    double value;
};

static struct dispatch dispatch_of(struct results *results, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    return (struct dispatch){
        .origin = origin_of(results, event, group_names[GROUP_KERNEL].domain),
        .id = id_for(results, TABLE_DISPATCH, fields[FIELD_DISPATCH_ID]),
        .thread = thread_id(results, fields[FIELD_THREAD_ID]),
        .agent = agent_id(results, event->agent),
        .kernel = kernel_id(results, fields[FIELD_KERNEL_ID]),
        .queue = queue_id(results, fields[FIELD_QUEUE]),
        .stream = stream_id(results, event->record.stream_id),
        .region_name = string_id(results, event->new_name ?: "", event->name_lasts),
        .dispatch_id = fields[FIELD_DISPATCH_ID],
        .start = event->start,
        .end = event->end,
        .private_size = fields[FIELD_PRIVATE_SEGMENT_SIZE],
        .group_size = fields[FIELD_GROUP_SEGMENT_SIZE],
        .workgroup = {fields[FIELD_WORKGROUP_X], fields[FIELD_WORKGROUP_Y],
                      fields[FIELD_WORKGROUP_Z]},
        .grid = {fields[FIELD_GRID_X], fields[FIELD_GRID_Y], fields[FIELD_GRID_Z]}};
}

// Returns the id of its event.
static int64_t add_dispatch(struct results *results, const struct dispatch *dispatch)
{
    int64_t event_id = add_event(results, dispatch->origin, CONSTANT("{}"));
    batch_add(rows_of(results, TABLE_DISPATCH), INTEGER(dispatch->id), INTEGER(results->nid),
              INTEGER(results->pid), INTEGER(dispatch->thread), INTEGER(dispatch->agent),
              INTEGER(dispatch->kernel), INTEGER(dispatch->dispatch_id), INTEGER(dispatch->queue),
              INTEGER(dispatch->stream), time_of(results, dispatch->start),
              time_of(results, dispatch->end), INTEGER(dispatch->private_size),
              INTEGER(dispatch->group_size), INTEGER(dispatch->workgroup[0]),
              INTEGER(dispatch->workgroup[1]), INTEGER(dispatch->workgroup[2]),
              INTEGER(dispatch->grid[0]), INTEGER(dispatch->grid[1]), INTEGER(dispatch->grid[2]),
              INTEGER(dispatch->region_name), INTEGER(event_id));
    return event_id;
}

// Values belong to their dispatch's event. It may have been traced too, and be read earlier or
// later, so they wait until all the traced ones are in.
static void spill_counted(struct results *results, const struct event *event)
{
    if (!results->counted && !(results->counted = output_open_scratch(results->target->outputs))) {
        database_fail(&results->database, "there is no room for its counters");
        return;
    }
    struct dispatch dispatch = dispatch_of(results, event);
    dispatch.value_count = event->instances->count;
    output_write(results->counted, &dispatch, sizeof dispatch);
    for (size_t i = 0; i < event->instances->count; i++) {
        const struct counter_value *instance = &event->instances->items[i];
        struct value value = {counter_id(results, instance->counter, dispatch.agent),
                              instance->value};
        output_write(results->counted, &value, sizeof value);
    }
}

static bool add_counted(struct results *results, const struct dispatch *dispatch, FILE *values)
{
    int64_t event_id;
    database_await(&results->database);
    sqlite3_bind_int64(results->find_dispatch, 1, dispatch->id);
    if (!database_find(&results->database, results->find_dispatch, &event_id))
        event_id = add_dispatch(results, dispatch);
    for (uint64_t i = 0; i < dispatch->value_count; i++) {
        struct value value;
        if (fread_unlocked(&value, sizeof value, 1, values) != 1)
            return false;
        batch_add(rows_of(results, TABLE_COUNTER_VALUE), INTEGER(event_id), INTEGER(value.counter),
                  REAL(value.value));
    }
    return true;
}

void events_end_process(struct results *results)
{
    struct database *database = &results->database;
    struct output_file *counted = results->counted;
    if (!counted)
        return;
    batch_flush(rows_of(results, TABLE_DISPATCH));
    output_flush(counted);
    int fd = counted->error || lseek(counted->fd, 0, SEEK_SET) ? -1 : dup(counted->fd);
    FILE *in = fd < 0 ? NULL : fdopen(fd, "r");
    if (!in) {
        database_fail(database, strerror(counted->error ?: errno));
        if (fd >= 0)
            close(fd);
        return;
    }
    bool ok = true;
    for (struct dispatch dispatch;
         ok && database_is_well(database) && fread(&dispatch, sizeof dispatch, 1, in) == 1;)
        ok = add_counted(results, &dispatch, in);
    if (!ok || ferror(in))
        database_fail(database, strerror(EIO));
    fclose(in);
}

// Memory

static struct cell agent_if_known(struct results *results, const struct agent *agent)
{
    return agent->note ? INTEGER(agent_id(results, agent)) : NO_VALUE;
}

static void add_copy(struct results *results, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    int64_t event_id =
        add_event(results, origin_of(results, event, event->kind_name), CONSTANT("{}"));
    batch_add(rows_of(results, TABLE_COPY), INTEGER(results->nid), INTEGER(results->pid),
              INTEGER(thread_id(results, fields[FIELD_THREAD_ID])), time_of(results, event->start),
              time_of(results, event->end),
              INTEGER(string_id(results, event->name, event->name_lasts)),
              agent_if_known(results, event->agent), INTEGER(fields[FIELD_DESTINATION_ADDRESS]),
              agent_if_known(results, event->source_agent), INTEGER(fields[FIELD_SOURCE_ADDRESS]),
              INTEGER(fields[FIELD_BYTES]), INTEGER(stream_id(results, event->record.stream_id)),
              INTEGER(event_id));
}

struct memory_operation {
    const char *type, *level;
    bool has_agent;
};

static struct memory_operation memory_operation_of(const struct event *event)
{
    static const struct memory_operation allocations[] = {
        [ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE] = {"ALLOC", "REAL", true},
        [ROCPROFILER_MEMORY_ALLOCATION_VMEM_ALLOCATE] = {"ALLOC", "VIRTUAL", true},
        [ROCPROFILER_MEMORY_ALLOCATION_FREE] = {"FREE", "REAL", false},
        [ROCPROFILER_MEMORY_ALLOCATION_VMEM_FREE] = {"FREE", "VIRTUAL", false},
    };
    uint64_t operation = event->record.fields[FIELD_OPERATION];
    if (event->group == GROUP_ALLOCATION)
        return allocations[operation < COUNT_OF(allocations) ? operation
                                                             : ROCPROFILER_MEMORY_ALLOCATION_NONE];
    const char *type = operation == ROCPROFILER_SCRATCH_MEMORY_ALLOC           ? "ALLOC"
                       : operation == ROCPROFILER_SCRATCH_MEMORY_FREE          ? "FREE"
                       : operation == ROCPROFILER_SCRATCH_MEMORY_ASYNC_RECLAIM ? "RECLAIM"
                                                                               : NULL;
    return (struct memory_operation){type, "SCRATCH",
                                     operation == ROCPROFILER_SCRATCH_MEMORY_ALLOC};
}

static void add_allocation(struct results *results, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    struct memory_operation operation = memory_operation_of(event);
    char extdata[sizeof "{\"flags\":\"\"}" + TEXT_NUMBER_MAX] = "{}";
    if (event->group == GROUP_SCRATCH)
        snprintf(extdata, sizeof extdata, "{\"flags\":\"%" PRIu64 "\"}", fields[FIELD_FLAGS]);
    int64_t event_id =
        add_event(results, origin_of(results, event, event->kind_name), CONSTANT("{}"));
    batch_add(rows_of(results, TABLE_ALLOCATION), INTEGER(results->nid), INTEGER(results->pid),
              INTEGER(thread_id(results, fields[FIELD_THREAD_ID])),
              operation.has_agent ? agent_if_known(results, event->agent) : NO_VALUE,
              TEXT(operation.type), TEXT(operation.level), time_of(results, event->start),
              time_of(results, event->end), INTEGER(fields[FIELD_ADDRESS]),
              INTEGER(fields[FIELD_BYTES]), INTEGER(queue_id(results, fields[FIELD_QUEUE])),
              INTEGER(stream_id(results, event->record.stream_id)), INTEGER(event_id),
              TEXT(extdata));
}

void events_add(struct results *results, const struct event *event)
{
    if (!event->record.finished || GROUP_BIT(event->group) & GROUPS_HOST) {
        add_region_or_sample(results, event);
    } else if (event->group == GROUP_KERNEL) {
        struct dispatch dispatch = dispatch_of(results, event);
        add_dispatch(results, &dispatch);
    } else if (event->group == GROUP_COUNTED) {
        spill_counted(results, event);
    } else if (event->group == GROUP_COPY) {
        add_copy(results, event);
    } else {
        add_allocation(results, event);
    }
}
