// CTF: turns records into the events of six streams. Time must not go backwards in a stream, so the
// events of all processes are sorted, and the trace is written at the end.
#include "export/exporter.h"

#include "base/log.h"
#include "export/ctf/calls.h"
#include "export/ctf/directory.h"
#include "export/owning_map.h"

#include <rocprofiler/marker/api_id.h>

#include <inttypes.h>
#include <math.h>

enum {
    SORT_BUDGET = 8 << 20,
    HANDLE_TYPE_CPU = 0,
    HANDLE_TYPE_GPU = 1,
};

// Among the events of one instant, the ends of what began earlier come first, innermost first. Then
// comes the rest, in the order of the records.
#define TIE_MIDDLE (UINT64_C(1) << 63)

// What the two events of a record share.
struct span {
    uint64_t start, end, serial;
    bool finished;
    uint64_t tid, queue, agent, correlation_id;
};

// A thread's latest HIP call, which waits for the kernel that it may launch.
struct held_call {
    const struct function *function; // NULL if none is held
    struct span span;
    const char *kernel_name;
    uint64_t kernel_count;
    struct packed_event arguments;
};

struct ctf {
    const struct target *target;
    const struct ctf_event_type *roctx, *handle, *hsa_op_begin, *hsa_op_end, *hip_op_begin,
        *hip_op_end, *counted, *counted_with_properties;
    struct sorter events;
    struct packed_event packed;
    uint64_t serial, unknown_calls;
    bool may_go_unprefixed;

    // Of the current process.
    struct trace *trace;
    bool has_events;
    struct functions functions;
    struct map held_calls; // by thread
};

static struct span span_of(struct ctf *ctf, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    bool has_agent = event->agent && event->agent->note;
    return (struct span){.start = event->start + ctf->target->clock_shift,
                         .end = event->end + ctf->target->clock_shift,
                         .serial = ++ctf->serial,
                         .finished = event->record.finished,
                         .tid = fields[FIELD_THREAD_ID],
                         .queue = fields[FIELD_QUEUE],
                         .agent = has_agent ? event->agent->label_number : 0,
                         .correlation_id = fields[FIELD_CORRELATION_ID]};
}

static void open_event(struct ctf *ctf, const struct ctf_event_type *type)
{
    pack_begin(&ctf->packed, type);
    if (ctf->target->is_merged) {
        pack_text(&ctf->packed, ctf->trace->host);
        pack_number(&ctf->packed, ctf->trace->identity.rank);
        pack_number(&ctf->packed, ctf->trace->pid);
    }
}

// For the three streams whose contexts begin alike.
static void open_with_context(struct ctf *ctf, const struct ctf_event_type *type,
                              const struct span *span)
{
    open_event(ctf, type);
    pack_number(&ctf->packed, span->tid);
    pack_number(&ctf->packed, span->queue);
    pack_number(&ctf->packed, span->agent);
    pack_number(&ctf->packed, span->correlation_id);
}

static void close_event(struct ctf *ctf, struct sort_key key)
{
    if (!ctf->packed.failed)
        sorter_add(&ctf->events, key, ctf->packed.bytes.items, ctf->packed.bytes.count);
}

static void close_at_start(struct ctf *ctf, enum ctf_stream stream, const struct span *span)
{
    close_event(ctf, (struct sort_key){stream, span->start, TIE_MIDDLE + 2 * span->serial});
}

static void close_at_end(struct ctf *ctf, enum ctf_stream stream, const struct span *span)
{
    uint64_t tie =
        span->end == span->start ? TIE_MIDDLE + 2 * span->serial + 1 : TIE_MIDDLE - span->serial;
    close_event(ctf, (struct sort_key){stream, span->end, tie});
}

// Calls

static void add_hsa_call(struct ctf *ctf, const struct function *function, const struct event *call)
{
    struct span span = span_of(ctf, call);
    open_with_context(ctf, function->begin, &span);
    pack_arguments(&ctf->packed, function, call);
    close_at_start(ctf, STREAM_HSA_API, &span);
    if (span.finished) {
        open_with_context(ctf, function->end, &span);
        pack_result(&ctf->packed, function, call);
        close_at_end(ctf, STREAM_HSA_API, &span);
    }
}

static void release_call(struct ctf *ctf, struct held_call *held)
{
    if (!held->function)
        return;
    open_with_context(ctf, held->function->begin, &held->span);
    pack_text(&ctf->packed, held->kernel_name);
    pack_append(&ctf->packed, &held->arguments);
    close_at_start(ctf, STREAM_HIP_API, &held->span);
    if (held->span.finished) {
        open_with_context(ctf, held->function->end, &held->span);
        pack_text(&ctf->packed, held->kernel_name);
        close_at_end(ctf, STREAM_HIP_API, &held->span);
    }
    held->function = NULL;
}

static bool hold_hip_call(struct ctf *ctf, const struct function *function,
                          const struct event *call)
{
    uint64_t tid = call->record.fields[FIELD_THREAD_ID];
    struct held_call *held = owning_map_obtain(&ctf->held_calls, tid, sizeof *held);
    if (!held)
        return false;
    release_call(ctf, held);
    const struct kernel *kernel = kernel_in_arguments(&ctf->functions, ctf->trace, function, call);
    held->function = function;
    held->span = span_of(ctf, call);
    held->kernel_name = kernel ? kernel->name : "";
    held->kernel_count = 0;
    held->arguments.bytes.count = 0;
    pack_arguments(&held->arguments, function, call);
    return true;
}

static bool add_call(struct ctf *ctf, const struct event *call)
{
    const struct function *function = function_of(&ctf->functions, call);
    if (!function)
        return false;
    if (!function->begin)
        ctf->unknown_calls++;
    else if (call->group == GROUP_HIP)
        return hold_hip_call(ctf, function, call);
    else
        add_hsa_call(ctf, function, call);
    return true;
}

// The other streams

static void add_work(struct ctf *ctf, const struct event *event)
{
    struct span span = span_of(ctf, event);
    struct held_call *held = map_get(&ctf->held_calls, span.tid);
    bool has_call = held && held->function && held->span.correlation_id == span.correlation_id;
    if (has_call && event->group == GROUP_KERNEL) // a graph's launch has no one kernel
        held->kernel_name = held->kernel_count++ ? "" : event->kernel->name;

    bool is_hip = has_call || ctf->trace->uses_hip || event->record.stream_id;
    open_with_context(ctf, is_hip ? ctf->hip_op_begin : ctf->hsa_op_begin, &span);
    if (is_hip)
        pack_text(&ctf->packed, event->group == GROUP_KERNEL ? event->name : "");
    close_at_start(ctf, STREAM_API_OPS, &span);
    if (span.finished) {
        open_with_context(ctf, is_hip ? ctf->hip_op_end : ctf->hsa_op_end, &span);
        close_at_end(ctf, STREAM_API_OPS, &span);
    }
}

static void open_marker(struct ctf *ctf, const struct span *span, uint64_t id, const char *text)
{
    open_event(ctf, ctf->roctx);
    pack_number(&ctf->packed, span->tid);
    pack_number(&ctf->packed, id);
    pack_text(&ctf->packed, text);
}

// A range's record stands for two calls: the one that began it and the one that ended it.
static void add_marker(struct ctf *ctf, const struct event *event)
{
    const struct call_values *call = &event->record.call;
    uint64_t operation = event->record.fields[FIELD_OPERATION];
    bool may_be_range = event->kind == ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API;
    bool is_pushed =
        may_be_range && operation == ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxThreadRangeA;
    bool is_started =
        may_be_range && operation == ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxProcessRangeA;
    uint64_t id = is_started && call->signature && call->signature->result.type
                      ? call_integer(call, &call->signature->result)
                      : 0;
    struct span span = span_of(ctf, event);
    open_marker(ctf, &span, id, event->record.text ? event->name : "");
    close_at_start(ctf, STREAM_ROCTX, &span);
    if ((is_pushed || is_started) && span.finished) {
        open_marker(ctf, &span, id, "");
        close_at_end(ctf, STREAM_ROCTX, &span);
    }
}

static uint64_t nearest_count(double value)
{
    return !(value > 0) ? 0 : value >= (double)UINT64_MAX ? UINT64_MAX : (uint64_t)round(value);
}

static void pack_properties(struct packed_event *packed, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    const uint64_t properties[] = {
        event_grid_size(event),
        event_workgroup_size(event),
        round_up(fields[FIELD_GROUP_SEGMENT_SIZE], LDS_GRANULE),
        fields[FIELD_PRIVATE_SEGMENT_SIZE],
        event->kernel->vgpr_count,
        event->kernel->accum_vgpr_count,
        event->kernel->sgpr_count,
        note_number(event->agent->note, "wave_front_size"),
        0, // the completion signal is not recorded
    };
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        pack_number(packed, properties[i]);
}

static void add_counted(struct ctf *ctf, const struct event *event)
{
    struct packed_event *packed = &ctf->packed;
    struct span span = span_of(ctf, event);
    open_event(ctf, event->kernel->note ? ctf->counted_with_properties : ctf->counted);
    pack_number(packed, event->record.fields[FIELD_DISPATCH_ID]);
    pack_number(packed, span.agent);
    pack_number(packed, span.queue);
    pack_number(packed, 0); // the packet's index in its queue is not recorded
    pack_number(packed, ctf->trace->pid);
    pack_number(packed, span.tid);
    pack_number(packed, event->record.fields[FIELD_KERNEL_ID]);
    pack_text(packed, event->name);
    pack_array(packed, event->sums->count);
    for (size_t i = 0; i < event->sums->count; i++)
        pack_text(packed, event->sums->items[i].counter->name);
    pack_array(packed, event->sums->count);
    for (size_t i = 0; i < event->sums->count; i++)
        pack_number(packed, nearest_count(event->sums->items[i].value));
    if (event->kernel->note)
        pack_properties(packed, event);
    close_at_start(ctf, STREAM_PROFILER, &span);
}

static void add_handles(struct ctf *ctf)
{
    const struct journal *journal = ctf->trace->journal;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "hsa_agent"))
            continue;
        const struct agent *agent = trace_agent(ctf->trace, note_number(note, "agent"));
        open_event(ctf, ctf->handle);
        pack_number(&ctf->packed, note_number(note, "handle"));
        pack_number(&ctf->packed, strcmp(agent->type, "GPU") ? HANDLE_TYPE_CPU : HANDLE_TYPE_GPU);
        close_event(ctf, (struct sort_key){STREAM_HSA_HANDLES, 0, ++ctf->serial});
    }
}

// The exporter

static void *ctf_begin(const struct target *target)
{
    struct ctf *ctf = malloc(sizeof *ctf);
    if (ctf)
        *ctf = (struct ctf){.target = target,
                            .roctx = find_event_type("roctx", ""),
                            .handle = find_event_type("hsa_handle_type", ""),
                            .hsa_op_begin = find_event_type("hsa_op", "_begin"),
                            .hsa_op_end = find_event_type("hsa_op", "_end"),
                            .hip_op_begin = find_event_type("hip_op", "_begin"),
                            .hip_op_end = find_event_type("hip_op", "_end"),
                            .counted = find_event_type("profiler_record", ""),
                            .counted_with_properties =
                                find_event_type("profiler_record", "_with_kernel_properties"),
                            .events = {.outputs = target->outputs,
                                       .budget = SORT_BUDGET,
                                       .progress = target->progress,
                                       .product = "CTF"}};
    return ctf;
}

static bool ctf_begin_process(void *state, struct trace *trace)
{
    struct ctf *ctf = state;
    ctf->trace = trace;
    ctf->has_events = false;
    // Ranks have launchers of their own, which would race for the one name.
    ctf->may_go_unprefixed =
        !ctf->target->is_merged && trace->identity.index == 0 && trace->identity.rank < 0;
    return functions_load_kernels(&ctf->functions, trace->journal);
}

static bool ctf_write(void *state, const struct event *event)
{
    struct ctf *ctf = state;
    if (!ctf->has_events)
        add_handles(ctf);
    ctf->has_events = true;
    if (event->group == GROUP_MARKER)
        add_marker(ctf, event);
    else if (event->group == GROUP_COUNTED)
        add_counted(ctf, event);
    else if (GROUP_BIT(event->group) & GROUPS_DEVICE)
        add_work(ctf, event);
    else if (!add_call(ctf, event))
        return false;
    return !ctf->packed.failed;
}

static bool ctf_end_process(void *state)
{
    struct ctf *ctf = state;
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&ctf->held_calls, &cursor));) {
        struct held_call *held = entry->value;
        release_call(ctf, held);
        array_free(&held->arguments.bytes);
        free(held);
    }
    map_free(&ctf->held_calls);
    functions_free(&ctf->functions);
    return !ctf->packed.failed;
}

static bool ctf_end(void *state)
{
    struct ctf *ctf = state;
    if (ctf->unknown_calls)
        log_warning("CTF leaves out %" PRIu64 " calls of functions that this release does not know",
                    ctf->unknown_calls);
    if (ctf->serial)
        ctf_write_directory(ctf->target, &ctf->events, ctf->may_go_unprefixed);
    array_free(&ctf->packed.bytes);
    free(ctf);
    return true;
}

const struct exporter ctf_exporter = {.groups = GROUP_BIT(GROUP_HSA) | GROUP_BIT(GROUP_HIP) |
                                                GROUP_BIT(GROUP_MARKER) | GROUPS_DEVICE |
                                                GROUP_BIT(GROUP_COUNTED),
                                      .begin = ctf_begin,
                                      .begin_process = ctf_begin_process,
                                      .write = ctf_write,
                                      .end_process = ctf_end_process,
                                      .end = ctf_end};
