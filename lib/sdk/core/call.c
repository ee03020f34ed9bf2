// The warm path of a traced call.
#include "sdk/core/call.h"

#include "base/clock.h"
#include "sdk/core/call_entry.h"
#include "sdk/core/extended.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"

const struct listeners *call_listeners_slowly(unsigned index)
{
    // A tool that is being started may be waiting for one of the HSA runtime's own threads.
    if (listeners_of(index) == &awaiting_tools &&
        !(domain_of_index(index)->runtime == RUNTIME_HSA && tools_are_starting()))
        tools_start();
    const struct listeners *listeners = listeners_of(index);
    // It is still awaiting them if this call comes from a tool that is being started.
    return listeners && listeners != &awaiting_tools && thread_current() ? listeners : NULL;
}

static __attribute__((noinline)) void write_slowly(struct thread *thread, const struct call *call,
                                                   uint32_t listener, uint64_t end)
{
    call_record record;
    call_record_fill(&record, call, listener, end);
    batching_write(thread, call->event.listeners->items[listener].batches, LANE_ORDINARY,
                   record.kind, &record, sizeof record);
}

// The record is made in place: a copy would read it back in wider pieces than it was stored in,
// which stalls the processor.
static inline __attribute__((always_inline)) void
write_record(struct thread *thread, const struct call *call, uint32_t listener, uint64_t end)
{
    const struct listeners *listeners = call->event.listeners;
    struct lane *lane = lane_if_claimed(thread, listeners->items[listener].lane_index);
    if (__builtin_expect(!lane || !lane_admits(lane, sizeof(call_record)), 0)) {
        write_slowly(thread, call, listener, end);
        return;
    }
    call_record *record = lane_next_record(lane);
    call_record_fill(record, call, listener, end);
    rocprofiler_ext_entry_t entry = {.length = sizeof entry + sizeof *record,
                                     .kind = listeners->buffer_kind,
                                     .category = ROCPROFILER_BUFFER_CATEGORY_TRACING};
    lane_advance(lane, record, entry, sizeof *record);
}

static inline void identify(struct thread *thread, struct call *call)
{
    correlation_issue_into(&call->event.correlation);
    call->event.ancestor = call_innermost_id(thread, call->outer);
    call->event.thread_id = thread->id;
}

static inline bool is_recorded(const struct listeners *listeners)
{
    return listeners->has_batches | listeners->has_storage | listeners->has_extended;
}

static __attribute__((noinline)) void begin_for_anyone(struct thread *thread, struct call *call,
                                                       const char *text)
{
    struct event *event = &call->event;
    const struct listeners *listeners = event->listeners;
    if (!listeners->count)
        return;
    identify(thread, call);
    event_take_pushed_ids(thread, event);
    event_ask_external_ids(thread, event, listeners->operation);
    if (listeners->has_callback)
        event_notify(thread, event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_ENTER);

    call->start = is_recorded(listeners) ? clock_now() : 0;
    event->fork_count = fork_count;
    for (uint32_t i = 0; listeners->has_storage && i < listeners->count; i++)
        if (listeners->items[i].storage)
            call_entry_begin(thread, call, i, text);
}

static void end_for_anyone(struct thread *thread, struct call *call)
{
    struct event *event = &call->event;
    const struct listeners *listeners = event->listeners;
    if (!listeners->count)
        return;
    uint64_t end = is_recorded(listeners) ? clock_now() : 0;
    for (uint32_t i = 0; listeners->has_storage && i < listeners->count; i++)
        call_entry_end(thread, call, i, end);
    // A buffer's callback may look up what the tracing callback has stored.
    if (listeners->has_callback)
        event_notify(thread, event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_EXIT);
    for (uint32_t i = 0; listeners->has_batches && i < listeners->count; i++)
        if (listeners->items[i].batches)
            write_record(thread, call, i, end);
    if (listeners->has_extended) {
        call_record record;
        call_record_fill(&record, call, 0, end);
        extended_write(thread, event, &record);
    }
    correlation_release(thread, &event->correlation);
}

// Most calls have one listener, which wants them in one way and is not asked for their external
// ids. What follows is the two functions above with all else left out.

static inline __attribute__((always_inline)) bool begin_for_one(struct thread *thread,
                                                                struct call *call, const char *text)
{
    const struct listeners *listeners = call->event.listeners;
    struct context *context = listeners->items[0].context;
    if (__builtin_expect(external_request_for(context, listeners->domain) != NULL, 0)) {
        begin_for_anyone(thread, call, text);
        return false;
    }
    identify(thread, call);
    call->event.states[0].external = external_pushed_id(thread, context);
    return true;
}

static void begin_for_callback(struct thread *thread, struct call *call, const char *text)
{
    struct event *event = &call->event;
    if (!begin_for_one(thread, call, text))
        return;
    event->states[0].user_data.value = 0;
    event_call_back(thread, event, 0, event->listeners->operation,
                    ROCPROFILER_CALLBACK_PHASE_ENTER);
    // It may have pushed an id.
    event->states[0].external = external_pushed_id(thread, event->listeners->items[0].context);
}

static void end_for_callback(struct thread *thread, struct call *call)
{
    struct event *event = &call->event;
    event_call_back(thread, event, 0, event->listeners->operation, ROCPROFILER_CALLBACK_PHASE_EXIT);
    correlation_release(thread, &event->correlation);
}

static void begin_for_batches(struct thread *thread, struct call *call, const char *text)
{
    if (begin_for_one(thread, call, text))
        call->start = clock_now();
}

static void end_for_batches(struct thread *thread, struct call *call)
{
    write_record(thread, call, 0, clock_now());
    correlation_release(thread, &call->event.correlation);
}

static void begin_for_storage(struct thread *thread, struct call *call, const char *text)
{
    if (!begin_for_one(thread, call, text))
        return;
    call->start = clock_now();
    call->event.fork_count = fork_count;
    call_entry_begin(thread, call, 0, text);
}

static void end_for_storage(struct thread *thread, struct call *call)
{
    call_entry_end(thread, call, 0, clock_now());
    correlation_release(thread, &call->event.correlation);
}

struct call_steps call_steps_for(const struct listeners *listeners)
{
    int ways = listeners->has_callback + listeners->has_batches + listeners->has_storage;
    if (listeners->count != 1 || ways != 1 || listeners->has_extended)
        return (struct call_steps){begin_for_anyone, end_for_anyone};
    if (listeners->has_callback)
        return (struct call_steps){begin_for_callback, end_for_callback};
    if (listeners->has_batches)
        return (struct call_steps){begin_for_batches, end_for_batches};
    return (struct call_steps){begin_for_storage, end_for_storage};
}

_Unwind_Reason_Code call_personality(int version, _Unwind_Action actions)
{
    (void)version;
    struct call *call = actions & _UA_CLEANUP_PHASE && this_thread ? this_thread->call : NULL;
    if (call && call->is_in_runtime)
        call_exit(call);
    else if (call) // a tool's callback has thrown
        this_thread->call = call->outer;
    return _URC_CONTINUE_UNWIND;
}

// The thread's range_id is whichever of these two it entered last.
static __thread struct {
    uint64_t range, region, region_since;
} innermost;

void interval_set_innermost_range(struct thread *thread, uint64_t id)
{
    innermost.range = id;
    thread->range_id = id > innermost.region_since ? id : innermost.region;
}

void interval_set_innermost_region(struct thread *thread, uint64_t id, uint64_t since)
{
    innermost.region = id;
    innermost.region_since = since;
    interval_set_innermost_range(thread, innermost.range);
}
