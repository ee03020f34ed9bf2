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
    if (listeners_of(index) == &listeners_pending && listeners_are_awaiting_tools() &&
        !(domain_of_index(index)->runtime == RUNTIME_HSA && tools_are_starting()))
        tools_start();
    const struct listeners *listeners = listeners_resolve(index);
    return listeners && thread_current() ? listeners : NULL;
}

#define INLINE static inline __attribute__((always_inline))

static __attribute__((noinline, cold)) void
write_slowly(struct thread *thread, const struct call *call, uint32_t listener, uint64_t end)
{
    const struct listeners *listeners = call->event.listeners;
    call_record record;
    call_record_fill(&record, call, listeners, listener, end);
    batching_write(thread, listeners->items[listener].batches, LANE_ORDINARY, record.kind, &record,
                   sizeof record);
}

// The record is made in place: a copy would read it back in wider pieces than it was stored in,
// which stalls the processor.
INLINE void write_record(struct thread *thread, const struct call *call,
                         const struct listeners *listeners, uint32_t listener, uint64_t end)
{
    struct lane *lane = lane_if_claimed(thread, listeners->items[listener].lane_index);
    if (!lane || !lane_admits(lane, sizeof(call_record))) {
        write_slowly(thread, call, listener, end);
        return;
    }
    call_record *record = lane_next_record(lane);
    call_record_fill(record, call, listeners, listener, end);
    rocprofiler_ext_entry_t entry = {.length = sizeof entry + sizeof *record,
                                     .kind = listeners->buffer_kind,
                                     .category = ROCPROFILER_BUFFER_CATEGORY_TRACING};
    lane_advance(lane, record, entry, sizeof *record);
}

INLINE void identify(struct thread *thread, struct call *call)
{
    call->event.ancestor = call_innermost_id(thread, call->outer);
    call->event.thread_id = thread->id;
    correlation_issue_into(&call->event.correlation);
}

static inline bool is_recorded(const struct listeners *listeners)
{
    return listeners->has_batches | listeners->has_storage | listeners->has_extended;
}

static void begin_for_anyone(struct thread *thread, struct call *call,
                             const struct listeners *listeners, const char *text)
{
    struct event *event = &call->event;
    if (!listeners->count) {
        event->correlation.id = 0;
        return;
    }
    identify(thread, call);
    event_take_pushed_ids(thread, event);
    if (listeners->has_request)
        event_ask_external_ids(thread, event, listeners->operation);
    if (listeners->has_callback)
        event_notify(thread, event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_ENTER);

    call->start = is_recorded(listeners) ? clock_now() : 0;
    event->fork_count = fork_count;
    for (uint32_t i = 0; listeners->has_storage && i < listeners->count; i++)
        if (listeners->items[i].storage)
            call_entry_begin(thread, call, listeners, i, text);
}

static void end_for_anyone(struct thread *thread, struct call *call,
                           const struct listeners *listeners)
{
    struct event *event = &call->event;
    if (!listeners->count)
        return;
    uint64_t end = is_recorded(listeners) ? clock_now() : 0;
    for (uint32_t i = 0; listeners->has_storage && i < listeners->count; i++)
        call_entry_end(thread, call, listeners, i, end);
    // A buffer's callback may look up what the tracing callback has stored.
    if (listeners->has_callback)
        event_notify(thread, event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_EXIT);
    for (uint32_t i = 0; listeners->has_batches && i < listeners->count; i++)
        if (listeners->items[i].batches)
            write_record(thread, call, listeners, i, end);
    if (listeners->has_extended) {
        call_record record;
        call_record_fill(&record, call, listeners, 0, end);
        extended_write(thread, event, &record);
    }
    correlation_release(thread, &event->correlation);
}

// Most calls have one listener, which wants them in one way and is not asked for their external
// ids. What follows is the two functions above with all else left out.

INLINE void begin_for_one(struct thread *thread, struct call *call,
                          const struct listeners *listeners)
{
    call->event.states[0].external = external_pushed_id(thread, listeners->items[0].context);
    identify(thread, call);
}

INLINE void begin_for_callback(struct thread *thread, struct call *call,
                               const struct listeners *listeners, const char *text)
{
    (void)text;
    struct event *event = &call->event;
    struct listener_state *state = event->states;
    state->user_data.value = 0;
    begin_for_one(thread, call, listeners);
    event_call_back(thread, event, listeners, 0, listeners->operation,
                    ROCPROFILER_CALLBACK_PHASE_ENTER);
    // It may have pushed an id.
    state->external = external_pushed_id(thread, listeners->items[0].context);
}

INLINE void end_for_callback(struct thread *thread, struct call *call,
                             const struct listeners *listeners)
{
    struct event *event = &call->event;
    event_call_back(thread, event, listeners, 0, listeners->operation,
                    ROCPROFILER_CALLBACK_PHASE_EXIT);
    correlation_release(thread, &event->correlation);
}

INLINE void begin_for_batches(struct thread *thread, struct call *call,
                              const struct listeners *listeners, const char *text)
{
    (void)text;
    begin_for_one(thread, call, listeners);
    call->start = clock_now();
}

INLINE void end_for_batches(struct thread *thread, struct call *call,
                            const struct listeners *listeners)
{
    write_record(thread, call, listeners, 0, clock_now());
    correlation_release(thread, &call->event.correlation);
}

INLINE void begin_for_storage(struct thread *thread, struct call *call,
                              const struct listeners *listeners, const char *text)
{
    begin_for_one(thread, call, listeners);
    call->event.fork_count = fork_count;
    call->start = clock_now();
    call_entry_begin(thread, call, listeners, 0, text);
}

INLINE void end_for_storage(struct thread *thread, struct call *call,
                            const struct listeners *listeners)
{
    call_entry_end(thread, call, listeners, 0, clock_now());
    correlation_release(thread, &call->event.correlation);
}

INLINE void leave(struct call *call, const struct listeners *listeners,
                  __typeof__(end_for_anyone) *end)
{
    struct thread *thread = this_thread;
    call->is_in_runtime = false;
    end(thread, call, listeners);
    thread->call = call->outer;
    if (__builtin_expect(listeners->settles, 0))
        sources_settle();
}

// Defines surround_for_`whom`, in which the compiler joins the two halves.
#define DEFINE_SURROUND(whom, listener_count)                                                   \
    static void surround_for_##whom(const struct listeners *listeners, call_forwarder *forward, \
                                    void *held, void *payload, uint64_t stream_id,              \
                                    const char *text)                                           \
    {                                                                                           \
        __asm__(".cfi_personality 0x1b, call_personality"); /* pcrel | sdata4 */                \
        struct thread *thread = this_thread;                                                    \
        struct listener_state states[listener_count];                                           \
        struct call call;                                                                       \
        call.event.listeners = listeners;                                                       \
        call.event.states = states;                                                             \
        call.event.payload = payload;                                                           \
        call.event.stream_id = stream_id;                                                       \
        call.outer = thread->call;                                                              \
        call.is_surrounded = true;                                                              \
        call.is_in_runtime = false;                                                             \
        thread->call = &call;                                                                   \
        begin_for_##whom(thread, &call, listeners, text);                                       \
        call.is_in_runtime = true;                                                              \
        forward(held);                                                                          \
        if (__builtin_expect(call.is_in_runtime, 1)) /* or call_personality has ended it */     \
            leave(&call, listeners, end_for_##whom);                                            \
    }

DEFINE_SURROUND(anyone, listeners->count + 1) // a call may be only watched
DEFINE_SURROUND(callback, 1)
DEFINE_SURROUND(batches, 1)
DEFINE_SURROUND(storage, 1)

static void begin_interval_for_callback(struct thread *thread, struct call *call,
                                        const struct listeners *listeners, const char *text)
{
    CATCH_TOOLS_EXCEPTIONS();
    begin_for_callback(thread, call, listeners, text);
}

static void end_interval_for_callback(struct thread *thread, struct call *call,
                                      const struct listeners *listeners)
{
    CATCH_TOOLS_EXCEPTIONS();
    end_for_callback(thread, call, listeners);
}

struct call_steps call_steps_for(const struct listeners *listeners)
{
    int ways = listeners->has_callback + listeners->has_batches + listeners->has_storage;
    if (listeners->count != 1 || ways != 1 || listeners->has_extended || listeners->has_request)
        return (struct call_steps){surround_for_anyone, begin_for_anyone, end_for_anyone};
    if (listeners->has_callback)
        return (struct call_steps){surround_for_callback, begin_interval_for_callback,
                                   end_interval_for_callback};
    if (listeners->has_batches)
        return (struct call_steps){surround_for_batches, begin_for_batches, end_for_batches};
    return (struct call_steps){surround_for_storage, begin_for_storage, end_for_storage};
}

// The call whose frame the unwinder is at. It passes over the frames twice, from the innermost: to
// search for a handler, which ends no call, and then to clean up.
static struct call *call_being_unwound(struct thread *thread, _Unwind_Action actions)
{
    unsigned passed = actions & _UA_SEARCH_PHASE ? thread->calls_searched : 0;
    thread->calls_searched = actions & _UA_SEARCH_PHASE ? passed + 1 : 0;
    struct call *call = thread->call;
    while (call && (!call->is_surrounded || passed--))
        call = call->outer;
    return call;
}

_Unwind_Reason_Code call_personality(int version, _Unwind_Action actions,
                                     _Unwind_Exception_Class maker,
                                     struct _Unwind_Exception *exception)
{
    struct call *call = this_thread ? call_being_unwound(this_thread, actions) : NULL;
    if (!call)
        return _URC_CONTINUE_UNWIND;
    bool is_tools = !call->is_in_runtime && this_thread->inside_tool;
    if (is_tools && actions & (_UA_SEARCH_PHASE | _UA_HANDLER_FRAME))
        return tool_personality(version, actions, maker, exception);
    if (actions & _UA_CLEANUP_PHASE && call->is_in_runtime) {
        leave(call, call->event.listeners, call->event.listeners->steps.end);
    } else if (actions & _UA_CLEANUP_PHASE) { // the thread is ending inside a callback
        this_thread->call = call->outer;
        this_thread->inside_tool = NULL;
    }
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
