// Emptying a batching buffer: running its callback, flushing it, and closing it.
#include "base/clock.h"
#include "sdk/core/batching_state.h"
#include "sdk/core/context.h"
#include "sdk/core/fork.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"

#include <sys/param.h>

// Two callbacks on different threads that flush each other's buffers must not wait for ever.
#define CALLBACK_FLUSH_PATIENCE_NS NS_PER_S

static void retire_batch(struct batch_state *state, struct batch *batch)
{
    state->held -= batch->bytes;
    state->delivered_count++;
    batch_recycle(&state->pool, batch);
}

// A batch that is with the callback.
struct handover {
    struct thread *thread;
    struct buffer *buffer;
    struct batch *batch;
    uint64_t dropped, left_out;
    uint32_t forks;
};

static __attribute__((noinline)) void run_callback(struct handover *handover)
{
    struct buffer *buffer = handover->buffer;
    struct batching *batching = buffer->batching;
    struct listing *listing = &batching->state.listing;
    handover->left_out = batch_list(handover->batch, listing);
    incident_count(&out_of_memory, handover->left_out);
    struct tool *outer;
    if (listing->headers.count &&
        tool_enter(handover->thread, buffer->context->tool, TOOL_FINISHED, &outer)) {
        batching->callback(buffer->context->id, buffer->id, listing->pointers.items,
                           listing->headers.count, batching->callback_data,
                           handover->dropped + handover->left_out);
        tool_leave(handover->thread, outer);
    }
}

static void lock_and_take_back(const struct handover *handover)
{
    struct batch_state *state = &handover->buffer->batching->state;
    buffer_lock(handover->buffer);
    if (fork_count != handover->forks) // the callback has forked, and the batch is the parent's
        return;
    state->dropped += handover->left_out;
    state->delivering = NULL;
    retire_batch(state, handover->batch);
    beacon_flash(&state->progress);
}

static void callback_ended_thread(void *argument)
{
    const struct handover *handover = argument;
    tool_leave(handover->thread, NULL);
    lock_and_take_back(handover);
    batching_unlock_and_deliver(handover->buffer);
}

// Releases the lock while the callback runs. Returns false if there was nothing to do.
static bool deliver_oldest(struct thread *thread, struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    if (state->delivering || !state->waiting.first)
        return false;
    struct handover handover = {.thread = thread,
                                .buffer = buffer,
                                .batch = (struct batch *)fifo_pop(&state->waiting),
                                .dropped = state->dropped,
                                .forks = fork_count};
    state->delivering = thread;
    buffer_unlock(buffer);
    pthread_cleanup_push(callback_ended_thread, &handover);
    run_callback(&handover);
    pthread_cleanup_pop(false);
    lock_and_take_back(&handover);
    return true;
}

void batching_deliver_next(struct thread *thread, struct buffer *buffer)
{
    if (buffer_is_interrupted(buffer))
        return;
    buffer_lock(buffer);
    deliver_oldest(thread, buffer);
    batching_unlock_and_deliver(buffer);
}

rocprofiler_status_t batching_drain(struct buffer *buffer, uint64_t patience)
{
    if (buffer_is_interrupted(buffer))
        return ROCPROFILER_STATUS_ERROR_BUFFER_BUSY;
    struct batch_state *state = &buffer->batching->state;
    struct thread *thread = thread_current(); // it has one if it is in a callback
    const struct deliverer *own = thread ? thread->deliverer : NULL;
    if (own || buffer_locks_held())
        patience = MIN(patience, CALLBACK_FLUSH_PATIENCE_NS);

    buffer_lock(buffer);
    bool is_sealed = state->is_abandoned || batching_seal(buffer);
    batching_line_up_kept(buffer->batching);
    uint64_t target = state->sealed_count;
    uint32_t forks = fork_count;
    batching_unlock_and_deliver(buffer);

    buffer_lock(buffer);
    bool is_patient = !own || state->delivering != thread;
    while (is_patient && state->delivered_count < target && !state->is_abandoned &&
           fork_count == forks) {
        if (own == buffer->batching->deliverer && deliver_oldest(thread, buffer))
            continue;
        uint64_t delivered = state->delivered_count;
        uint64_t deadline = patience == NO_DEADLINE ? NO_DEADLINE : deadline_in(patience);
        while (is_patient && state->delivered_count == delivered && !state->is_abandoned)
            is_patient = batching_await_progress(buffer, deadline);
    }
    bool is_done = state->delivered_count >= target;
    batching_unlock_and_deliver(buffer);

    if (!is_done)
        return ROCPROFILER_STATUS_ERROR_BUFFER_BUSY;
    return is_sealed ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

rocprofiler_status_t batching_flush(struct buffer *buffer, uint64_t patience)
{
    return buffer->batching->keeps_newest ? ROCPROFILER_STATUS_SUCCESS
                                          : batching_drain(buffer, patience);
}

void batching_assign(struct buffer *buffer, struct deliverer *deliverer)
{
    buffer_lock(buffer);
    buffer->batching->deliverer = deliverer;
    buffer_unlock(buffer);
}

void batching_close(struct buffer *buffer)
{
    if (buffer_is_interrupted(buffer))
        return;
    buffer_lock(buffer);
    batching_take_back_allowances(buffer);
    beacon_flash(&buffer->batching->state.progress);
    buffer_unlock(buffer);
}

// Lets go of what has not been sealed, with no need of memory. Returns how many records that is.
static uint64_t discard_unsealed(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    uint64_t count = 0;
    if (state->filling) {
        count = batch_count_records(state->filling);
        batch_recycle(&state->pool, state->filling);
        state->filling = NULL;
    }
    for (int order = 0; order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < buffer->lanes[order].count; i++) {
            struct lane *lane = buffer->lanes[order].items[i];
            uint8_t *cursor = atomic_load_explicit(&lane->cursor, memory_order_acquire);
            count += span_count_records((struct span){lane->chunk, lane->sealed_cursor, cursor});
            lane->sealed_cursor = cursor;
        }
    }
    return count;
}

void batching_abandon(struct buffer *buffer, struct incident *reason)
{
    buffer->is_closed = true;
    if (buffer_is_interrupted(buffer))
        return;
    struct batch_state *state = &buffer->batching->state;
    buffer_lock(buffer);
    state->is_abandoned = true;
    batching_take_back_allowances(buffer);
    uint64_t lost = discard_unsealed(buffer);
    batching_line_up_kept(buffer->batching);
    for (struct batch *batch; (batch = (struct batch *)fifo_pop(&state->waiting));) {
        lost += batch_count_records(batch);
        retire_batch(state, batch);
    }
    batching_count_drops(state, reason, lost);
    beacon_flash(&state->progress);
    buffer_unlock(buffer);
}

void batching_free_memory(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    discard_unsealed(buffer); // calls that ended during the destruction, if any
    for (int order = 0; order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < buffer->lanes[order].count; i++) {
            struct lane *lane = buffer->lanes[order].items[i];
            if (lane->is_owned)
                continue;
            chunk_release(&state->pool, lane->chunk);
            lane->chunk = lane->sealed_cursor = lane->end = NULL;
            lane->cursor = NULL;
        }
    }
    batch_pool_free(&state->pool);
    if (!state->delivering) {
        array_free(&state->listing.headers);
        array_free(&state->listing.pointers);
    }
}
