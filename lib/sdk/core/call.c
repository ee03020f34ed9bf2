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

static inline bool is_recorded(const struct listeners *listeners)
{
    return listeners->has_batches | listeners->has_storage | listeners->has_extended;
}

static inline __attribute__((always_inline)) void begin(struct thread *thread, struct call *call,
                                                        const char *text)
{
    struct event *event = &call->event;
    const struct listeners *listeners = event->listeners;
    event->correlation = correlation_issue();
    event->ancestor = call_innermost_id(thread, call->outer);
    event->thread_id = thread->id;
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

static inline __attribute__((always_inline)) void end(struct thread *thread, struct call *call)
{
    struct event *event = &call->event;
    const struct listeners *listeners = event->listeners;
    call_record record;
    call_record_fill(&record, call, 0, is_recorded(listeners) ? clock_now() : 0);
    for (uint32_t i = 0; listeners->has_storage && i < listeners->count; i++)
        call_entry_end(thread, call, i, record.end_timestamp);
    // A buffer's callback may look up what the tracing callback has stored.
    if (listeners->has_callback)
        event_notify(thread, event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_EXIT);
    if (listeners->has_batches)
        event_write(thread, event, LANE_ORDINARY, &record, sizeof record);
    if (listeners->has_extended)
        extended_write(thread, event, &record);
    correlation_release(thread, &event->correlation);
}

void call_enter(struct call *call, const struct listeners *listeners, struct listener_state *states,
                void *payload, uint64_t stream_id, const char *text)
{
    struct thread *thread = this_thread;
    call->event.listeners = listeners;
    call->event.states = states;
    call->event.payload = payload;
    call->event.stream_id = stream_id;
    call->event.correlation.id = 0;
    call->outer = thread->call;
    call->is_in_runtime = false;
    thread->call = call;
    if (listeners->count)
        begin(thread, call, text);
    call->is_in_runtime = true;
}

void call_exit(struct call *call)
{
    struct thread *thread = this_thread;
    const struct listeners *listeners = call->event.listeners;
    if (__builtin_expect(!call->is_in_runtime, 0)) // call_personality has ended it
        return;
    call->is_in_runtime = false;
    if (listeners->count)
        end(thread, call);
    thread->call = call->outer;
    if (listeners->settles)
        sources_settle();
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

void interval_begin(struct thread *thread, struct call *interval, const char *text)
{
    interval->outer = thread->call;
    begin(thread, interval, text);
}

void interval_end(struct thread *thread, struct call *interval)
{
    end(thread, interval);
}
