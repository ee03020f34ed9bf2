// Pairing the calls that open and close ranges.
#include "sdk/marker/ranges.h"

#include "base/map.h"
#include "sdk/core/call_entry.h"
#include "sdk/core/incidents.h"

#include <errno.h>

static struct incident range_left_open =
    INCIDENT(RANGE_LEFT_OPEN, DROPPED, LOG_INFO, "marker ranges were open when their thread ended");

#define RANGE_INDEX(name) \
    (FIRST_OF_MARKER_CORE_RANGE_API + ROCPROFILER_MARKER_CORE_RANGE_API_ID_##name)

// These are reused, with their arrays.
struct range {
    struct node link; // to the range that encloses it, or to the next spare one
    int depth;
    struct call interval;
    listener_states states;
    rocprofiler_callback_tracing_marker_api_data_t payload;
    ARRAY_OF(char) message; // the program's may be gone when the range closes
};

static roctxCoreApiTable_t next;
static pthread_key_t exit_key;
static struct stack free_ranges;
static __thread struct node *spare, *innermost;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map started;           // by range id, under the lock
static _Atomic size_t started_count; // changed under the lock

static void thread_leave(void *unused)
{
    (void)unused;
    size_t left_open = 0;
    struct thread *thread = innermost ? thread_current() : NULL;
    for (struct node *node = innermost; node; node = node->next) {
        left_open++;
        if (thread)
            correlation_release(thread, &((struct range *)node)->interval.event.correlation);
    }
    if (thread)
        interval_set_innermost_range(thread, 0);
    incident_count(&range_left_open, left_open);
    stack_push_list(&free_ranges, innermost);
    stack_push_list(&free_ranges, spare);
    spare = innermost = NULL;
}

// Makes the first spare range fit for use, with room for so many states and characters.
static __attribute__((cold)) bool prepare_spare(size_t state_count, size_t message_size)
{
    int saved_errno = errno;
    if (!spare) {
        pthread_setspecific(exit_key, &exit_key);
        spare = stack_take_all(&free_ranges);
    }
    if (!spare) {
        struct range *fresh = calloc(1, sizeof *fresh);
        spare = fresh ? &fresh->link : NULL;
    }
    struct range *range = (struct range *)spare;
    bool is_ready = range && array_reserve(&range->states, state_count) &&
                    array_reserve(&range->message, message_size);
    errno = saved_errno;
    incident_count(&out_of_memory, !is_ready);
    return is_ready;
}

// The arguments of all three operations with a message are alike.
static inline void begin(struct call *interval, const struct listeners *listeners,
                         struct listener_state *states,
                         rocprofiler_callback_tracing_marker_api_data_t *payload,
                         const char *message)
{
    payload->size = sizeof *payload;
    payload->args.roctxMarkA.message = message;
    interval->event.listeners = listeners;
    interval->event.states = states;
    interval->event.payload = payload;
    interval->event.stream_id = 0;
    interval_begin(this_thread, interval, message);
}

// Returns NULL if nobody listens.
static inline __attribute__((always_inline)) struct range *
range_open(unsigned index, const char *message, rocprofiler_marker_api_retval_t result)
{
    const struct listeners *listeners = listeners_of(index) ? call_listeners(index) : NULL;
    if (!listeners)
        return NULL;
    size_t kept_size = message && listeners->has_callback ? strlen(message) + 1 : 0;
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
    begin(&range->interval, listeners, range->states.items, &range->payload, message);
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

TRACED void trace_mark(const char *message)
{
    const struct listeners *listeners = call_listeners(RANGE_INDEX(roctxMarkA));
    if (listeners) {
        rocprofiler_callback_tracing_marker_api_data_t payload;
        struct listener_state states[listeners->count];
        struct call interval;
        payload.retval.int64_t_retval = 0;
        begin(&interval, listeners, states, &payload, message);
        interval_end(this_thread, &interval);
    }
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

// Ranges that were open at the fork are the parent's.
void ranges_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    started = (struct map){0};
    started_count = 0;
    set_innermost(NULL);
}
