// Rebuilds the SDK's struct from an event's fields, wherever its journal kept them, and has the
// struct's shape write it.
#include "export/json/records.h"

#include "export/json/objects.h"
#include "export/owning_map.h"
#include "json/walk.h"

#include <rocprofiler/rocprofiler.h>

enum {
    // These have members that journals do not describe: bit-fields and unions.
    GROUPS_PARTLY_DESCRIBED = GROUPS_SAMPLES | GROUP_BIT(GROUP_PAGE_MIGRATION),

    GROUPS_ON_STREAMS = GROUPS_DEVICE | GROUP_BIT(GROUP_HIP) | GROUP_BIT(GROUP_ALLOCATION),
};

struct plan {
    const struct shape *shape;   // NULL if the kind has none
    const struct layout *layout; // ours; may be NULL
    struct place result;         // of a call, if its struct has a place for that
    bool takes_bytes;            // the journal's record is laid out as ours
    _Alignas(max_align_t) char object[];
};

static bool has_member(const struct layout *layout, const struct member *wanted)
{
    for (size_t i = 0; layout && i < layout->count; i++)
        if (layout->members[i].field == wanted->field)
            return layout->members[i].offset == wanted->offset &&
                   layout->members[i].size == wanted->size;
    return false;
}

static struct plan *plan_for(struct record_plans *plans, const struct event *event)
{
    const struct journal_kind *kind = event->record.kind;
    struct plan *plan = map_get(&plans->by_kind, (uintptr_t)kind);
    if (plan)
        return plan;
    const struct shape *shape = shape_of_record(kind->category, event->kind);
    if (!(plan = owning_map_obtain(&plans->by_kind, (uintptr_t)kind,
                                   sizeof *plan + (shape ? shape->size : 0))))
        return NULL;
    plan->shape = shape;
    plan->layout = record_layout(kind->category, event->kind);
    plan->takes_bytes = GROUP_BIT(event->group) & GROUPS_PARTLY_DESCRIBED;
    for (size_t i = 0; i < kind->members.count; i++)
        plan->takes_bytes &= has_member(plan->layout, &kind->members.items[i]);
    for (size_t i = 0; shape && i < shape->key_count; i++)
        if (!strcmp(shape->keys[i].name, "retval"))
            plan->result = shape->keys[i].place;
    return plan;
}

void record_plans_free(struct record_plans *plans)
{
    owning_map_free(&plans->by_kind);
}

// Numbers are little-endian, so a member is the first bytes of a uint64_t.
static void store(char *object, struct place place, uint64_t value)
{
    if (place.size >= sizeof value) // a copy of a fixed size is one store
        memcpy(object + place.offset, &value, sizeof value);
    else if (place.size == sizeof(uint32_t))
        memcpy(object + place.offset, &value, sizeof(uint32_t));
    else
        memcpy(object + place.offset, &value, place.size);
}

// What is not stored anew for each event stays zero.
static void rebuild(struct plan *plan, const struct event *event, uint64_t shift)
{
    const struct journal_record *record = &event->record;
    size_t size = plan->shape->size;
    if (plan->takes_bytes) {
        memset(plan->object, 0, size);
        memcpy(plan->object, record->bytes, record->size < size ? record->size : size);
    }
    for (size_t i = 0; plan->layout && i < plan->layout->count; i++) {
        const struct member *member = &plan->layout->members[i];
        uint64_t value = member->field == FIELD_START ? event->start + shift
                         : member->field == FIELD_END ? event->end + shift
                                                      : record->fields[member->field];
        store(plan->object, (struct place){member->offset, member->size}, value);
    }
    if (plan->result.size) {
        const struct signature *signature = record->call.signature;
        bool has_result = signature && signature->result.type;
        store(plan->object, plan->result,
              has_result ? call_integer(&record->call, &signature->result) : 0);
    }

    // Every record begins with its size, and one of tracing goes on with its kind.
    rocprofiler_buffer_tracing_kernel_dispatch_record_t *dispatch = (void *)plan->object;
    dispatch->size = size;
    if (record->kind->category == ROCPROFILER_BUFFER_CATEGORY_TRACING)
        dispatch->kind = event->kind;
    if (event->group == GROUP_KERNEL)
        dispatch->dispatch_info.size = sizeof dispatch->dispatch_info;
}

static void put_arguments(struct sink *sink, const void *record)
{
    (void)record;
    const struct call_values *call = ((struct writer *)sink)->call;
    for (uint32_t i = 0; call->signature && i < call->signature->parameter_count; i++) {
        const struct parameter *parameter = &call->signature->parameters[i];
        char room[VALUE_CAPACITY];
        size_t length;
        sink_open_object(sink, NULL);
        sink_string(sink, "type", parameter->type_text);
        sink_string(sink, "name", parameter->name);
        sink_string(sink, "value", call_value_print(call, parameter, room, &length));
        sink_close_object(sink);
    }
}

static void put_counted(struct sink *sink, const struct event *event,
                        const rocprofiler_dispatch_counting_service_record_t *header)
{
    rocprofiler_dispatch_counting_service_data_t data = {.size = sizeof data,
                                                         .correlation_id = header->correlation_id,
                                                         .start_timestamp = header->start_timestamp,
                                                         .end_timestamp = header->end_timestamp,
                                                         .dispatch_info = header->dispatch_info};
    data.dispatch_info.size = sizeof data.dispatch_info;
    sink_unsigned(sink, "thread_id", event->record.fields[FIELD_THREAD_ID]);
    walk_struct(sink, "dispatch_data", shape_named("rocprofiler_dispatch_counting_service_data_t"),
                &data);
    sink_open_array(sink, "records");
    for (size_t i = 0; i < event->instances->count; i++) {
        sink_open_object(sink, NULL);
        json_put_handle(sink, "counter_id", event->instances->items[i].counter->id);
        sink_real(sink, "value", event->instances->items[i].value);
        sink_close_object(sink);
    }
    sink_close_array(sink);
}

void json_put_record_keys(struct writer *writer, struct record_plans *plans,
                          const struct event *event, uint64_t shift)
{
    struct sink *sink = &writer->sink;
    struct plan *plan = plan_for(plans, event);
    if (!plan)
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    if (!plan || !plan->shape)
        return;
    rebuild(plan, event, shift);
    writer->call = &event->record.call;
    sink->put_arguments = put_arguments;
    if (event->group == GROUP_COUNTED)
        put_counted(sink, event, (const void *)plan->object);
    else
        walk_keys(sink, plan->shape, plan->object);
    if (GROUP_BIT(event->group) & (GROUPS_ON_STREAMS | GROUP_BIT(GROUP_COUNTED)))
        json_put_handle(sink, "stream_id", event->record.stream_id);
}
