// The pools of pending operations.
#include "sdk/hsa/pending.h"

#include "sdk/core/incidents.h"

enum {
    MOST_EVENTS = 256 // of the process's 4,095; the signals of further copies in flight are polled
};

static _Atomic size_t events_taken;
static struct stack free_lists[PENDING_KINDS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY_OF(struct pending *) all; // under the lock

static pthread_mutex_t shared_lock = PTHREAD_MUTEX_INITIALIZER;
static struct node *shared_spare[PENDING_KINDS]; // under that lock

static struct pending *create(enum pending_kind kind)
{
    struct pending *pending = aligned_alloc(_Alignof(struct pending), sizeof *pending);
    if (!pending)
        return NULL;
    memset(pending, 0, sizeof *pending);
    pending->kind = kind;
    pthread_mutex_lock(&lock);
    bool is_listed = array_append(&all, pending);
    pthread_mutex_unlock(&lock);
    if (is_listed)
        return pending;
    free(pending);
    return NULL;
}

static bool arm_signal(struct pending *pending)
{
    if (pending->signal.handle) {
        HSA(hsa_signal_silent_store_relaxed)(pending->signal, 1);
        return true;
    }
    bool is_polled = pending->kind == PENDING_DISPATCH || events_taken++ >= MOST_EVENTS;
    uint64_t attributes = is_polled ? HSA_AMD_SIGNAL_AMD_GPU_ONLY : 0;
    return HSA(hsa_amd_signal_create)(1, 0, NULL, attributes, &pending->signal) ==
           HSA_STATUS_SUCCESS;
}

static bool make_states(struct pending *pending, uint32_t count)
{
    if (count > 1 && !array_reserve(&pending->states, count))
        return false;
    pending->event.states = count > 1 ? pending->states.items : &pending->only_state;
    return true;
}

struct pending *pending_take(enum pending_kind kind, struct node **spare,
                             const struct listeners *listeners)
{
    struct pending *pending = (struct pending *)stack_take_one(&free_lists[kind], spare);
    if (!pending && !(pending = create(kind))) {
        incident_count(&out_of_memory, 1);
        return NULL;
    }
    atomic_store_explicit(&pending->users, 1, memory_order_relaxed);
    bool has_states = make_states(pending, listeners->count);
    if (!has_states || !arm_signal(pending)) {
        incident_count(has_states ? &runtime_refused : &out_of_memory, 1);
        pending_release(pending);
        return NULL;
    }
    return pending;
}

struct pending *pending_take_shared(enum pending_kind kind, const struct listeners *listeners)
{
    pthread_mutex_lock(&shared_lock);
    struct pending *pending = pending_take(kind, &shared_spare[kind], listeners);
    pthread_mutex_unlock(&shared_lock);
    return pending;
}

static uint32_t place_of(const struct listeners *listeners, const struct context *context)
{
    uint32_t place = 0;
    while (place < listeners->count && listeners->items[place].context != context)
        place++;
    return place;
}

bool pending_change_listeners(struct thread *thread, struct pending *pending,
                              const struct listeners *listeners,
                              rocprofiler_tracing_operation_t operation)
{
    struct event *event = &pending->event;
    const struct listeners *former = event->listeners;
    struct listener_state kept[former->count];
    memcpy(kept, event->states, sizeof kept);
    if (!make_states(pending, listeners->count)) {
        incident_count(&out_of_memory, 1);
        return false;
    }
    event->listeners = listeners;
    event_take_pushed_ids(thread, event);
    for (uint32_t i = 0; i < listeners->count; i++) {
        struct context *context = listeners->items[i].context;
        const struct external_request *request = external_request_for(context, listeners->domain);
        uint32_t place = place_of(former, context);
        if (place < former->count)
            event->states[i] = kept[place];
        else if (request && !listeners->items[i].is_stopped)
            event_ask_listener(thread, event, i, request, operation);
    }
    return true;
}

void pending_release(struct pending *pending)
{
    if (pending->users != 1 && atomic_fetch_sub(&pending->users, 1) != 1)
        return;
    if (pending->has_gate) {
        pending->has_gate = false;
        pending->turn = (struct turn){0};
    }
    stack_push(&free_lists[pending->kind], &pending->link);
}

void pending_return_spare(enum pending_kind kind, struct node **spare)
{
    stack_push_list(&free_lists[kind], *spare);
    *spare = NULL;
}

void pending_notify(struct thread *thread, struct pending *pending,
                    rocprofiler_tracing_operation_t operation, rocprofiler_callback_phase_t phase)
{
    if (!pending->event.listeners->has_callback)
        return;
    union {
        rocprofiler_callback_tracing_kernel_dispatch_data_t dispatch;
        rocprofiler_callback_tracing_memory_copy_data_t copy;
    } payload;
    if (pending->kind == PENDING_DISPATCH) {
        const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record =
            &pending->record.dispatch;
        payload.dispatch = (rocprofiler_callback_tracing_kernel_dispatch_data_t){
            .size = sizeof payload.dispatch,
            .start_timestamp = record->end_timestamp ? record->start_timestamp : 0,
            .end_timestamp = record->end_timestamp,
            .dispatch_info = record->dispatch_info,
        };
    } else {
        const rocprofiler_buffer_tracing_memory_copy_record_t *record = &pending->record.copy;
        payload.copy = (rocprofiler_callback_tracing_memory_copy_data_t){
            .size = sizeof payload.copy,
            .start_timestamp = record->end_timestamp ? record->start_timestamp : 0,
            .end_timestamp = record->end_timestamp,
            .dst_agent_id = record->dst_agent_id,
            .src_agent_id = record->src_agent_id,
            .bytes = record->bytes,
            .dst_address = record->dst_address,
            .src_address = record->src_address,
        };
    }
    pending->event.payload = &payload;
    event_notify(thread, &pending->event, operation, phase);
    pending->event.payload = NULL;
}

void pending_notify_end(struct thread *thread, struct pending *pending)
{
    pending_notify(thread, pending, pending->record.dispatch.operation,
                   pending->kind == PENDING_DISPATCH ? ROCPROFILER_CALLBACK_PHASE_NONE
                                                     : ROCPROFILER_CALLBACK_PHASE_EXIT);
}

void pending_destroy_signals(void)
{
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i]->signal.handle)
            HSA(hsa_signal_destroy)(all.items[i]->signal);
        if (all.items[i]->gate.handle)
            HSA(hsa_signal_destroy)(all.items[i]->gate);
        all.items[i]->signal.handle = all.items[i]->gate.handle = 0;
    }
    events_taken = 0;
    pthread_mutex_unlock(&lock);
}

void pending_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    pthread_mutex_init(&shared_lock, NULL);
    memset(shared_spare, 0, sizeof shared_spare);
    memset(free_lists, 0, sizeof free_lists);
    memset(&all, 0, sizeof all);
    events_taken = 0;
}
