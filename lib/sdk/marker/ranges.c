// Pairing the calls that open and close ranges.
#include "sdk/marker/ranges.h"

#include "base/map.h"
#include "sdk/core/call_entry.h"
#include "sdk/core/incidents.h"
#include "sdk/core/marker_text.h"

#include <errno.h>

static struct incident range_left_open =
    INCIDENT(RANGE_LEFT_OPEN, DROPPED, LOG_INFO,
             "marker ranges were open when their thread or process ended");

#define RANGE_INDEX(name) \
    (FIRST_OF_MARKER_CORE_RANGE_API + ROCPROFILER_MARKER_CORE_RANGE_API_ID_##name)

// These are reused, with their arrays, and never freed.
struct range {
    struct node link; // to the range that encloses it, or to the next spare one
    int depth;
    struct call interval;
    listener_states states;
    rocprofiler_callback_tracing_marker_api_data_t payload;
    ARRAY_OF(char) message; // the program's may be gone when the range closes

    // For the thread that finishes a tool.
    struct node link_in_all;
    _Atomic uint64_t open_id;                   // 0 while it is spare
    const struct listeners *_Atomic retirement; // of that id
    _Atomic uint64_t counted_id;                // the last that was counted as left open
};

static roctxCoreApiTable_t next;
static pthread_key_t exit_key;
static struct stack free_ranges, all_ranges;
static atomic_bool is_exiting;
static __thread struct node *spare, *innermost;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map started;           // by range id, under the lock
static _Atomic size_t started_count; // changed under the lock

static void count_as_left_open(struct range *range, uint64_t id)
{
    incident_count(&range_left_open, atomic_exchange(&range->counted_id, id) != id);
}

static void thread_leave(void *unused)
{
    (void)unused;
    struct thread *thread = innermost ? thread_current() : NULL;
    for (struct node *node = innermost; node; node = node->next) {
        struct range *range = (struct range *)node;
        count_as_left_open(range, atomic_exchange(&range->open_id, 0));
        if (thread)
            correlation_release(thread, &range->interval.event.correlation);
    }
    if (thread)
        interval_set_innermost_range(thread, 0);
    stack_push_list(&free_ranges, innermost);
    stack_push_list(&free_ranges, spare);
    spare = innermost = NULL;
}

static struct range *range_create(void)
{
    struct range *range = calloc(1, sizeof *range);
    if (!range)
        return NULL;
    range->payload.size = sizeof range->payload;
    range->interval.event.payload = &range->payload;
    stack_push(&all_ranges, &range->link_in_all);
    return range;
}

// Makes the first spare range fit for use, with room for so many states and characters.
static __attribute__((cold)) bool prepare_spare(size_t state_count, size_t message_size)
{
    int saved_errno = errno;
    if (!spare) {
        pthread_setspecific(exit_key, &exit_key);
        spare = stack_take_all(&free_ranges);
    }
    if (!spare)
        spare = (struct node *)range_create();
    struct range *range = (struct range *)spare;
    bool is_ready = range && array_reserve(&range->states, state_count) &&
                    array_reserve(&range->message, message_size);
    if (range)
        range->interval.event.states = range->states.items;
    errno = saved_errno;
    incident_count(&out_of_memory, !is_ready);
    return is_ready;
}

// The arguments of all three operations with a message are alike.
static inline void begin(struct call *interval, const struct listeners *listeners,
                         rocprofiler_callback_tracing_marker_api_data_t *payload,
                         const char *message)
{
    payload->args.roctxMarkA.message = message;
    interval->event.listeners = listeners;
    interval_begin(this_thread, interval, message);
}

// Returns NULL if nobody listens.
static inline __attribute__((always_inline)) struct range *
range_open(unsigned index, const char *message, rocprofiler_marker_api_retval_t result)
{
    const struct listeners *listeners = listeners_of(index) ? call_listeners(index) : NULL;
    if (!listeners)
        return NULL;
    size_t kept_size = 0;
    if (message && listeners->has_callback)
        kept_size = strlen(message = marker_text_readable(message)) + 1;
    struct range *range = (struct range *)spare;
    if ((!range || range->states.capacity < listeners->count ||
         range->message.capacity < kept_size) &&
        !prepare_spare(listeners->count, kept_size))
        return NULL;
    range = (struct range *)spare;
    spare = spare->next;
    if (kept_size)
        message = memcpy(range->message.items, message, kept_size);
    range->payload.retval = result;
    begin(&range->interval, listeners, &range->payload, message);
    // Both pair with the loads in ranges_tool_closed.
    const struct correlation *issued = &range->interval.event.correlation;
    atomic_store_explicit(&range->retirement, issued->retirement, memory_order_release);
    atomic_store_explicit(&range->open_id, issued->id, memory_order_release);
    return range;
}

static void note_last_id(const struct event *event)
{
    for (uint32_t i = 0; event->fork_count == fork_count && i < event->listeners->count; i++) {
        struct call_entry *entry = event->listeners->items[i].storage
                                       ? (struct call_entry *)event->states[i].note.entry
                                       : NULL;
        if (entry)
            entry->annex.last_correlation_id = correlation_last_id();
    }
}

// A range that another thread opened goes back to all threads, or this one would hoard them.
static inline void range_close(struct range *range)
{
    struct thread *thread = thread_current();
    atomic_store_explicit(&range->open_id, 0, memory_order_relaxed);
    if (range->interval.event.listeners->has_storage)
        note_last_id(&range->interval.event);
    if (thread)
        interval_end(thread, &range->interval);
    if (thread && thread->id == range->interval.event.thread_id) {
        range->link.next = spare;
        spare = &range->link;
    } else {
        stack_push(&free_ranges, &range->link);
    }
}

// The functions that take the table's slots only look whether there is anything to do, and so need
// no frame. Each has one of these to do it.
#define TRACED static __attribute__((noinline))

static inline __attribute__((always_inline)) void
report_mark(const struct listeners *listeners, struct listener_state *states, const char *message)
{
    rocprofiler_callback_tracing_marker_api_data_t payload;
    struct call interval;
    payload.size = sizeof payload;
    payload.retval.int64_t_retval = 0;
    interval.event.states = states;
    interval.event.payload = &payload;
    interval.event.stream_id = 0;
    begin(&interval, listeners, &payload,
          listeners->has_callback && message ? marker_text_readable(message) : message);
    interval_end(this_thread, &interval);
}

// Apart, since an array of variable length makes a frame costly.
static __attribute__((noinline)) void report_mark_to_several(const struct listeners *listeners,
                                                             const char *message)
{
    struct listener_state states[listeners->count];
    report_mark(listeners, states, message);
}

TRACED void trace_mark(const char *message)
{
    const struct listeners *listeners = call_listeners(RANGE_INDEX(roctxMarkA));
    struct listener_state state;
    if (listeners && __builtin_expect(listeners->count == 1, 1))
        report_mark(listeners, &state, message);
    else if (listeners)
        report_mark_to_several(listeners, message);
    next.roctxMarkA_fn(message);
}

static void mark(const char *message)
{
    if (listeners_of(RANGE_INDEX(roctxMarkA)))
        trace_mark(message);
    else
        next.roctxMarkA_fn(message);
}

static void set_innermost(struct node *node)
{
    innermost = node;
    if (this_thread)
        interval_set_innermost_range(
            this_thread, node ? ((struct range *)node)->interval.event.correlation.id : 0);
}

TRACED int trace_push(const char *message)
{
    int depth = next.roctxRangePushA_fn(message);
    struct range *range = range_open(RANGE_INDEX(roctxThreadRangeA), message,
                                     (rocprofiler_marker_api_retval_t){.int32_t_retval = depth});
    if (range) {
        range->depth = depth;
        range->link.next = innermost;
        set_innermost(&range->link);
    }
    return depth;
}

static int push(const char *message)
{
    return listeners_of(RANGE_INDEX(roctxThreadRangeA)) ? trace_push(message)
                                                        : next.roctxRangePushA_fn(message);
}

// Ranges that were pushed while nobody listened are not in the list, so depths are compared.
TRACED int trace_pop(void)
{
    int depth = next.roctxRangePop_fn();
    struct range *range = (struct range *)innermost;
    if (range && range->depth == depth) {
        set_innermost(range->link.next);
        range_close(range);
    }
    return depth;
}

static int pop(void)
{
    return innermost ? trace_pop() : next.roctxRangePop_fn();
}

TRACED roctx_range_id_t trace_start(const char *message)
{
    roctx_range_id_t id = next.roctxRangeStartA_fn(message);
    struct range *range =
        range_open(RANGE_INDEX(roctxProcessRangeA), message,
                   (rocprofiler_marker_api_retval_t){.roctx_range_id_t_retval = id});
    if (range) {
        pthread_mutex_lock(&lock);
        bool is_listed = map_put(&started, id, range);
        started_count = started.count;
        pthread_mutex_unlock(&lock);
        incident_count(&out_of_memory, !is_listed);
    }
    return id;
}

static roctx_range_id_t start(const char *message)
{
    return listeners_of(RANGE_INDEX(roctxProcessRangeA)) ? trace_start(message)
                                                         : next.roctxRangeStartA_fn(message);
}

TRACED void trace_stop(roctx_range_id_t id)
{
    next.roctxRangeStop_fn(id);
    pthread_mutex_lock(&lock);
    struct range *range = map_remove(&started, id);
    started_count = started.count;
    pthread_mutex_unlock(&lock);
    if (range)
        range_close(range);
}

static void stop(roctx_range_id_t id)
{
    if (started_count)
        trace_stop(id);
    else
        next.roctxRangeStop_fn(id);
}

struct thread_id_call {
    roctx_thread_id_t *tid;
    rocprofiler_callback_tracing_marker_api_data_t *payload;
    int result;
};

static void forward_get_thread_id(void *held)
{
    struct thread_id_call *call = held;
    call->result = call->payload->retval.int32_t_retval = next.roctxGetThreadId_fn(call->tid);
}

TRACED int trace_get_thread_id(roctx_thread_id_t *tid)
{
    const struct listeners *listeners = call_listeners(RANGE_INDEX(roctxGetThreadId));
    if (!listeners)
        return next.roctxGetThreadId_fn(tid);
    rocprofiler_callback_tracing_marker_api_data_t payload = {.size = sizeof payload,
                                                              .args.roctxGetThreadId.tid = tid};
    struct thread_id_call call = {.tid = tid, .payload = &payload};
    listeners->steps.surround(listeners, forward_get_thread_id, &call, &payload, 0, NULL);
    return call.result;
}

static int get_thread_id(roctx_thread_id_t *tid)
{
    return listeners_of(RANGE_INDEX(roctxGetThreadId)) ? trace_get_thread_id(tid)
                                                       : next.roctxGetThreadId_fn(tid);
}

void ranges_attach(roctxCoreApiTable_t *table)
{
    if (table->size < sizeof *table || pthread_key_create(&exit_key, thread_leave))
        return;
    next = *table;
    // Another thread may be calling through the table, and must find `next` filled.
    atomic_thread_fence(memory_order_release);
    table->roctxMarkA_fn = mark;
    table->roctxRangePushA_fn = push;
    table->roctxRangePop_fn = pop;
    table->roctxRangeStartA_fn = start;
    table->roctxRangeStop_fn = stop;
    table->roctxGetThreadId_fn = get_thread_id;
}

void ranges_exiting(void)
{
    is_exiting = true;
}

// Their threads may still close them, but that no longer reaches this tool.
void ranges_tool_closed(struct tool *tool)
{
    for (struct node *node = all_ranges.top; node; node = node->next) {
        struct range *range = CONTAINER_OF(node, struct range, link_in_all);
        uint64_t id = range->open_id;
        const struct listeners *retirement = range->retirement;
        if (!id || range->open_id != id)
            continue;
        if (is_exiting)
            count_as_left_open(range, id);
        if (retirement && thread_current())
            correlation_retire_for(this_thread, tool, id, retirement);
    }
}

// Ranges that were open at the fork are the parent's.
void ranges_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    fork_set_aside(&started, sizeof started);
    started = (struct map){0};
    started_count = 0;
    set_innermost(NULL);
    for (struct node *node = all_ranges.top; node; node = node->next)
        CONTAINER_OF(node, struct range, link_in_all)->open_id = 0;
}
