// Calling tools about an event. Whatever they do to errno is undone.
#include "sdk/core/event.h"

#include <assert.h>

static_assert(sizeof(rocprofiler_callback_tracing_record_t) == 64 &&
                  offsetof(rocprofiler_callback_tracing_record_t, operation) == 44 &&
                  __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
              "event_call_back spells the record as words");

void event_ask_listener(struct thread *thread, struct event *event, uint32_t index,
                        const struct external_request *request,
                        rocprofiler_tracing_operation_t operation)
{
    struct context *context = event->listeners->items[index].context;
    struct tool *outer;
    if (!tool_enter(thread, context->tool, TOOL_MUTED, &outer))
        return;
    int saved_errno = *thread->errno_address;
    rocprofiler_user_data_t id = {0};
    if (!request->callback(event->thread_id, context->id, event->listeners->domain->request_kind,
                           operation, event->correlation.id, &id, request->data)) {
        event->states[index].external = id;
        event->states[index].external_was_asked_for = true;
    }
    *thread->errno_address = saved_errno;
    tool_leave(thread, outer);
}

static bool listener_wants_callback(const struct listener *listener,
                                    rocprofiler_tracing_operation_t operation)
{
    return listener->callback_operations >> (unsigned)operation % 64 & 1;
}

void listener_notify(struct thread *thread, const struct listener *listener,
                     rocprofiler_callback_tracing_record_t record,
                     rocprofiler_user_data_t *user_data)
{
    struct tool *outer;
    if (!listener_wants_callback(listener, record.operation) ||
        !tool_enter(thread, listener->context->tool, TOOL_MUTED, &outer))
        return;
    int saved_errno = *thread->errno_address;
    record.context_id = listener->context->id;
    listener->callback(record, user_data, listener->callback_data);
    *thread->errno_address = saved_errno;
    tool_leave(thread, outer);
}

void buffer_write(struct thread *thread, struct buffer *buffer, enum lane_order order,
                  unsigned kind, const void *record, size_t size)
{
    if (!buffer->is_storage) {
        batching_write(thread, buffer, order, kind, record, size);
        return;
    }
    struct note note = storage_begin(thread, buffer, kind, record, size, 0, NULL);
    if (note.entry)
        storage_end(thread, note, ROCPROFILER_EXT_ENTRY_FINISHED);
}

void listener_write(struct thread *thread, const struct listener *listener, enum lane_order order,
                    unsigned kind, const void *record, size_t size)
{
    struct buffer *buffer = listener->batches ? listener->batches : listener->storage;
    if (buffer)
        buffer_write(thread, buffer, order, kind, record, size);
}

void event_notify(struct thread *thread, struct event *event,
                  rocprofiler_tracing_operation_t operation, rocprofiler_callback_phase_t phase)
{
    CATCH_TOOLS_EXCEPTIONS();
    for (uint32_t i = 0; i < event->listeners->count; i++) {
        if (!listener_wants_callback(&event->listeners->items[i], operation))
            continue;
        struct context *context = event->listeners->items[i].context;
        struct listener_state *state = &event->states[i];
        bool may_push = phase == ROCPROFILER_CALLBACK_PHASE_ENTER && !state->external_was_asked_for;
        uint64_t pushed = may_push ? external_pushed_id(thread, context).value : 0;
        event_call_back(thread, event, event->listeners, i, operation, phase);
        if (may_push && external_pushed_id(thread, context).value != pushed)
            state->external = external_pushed_id(thread, context);
    }
}
