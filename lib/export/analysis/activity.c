// Makes spans of the events that matter, and passes them through the window to the sweep.
#include "export/analysis/activity.h"

#include <string.h>
#include <sys/param.h>

static bool is_traced(const struct activity *activity, enum group group)
{
    return activity->traced & GROUP_BIT(group);
}

bool activity_open(struct activity *activity, const struct trace *trace, uint32_t kept_groups)
{
    *activity = (struct activity){.trace = trace, .latest_thread = NEVER, .graph_launch = NEVER};
    for (size_t i = 0; i < trace->journal->notes.count; i++) {
        const struct note *note = trace->journal->notes.items[i];
        if (note_is(note, "kind"))
            activity->traced |= kept_groups & GROUP_BIT(group_of_kind(note_number(note, "category"),
                                                                      note_number(note, "kind")));
        activity->is_disturbed |= note_is(note, "counting") || note_is(note, "thread_tracer");
        if (note_is(note, "switch") &&
            !array_append(&activity->sweep.switches, note_number(note, "time")))
            return false;
    }
    activity->follows_hip =
        trace->uses_hip && is_traced(activity, GROUP_HIP) && is_traced(activity, GROUP_KERNEL);
    activity->followed = GROUPS_CALLS | GROUPS_DEVICE | GROUPS_MEMORY;
    activity->followed &=
        ~(activity->follows_hip ? GROUP_BIT(GROUP_HSA) | GROUP_BIT(GROUP_ALLOCATION)
                                : GROUP_BIT(GROUP_HIP));
    return true;
}

// Gives the sweep the earliest spans.
static bool release(struct activity *activity, size_t count)
{
    if (!window_sort(&activity->window))
        return false;
    for (size_t i = 0; i < count; i++)
        sweep_add(&activity->sweep, &activity->window.spans.items[i]);
    window_drop(&activity->window, count);
    return !activity->sweep.out_of_memory;
}

static bool hold(struct activity *activity, const struct event *event, struct span span)
{
    struct window *window = &activity->window;
    uint64_t thread = event->record.fields[FIELD_THREAD_ID];
    if (thread != activity->latest_thread && window->thread_count < WINDOW_THREADS_MAX) {
        if (!map_put(&activity->threads, activity->latest_thread = thread, activity))
            return false;
        window->thread_count = activity->threads.count;
    }
    span.start = event->start;
    span.end = event->end;
    return (!window_has_batch(window) || window_sort(window)) &&
           (!window_is_full(window) || release(activity, window->spans.count / 2)) &&
           array_append(&window->spans, span);
}

// Returns NULL when memory runs out. It may move when another is added.
static struct subject *subject_of(struct activity *activity, const struct event *event,
                                  struct span *span)
{
    struct sweep *sweep = &activity->sweep;
    uintptr_t key = event->kernel ? (uintptr_t)event->kernel : (uintptr_t)event->name;
    uintptr_t number = (uintptr_t)map_get(&activity->subject_numbers, key);
    if (!number) {
        struct subject subject = {.name = event->kernel ? event->kernel->name : event->name,
                                  .role = role_of(event)};
        number = sweep->subjects.count + 1;
        if (!array_append(&sweep->subjects, subject) ||
            !map_put(&activity->subject_numbers, key, (void *)number))
            return NULL;
    }
    span->subject = number - 1;
    span->role = sweep->subjects.items[number - 1].role;
    return &sweep->subjects.items[number - 1];
}

static bool hold_work(struct activity *activity, const struct event *event, struct span span,
                      const struct agent *agent)
{
    const struct trace *trace = activity->trace;
    size_t index = agent->note ? (size_t)(agent - trace->agents.items) : trace->agents.count;
    span.lane = MIN(index, LANES_MAX - 1);
    struct gpu **gpu = &activity->sweep.gpus[span.lane];
    if (!*gpu && (*gpu = calloc(1, sizeof **gpu)))
        (*gpu)->agent = agent;
    return *gpu && hold(activity, event, span);
}

static bool add_kernel(struct activity *activity, const struct event *event)
{
    struct span span = {0};
    struct subject *subject = subject_of(activity, event, &span);
    if (!subject)
        return false;
    uint64_t scratch = event->record.fields[FIELD_PRIVATE_SEGMENT_SIZE];
    if (span.role == ROLE_KERNEL && scratch >= SCRATCH_MIN_BYTES) {
        span.role = ROLE_SCRATCH_KERNEL;
        subject->scratch_launches++;
        subject->scratch_time += event->end - event->start;
        subject->scratch_bytes = MAX(subject->scratch_bytes, scratch);
    }
    span.is_in_graph = event->record.fields[FIELD_CORRELATION_ID] == activity->graph_launch;
    subject->tiny_launches += span.role != ROLE_RUNTIME_KERNEL && !span.is_in_graph &&
                              event->end - event->start <= TINY_KERNEL_MAX_NS;
    return hold_work(activity, event, span, event->agent);
}

static bool is_gpu(const struct agent *agent)
{
    return !strcmp(agent->type, "GPU");
}

static bool add_copy(struct activity *activity, const struct event *event)
{
    const struct agent *gpu = is_gpu(event->agent) ? event->agent : event->source_agent;
    uint64_t bytes = event->record.fields[FIELD_BYTES];
    if (!is_gpu(gpu))
        return true;
    if (!activity->follows_hip && bytes <= SMALL_COPY_MAX_BYTES) {
        activity->small_copy_bytes += bytes;
        if (!hold(activity, event, (struct span){.role = ROLE_SMALL_COPY}))
            return false;
    }
    enum role role = bytes <= SMALL_COPY_MAX_BYTES ? ROLE_SMALL_TRANSFER : ROLE_TRANSFER;
    return hold_work(activity, event, (struct span){.role = role}, gpu);
}

// UINT64_MAX if it has no one argument for that.
static uint64_t size_of_copy(struct subject *subject, const struct call_values *call)
{
    static const char *const names[] = {"sizeBytes", "ByteCount", "count"};
    if (call->signature && call->signature != subject->signature) {
        subject->signature = call->signature;
        subject->size.type = NULL;
        for (size_t i = 0; i < COUNT_OF(names) && !subject->size.type; i++)
            if (!signature_find_field(call->signature, names[i], &subject->size))
                subject->size.type = NULL;
    }
    return call->signature && subject->size.type ? call_integer(call, &subject->size) : UINT64_MAX;
}

static bool add_call(struct activity *activity, const struct event *event)
{
    struct span span = {0};
    struct subject *subject = subject_of(activity, event, &span);
    if (!subject)
        return false;
    if (span.role == ROLE_GRAPH_LAUNCH) {
        activity->graph_launch = event->record.fields[FIELD_CORRELATION_ID];
        span.role = ROLE_CALL;
    }
    // Short calls are most of a trace, and only the launch that follows a wait is ever at stake.
    bool is_minor =
        span.role == ROLE_CALL || (span.role == ROLE_LAUNCH && !activity->awaits_launch);
    if (span.role == ROLE_LAUNCH || span.role == ROLE_DEVICE_WAIT)
        activity->awaits_launch = span.role == ROLE_DEVICE_WAIT;
    if (span.role < ROLE_CALL || (is_minor && event->end - event->start < STALL_MIN_NS))
        return true;
    uint64_t bytes =
        span.role == ROLE_COPY ? size_of_copy(subject, &event->record.call) : UINT64_MAX;
    if (bytes <= SMALL_COPY_MAX_BYTES) {
        span.role = ROLE_SMALL_COPY;
        activity->small_copy_bytes += bytes;
    }
    return hold(activity, event, span);
}

bool activity_add(struct activity *activity, const struct event *event)
{
    if (!(activity->followed & GROUP_BIT(event->group)) || !event->record.finished)
        return true;
    switch (event->group) {
    case GROUP_KERNEL:
        return add_kernel(activity, event);
    case GROUP_COPY:
        return add_copy(activity, event);
    case GROUP_SCRATCH:
        if (event->record.fields[FIELD_OPERATION] == ROCPROFILER_SCRATCH_MEMORY_ALLOC) {
            activity->scratch_allocations++;
            activity->scratch_allocation_time += event->end - event->start;
        }
        return true;
    default:
        return add_call(activity, event);
    }
}

bool activity_end(struct activity *activity)
{
    bool ok = release(activity, activity->window.spans.count);
    sweep_end(&activity->sweep);
    window_free(&activity->window);
    return ok && !activity->sweep.out_of_memory;
}

void activity_close(struct activity *activity)
{
    sweep_free(&activity->sweep);
    window_free(&activity->window);
    map_free(&activity->subject_numbers);
    map_free(&activity->threads);
}
