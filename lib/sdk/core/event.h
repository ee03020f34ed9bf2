// One traced thing, from its beginning to its end, as each of its listeners sees it. Calls, ranges,
// dispatches and copies all go through these steps:
//
//   event_ask_external_ids, event_notify (ENTER), event_note  ...  event_finish_notes,
//   event_notify (EXIT), event_write, correlation_release
//
// The second half may run on another thread than the first.
#pragma once

#include "sdk/core/batching.h"
#include "sdk/core/correlation.h"
#include "sdk/core/external.h"
#include "sdk/core/fork.h"
#include "sdk/core/storage.h"
#include "sdk/core/tools.h"

struct listener_state {
    rocprofiler_user_data_t user_data, external;
    struct note note;
    bool external_was_asked_for;
};

struct event {
    const struct listeners *listeners;
    struct listener_state *states; // one for each listener
    void *payload;                 // for callbacks
    struct correlation correlation;
    uint64_t ancestor, thread_id, stream_id;
    uint32_t fork_count; // notes made before a fork are the parent's
};

// Room for the states of an event that outlives a stack frame. A zeroed one is empty.
typedef ARRAY_OF(struct listener_state) listener_states;

// The start of every record that an event writes.
struct record_head {
    uint64_t size;
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_async_correlation_id_t correlation_id;
};

void event_ask_listener(struct thread *thread, struct event *event, uint32_t index,
                        const struct external_request *request,
                        rocprofiler_tracing_operation_t operation);

// Sets up the states, each with the id that its context has pushed for this thread.
static inline void event_take_pushed_ids(const struct thread *thread, struct event *event)
{
    for (uint32_t i = 0; i < event->listeners->count; i++)
        event->states[i] = (struct listener_state){
            .external = external_pushed_id(thread, event->listeners->items[i].context)};
}

// Lets contexts with a request service replace those ids.
static inline void event_ask_external_ids(struct thread *thread, struct event *event,
                                          rocprofiler_tracing_operation_t operation)
{
    const struct listeners *listeners = event->listeners;
    for (uint32_t i = 0; i < listeners->count; i++) {
        const struct external_request *request =
            external_request_for(listeners->items[i].context, listeners->domain);
        if (request && !listeners->items[i].is_stopped)
            event_ask_listener(thread, event, i, request, operation);
    }
}

// Runs one listener's callback, if it wants the record's operation. Fills in the context.
void listener_notify(struct thread *thread, const struct listener *listener,
                     rocprofiler_callback_tracing_record_t record,
                     rocprofiler_user_data_t *user_data);

// Writes a finished record to a buffer of either sort.
void buffer_write(struct thread *thread, struct buffer *buffer, enum lane_order order,
                  unsigned kind, const void *record, size_t size);

// The same for one listener's buffer, if it has one.
void listener_write(struct thread *thread, const struct listener *listener, enum lane_order order,
                    unsigned kind, const void *record, size_t size);

// Runs the callback of one listener, which wants the operation. The caller sees to exceptions.
static inline __attribute__((always_inline)) void
event_call_back(struct thread *thread, const struct event *event, const struct listeners *listeners,
                uint32_t index, rocprofiler_tracing_operation_t operation,
                rocprofiler_callback_phase_t phase)
{
    const struct listener *listener = &listeners->items[index];
    struct listener_state *state = &event->states[index];
    // The record is passed by copying it in pieces of 16 bytes. A load that spans two recent
    // stores stalls, so it is made in the same pieces.
    typedef uint64_t piece __attribute__((vector_size(16)));
    union {
        piece pieces[4];
        rocprofiler_callback_tracing_record_t record;
    } argument = {{
        {listener->context->id.handle, event->thread_id},
        {event->correlation.id, state->external.value},
        {event->ancestor, listeners->domain->callback_kind | (uint64_t)operation << 32},
        {phase, (uintptr_t)event->payload},
    }};
    struct tool *outer;
    if (!tool_enter_uncaught(thread, listener->context->tool, TOOL_MUTED, &outer))
        return;
    int saved_errno = *thread->errno_address;
    listener->callback(argument.record, &state->user_data, listener->callback_data);
    *thread->errno_address = saved_errno;
    tool_leave(thread, outer);
}

// Runs the callbacks. After an ENTER callback, an id that it pushed becomes the event's.
void event_notify(struct thread *thread, struct event *event,
                  rocprofiler_tracing_operation_t operation, rocprofiler_callback_phase_t phase);

static inline void record_set_external(void *record, rocprofiler_user_data_t external)
{
    memcpy((char *)record + offsetof(struct record_head, correlation_id.external), &external,
           sizeof external);
}

// Begins the entries in storage buffers. These three set the record's external id as they go.
static inline void event_note(struct thread *thread, struct event *event, void *record, size_t size,
                              const char *text)
{
    const struct listeners *listeners = event->listeners;
    event->fork_count = fork_count;
    for (uint32_t i = 0; i < listeners->count; i++) {
        if (!listeners->items[i].storage)
            continue;
        record_set_external(record, event->states[i].external);
        event->states[i].note =
            storage_begin(thread, listeners->items[i].storage, listeners->domain->buffer_kind,
                          record, size, event->stream_id, text);
    }
}

// The storage's owner may be reading the id and start of a dispatch or copy that is in flight. So
// only what can have changed is stored, and the start atomically. Their records begin alike.
static inline void note_update(struct note note, const void *record, size_t size)
{
    typedef rocprofiler_buffer_tracing_kernel_dispatch_record_t device_work;
    const char *ended = record;
    device_work *stored = note_record(note);
    if (note.entry->kind != ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH &&
        note.entry->kind != ROCPROFILER_BUFFER_TRACING_MEMORY_COPY) {
        memcpy(stored, ended, size);
        return;
    }
    uint64_t start;
    memcpy(&start, ended + offsetof(device_work, start_timestamp), sizeof start);
    __atomic_store_n(&stored->start_timestamp, start, __ATOMIC_RELAXED);
    memcpy(&stored->end_timestamp, ended + offsetof(device_work, end_timestamp), sizeof start);
    memcpy(&stored->correlation_id.external, ended + offsetof(device_work, correlation_id.external),
           sizeof stored->correlation_id.external);
}

static inline void event_finish_notes(struct thread *thread, struct event *event, void *record,
                                      size_t size, rocprofiler_ext_entry_state_t outcome)
{
    for (uint32_t i = 0; event->fork_count == fork_count && i < event->listeners->count; i++) {
        struct note note = event->states[i].note;
        if (!note.entry)
            continue;
        record_set_external(record, event->states[i].external);
        note_update(note, record, size);
        storage_end(thread, note, outcome);
    }
}

// Writes the record to the other buffers. It may wait for a lossless one.
static inline void event_write(struct thread *thread, struct event *event, enum lane_order order,
                               void *record, size_t size)
{
    const struct listeners *listeners = event->listeners;
    for (uint32_t i = 0; i < listeners->count; i++) {
        if (!listeners->items[i].batches)
            continue;
        record_set_external(record, event->states[i].external);
        batching_write(thread, listeners->items[i].batches, order, listeners->domain->buffer_kind,
                       record, size);
    }
}
