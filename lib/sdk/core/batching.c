// Many lanes that behave as one buffer.
//
// Each thread appends to the chunk of its own lane. Sealing a batch takes no chunk away: it notes,
// for each lane, the span between the last seal and the cursor. So a thread that is blocked or gone
// holds nothing back, and a writer never waits for a reader. A chunk is reused once it is no lane's
// current one and its spans have been delivered.
//
// Size and watermark count the bytes of records over all lanes. A lane may write without the lock
// until `written` reaches `allowed`. Allowances are handed out so that even if all were used, no
// limit would be reached; `promised` is that worst case for the batch being filled. When it comes
// near a limit, all allowances are taken back, which makes it exact. A writer that has already
// checked its allowance may then add one record more, which is counted at the next occasion.
//
// Everything here is under the buffer's lock, unless it says otherwise.
#include "sdk/core/batching.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/core/context.h"
#include "sdk/core/delivery.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"

#include <errno.h>
#include <sys/param.h>

static struct incident buffer_full =
    INCIDENT(BUFFER_FULL, DROPPED, LOG_INFO, "records were discarded by a full buffer");

#define SIZE_UNIT 4096
#define LARGEST_SIZE (UINT64_C(1) << 60)
#define LARGEST_CHUNK (64 * 1024)
#define READ_AHEAD 1024 // bytes, since each record's place depends on the one before
// Two callbacks on different threads that flush each other's buffers must not wait for ever.
#define CALLBACK_FLUSH_PATIENCE_NS NS_PER_S

struct chunk {
    struct node link;
    size_t users; // its lane, and each span in it
    _Alignas(8) uint8_t bytes[];
};

struct span {
    struct chunk *chunk;
    uint8_t *begin, *end;
};

struct batch {
    struct node link;
    uint64_t bytes;
    ARRAY_OF(struct span) spans[LANE_ORDERS];
};

struct batching {
    uint64_t size, watermark, chunk_size;
    bool is_lossless;
    rocprofiler_buffer_tracing_cb_t callback;
    void *callback_data;
    struct deliverer *deliverer;

    struct batch_state { // starts afresh in the child of a fork
        uint64_t promised;
        uint64_t held; // the bytes of the sealed batches, until their callback returns
        uint64_t dropped, sealed_count, delivered_count;
        bool has_allowances, is_abandoned;
        struct batch *filling;
        struct fifo waiting, spare_batches, spare_chunks;
        struct thread *delivering;
        pthread_cond_t progress;
        struct delivery_request request;
        // Used by the delivering thread alone.
        ARRAY_OF(rocprofiler_record_header_t) headers;
        ARRAY_OF(rocprofiler_record_header_t *) header_pointers;
    } state;
};

static void reset_state(struct batching *batching, struct buffer *buffer)
{
    batching->state =
        (struct batch_state){.progress = PTHREAD_COND_INITIALIZER, .request.buffer = buffer};
}

struct batching *batching_create(struct buffer *buffer, size_t size, size_t watermark,
                                 rocprofiler_buffer_policy_t policy,
                                 rocprofiler_buffer_tracing_cb_t callback, void *callback_data)
{
    struct batching *batching = size <= LARGEST_SIZE ? malloc(sizeof *batching) : NULL;
    if (!batching)
        return NULL;
    size = (size + SIZE_UNIT - 1) / SIZE_UNIT * SIZE_UNIT;
    *batching = (struct batching){
        .size = size,
        .watermark = watermark,
        .chunk_size = size < LARGEST_CHUNK ? size : LARGEST_CHUNK,
        .is_lossless = policy == ROCPROFILER_BUFFER_POLICY_LOSSLESS,
        .callback = callback,
        .callback_data = callback_data,
        .deliverer = deliverer_default(),
    };
    reset_state(batching, buffer);
    return batching;
}

void batching_after_fork(struct buffer *buffer)
{
    reset_state(buffer->batching, buffer);
}

static void chunk_release(struct batch_state *state, struct chunk *chunk)
{
    if (chunk && !--chunk->users)
        fifo_push(&state->spare_chunks, &chunk->link);
}

static void take_back_allowance(struct batch_state *state, struct lane *lane)
{
    uint64_t written = atomic_load_explicit(&lane->written, memory_order_acquire);
    state->promised += written - lane->allowed;
    atomic_store_explicit(&lane->allowed, written, memory_order_relaxed);
}

static void take_back_allowances(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    for (int order = 0; state->has_allowances && order < LANE_ORDERS; order++)
        for (size_t i = 0; i < buffer->lanes[order].count; i++)
            take_back_allowance(state, buffer->lanes[order].items[i]);
    state->has_allowances = false;
}

// Makes sure that the batch being filled exists and can take one more span from every lane.
static bool reserve_spans(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    if (!state->filling)
        state->filling = (struct batch *)fifo_pop(&state->spare_batches);
    if (!state->filling && !(state->filling = calloc(1, sizeof *state->filling)))
        return false;
    for (int order = 0; order < LANE_ORDERS; order++)
        if (!array_reserve(&state->filling->spans[order],
                           state->filling->spans[order].count + buffer->lanes[order].count))
            return false;
    return true;
}

static void cut_span(struct batch *batch, struct lane *lane, enum lane_order order)
{
    uint8_t *cursor = atomic_load_explicit(&lane->cursor, memory_order_acquire);
    if (cursor == lane->sealed_cursor)
        return;
    struct chunk *chunk = lane->chunk;
    chunk->users++;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): reserve_spans has made room
    batch->spans[order].items[batch->spans[order].count++] =
        (struct span){chunk, lane->sealed_cursor, cursor};
    lane->sealed_cursor = cursor;
}

// Ends the batch being filled, if it has any record. Returns false when memory runs out.
static bool seal(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    if (!reserve_spans(buffer))
        return false;
    struct batch *batch = state->filling;
    size_t span_count = 0;
    batch->bytes = 0;

    // The later lanes are read first, so whatever preceded a record in one is in this batch too.
    for (int order = LANE_ORDERS - 1; order >= 0; order--) {
        for (size_t i = 0; i < buffer->lanes[order].count; i++) {
            struct lane *lane = buffer->lanes[order].items[i];
            take_back_allowance(state, lane);
            batch->bytes += lane->allowed - lane->sealed;
            lane->sealed = lane->allowed;
            cut_span(batch, lane, order);
        }
        span_count += batch->spans[order].count;
    }
    state->promised = 0;
    state->has_allowances = false;
    if (span_count) {
        state->held += batch->bytes;
        state->sealed_count++;
        fifo_push(&state->waiting, &batch->link);
        state->filling = NULL;
    }
    return true;
}

static bool replace_chunk(struct buffer *buffer, struct lane *lane, enum lane_order order)
{
    struct batching *batching = buffer->batching;
    if (!reserve_spans(buffer))
        return false;
    struct chunk *chunk = (struct chunk *)fifo_pop(&batching->state.spare_chunks);
    if (!chunk && !(chunk = malloc(sizeof *chunk + batching->chunk_size)))
        return false;
    cut_span(batching->state.filling, lane, order);
    chunk_release(&batching->state, lane->chunk);
    chunk->users = 1;
    lane->chunk = chunk;
    lane->cursor = lane->sealed_cursor = chunk->bytes;
    lane->end = chunk->bytes + batching->chunk_size;
    return true;
}

// Releases the lock, and has any waiting batch delivered.
static void unlock_and_deliver(struct buffer *buffer)
{
    struct batching *batching = buffer->batching;
    struct deliverer *deliverer = batching->deliverer;
    bool is_due = batching->state.waiting.first && !batching->state.delivering;
    pthread_mutex_unlock(&buffer->lock);
    if (is_due)
        deliverer_request(deliverer, &batching->state.request);
}

// How many bytes the batch being filled may reach, given what the callback has yet to return.
static uint64_t room_for_batch(const struct batching *batching)
{
    uint64_t capacity = batching->is_lossless ? 2 * batching->size : batching->size;
    uint64_t room = capacity > batching->state.held ? capacity - batching->state.held : 0;
    return room < batching->size ? room : batching->size;
}

// The most that the batch being filled may reach with nothing to be done about it.
static uint64_t quiet_limit(const struct batching *batching)
{
    uint64_t room = room_for_batch(batching);
    uint64_t below_watermark = batching->watermark ? batching->watermark - 1 : 0;
    return room < below_watermark ? room : below_watermark;
}

// For `count` records of `size` bytes in all. Returns false if they are not to be written. May
// release the lock for a while, if it `may_wait`.
static bool make_room(struct thread *thread, struct buffer *buffer, uint64_t size, uint64_t count,
                      bool may_wait)
{
    struct batching *batching = buffer->batching;
    struct batch_state *state = &batching->state;
    while (!buffer->is_closed) {
        if (state->promised + size > quiet_limit(batching))
            take_back_allowances(buffer);
        if (state->promised + size > batching->size)
            seal(buffer);
        if (state->promised + size <= room_for_batch(batching) || !state->held)
            return true;

        if (!batching->is_lossless) {
            // A count of drops travels with a later batch, so there must be one to come.
            if (!state->promised && !state->waiting.first)
                return true;
            state->dropped += count;
            incident_count(&buffer_full, count);
            return false;
        }
        if (!may_wait || thread->deliverer || state->delivering == thread)
            return true;
        uint64_t delivered = state->delivered_count;
        unlock_and_deliver(buffer);
        pthread_mutex_lock(&buffer->lock);
        while (state->delivered_count == delivered && !buffer->is_closed)
            wait_until(&state->progress, &buffer->lock, NO_DEADLINE);
    }
    return false;
}

// Half of what is left, so that there is always some for the other lanes.
static void grant_allowance(struct batching *batching, struct lane *lane, uint64_t record_size)
{
    uint64_t limit = quiet_limit(batching), promised = batching->state.promised;
    uint64_t allowance = limit > promised ? (limit - promised) / 2 : 0;
    if (allowance > lane_room(lane))
        allowance = lane_room(lane);
    if (allowance < record_size)
        return;
    batching->state.promised += allowance;
    batching->state.has_allowances = true;
    atomic_store_explicit(&lane->allowed, lane->written + allowance, memory_order_relaxed);
}

void batching_write_slowly(struct thread *thread, struct lane *lane, enum lane_order order,
                           rocprofiler_ext_entry_t entry, const void *record)
{
    struct buffer *buffer = lane->buffer;
    struct batching *batching = buffer->batching;
    uint64_t size = entry.length - sizeof entry;
    int saved_errno = errno;

    pthread_mutex_lock(&buffer->lock);
    take_back_allowance(&batching->state, lane);
    if (make_room(thread, buffer, size, 1, true)) {
        if (entry.length <= lane_room(lane) || replace_chunk(buffer, lane, order)) {
            lane_append(lane, entry, record, size);
            take_back_allowance(&batching->state, lane);
            if (batching->state.promised >= batching->watermark)
                seal(buffer);
            grant_allowance(batching, lane, size);
        } else {
            batching->state.dropped++;
            incident_count(&out_of_memory, 1);
        }
    }
    unlock_and_deliver(buffer);
    errno = saved_errno;
}

static bool append_in_any_chunk(struct lane *lane, enum lane_order order, unsigned category,
                                unsigned kind, const void *record, size_t size)
{
    rocprofiler_ext_entry_t entry = {
        .length = sizeof entry + size, .kind = kind, .category = category};
    if (entry.length > lane_room(lane) && !replace_chunk(lane->buffer, lane, order))
        return false;
    lane_append(lane, entry, record, size);
    return true;
}

// Returns how many records were left out for lack of memory.
static size_t append_group(struct lane *lane, enum lane_order order,
                           const struct record_group *group)
{
    if (group->header && !append_in_any_chunk(lane, order, group->category, group->header_kind,
                                              group->header, group->header_size))
        return 1 + group->count;
    size_t done = 0;
    while (done < group->count &&
           append_in_any_chunk(lane, order, group->category, group->kind,
                               (const uint8_t *)group->records + done * group->size, group->size))
        done++;
    // Cut now, or another lane's span could come between this one and that of the previous chunk.
    if (reserve_spans(lane->buffer))
        cut_span(lane->buffer->batching->state.filling, lane, order);
    return group->count - done;
}

void batching_write_group(struct thread *thread, struct buffer *buffer, enum lane_order order,
                          const struct record_group *group, bool may_wait)
{
    struct batching *batching = buffer->batching;
    struct lane *lane = lane_of(thread, buffer, order);
    if (!lane)
        return;
    int saved_errno = errno;
    pthread_mutex_lock(&buffer->lock);
    take_back_allowance(&batching->state, lane);
    if (make_room(thread, buffer, group->header_size + group->count * group->size,
                  (group->header != NULL) + group->count, may_wait)) {
        size_t left_out = append_group(lane, order, group);
        batching->state.dropped += left_out;
        incident_count(&out_of_memory, left_out);
        take_back_allowance(&batching->state, lane);
        if (batching->state.promised >= batching->watermark)
            seal(buffer);
    }
    unlock_and_deliver(buffer);
    errno = saved_errno;
}

void batching_await_room(struct thread *thread, struct buffer *buffer)
{
    if (!buffer->batching->is_lossless)
        return;
    pthread_mutex_lock(&buffer->lock);
    make_room(thread, buffer, 1, 0, true);
    unlock_and_deliver(buffer);
}

// Adds a span's records to `headers`. Returns how many had to be left out.
static uint64_t list_span(struct batch_state *state, struct span span)
{
    uint64_t left_out = 0;
    for (uint8_t *at = span.begin; at < span.end;) {
        size_t count = state->headers.count;
        if (!array_reserve(&state->header_pointers, count + 1) ||
            !array_reserve(&state->headers, count + 1)) {
            at += ((const rocprofiler_ext_entry_t *)at)->length;
            left_out++;
            continue;
        }
        rocprofiler_record_header_t *header = state->headers.items + count;
        rocprofiler_record_header_t *end =
            state->headers.items + MIN(state->headers.capacity, state->header_pointers.capacity);
        for (; header < end && at < span.end; header++) {
            const rocprofiler_ext_entry_t *entry = (const void *)at;
            __builtin_prefetch(at + READ_AHEAD);
            header->category = entry->category;
            header->kind = entry->kind;
            header->payload = at + sizeof *entry;
            at += entry->length;
        }
        state->headers.count = header - state->headers.items;
    }
    return left_out;
}

// Lists a batch's records, without the lock. Returns how many had to be left out.
static uint64_t list_records(struct batch_state *state, const struct batch *batch)
{
    uint64_t left_out = 0;
    state->headers.count = 0;
    for (int order = 0; order < LANE_ORDERS; order++)
        for (size_t i = 0; i < batch->spans[order].count; i++)
            left_out += list_span(state, batch->spans[order].items[i]);
    // Each time, since a tool may sort them.
    rocprofiler_record_header_t **pointers = state->header_pointers.items;
    rocprofiler_record_header_t *headers = state->headers.items;
    for (size_t i = 0, count = state->headers.count; i < count; i++)
        pointers[i] = &headers[i];
    return left_out;
}

static void recycle(struct batch_state *state, struct batch *batch)
{
    for (int order = 0; order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < batch->spans[order].count; i++)
            chunk_release(state, batch->spans[order].items[i].chunk);
        batch->spans[order].count = 0;
    }
    state->held -= batch->bytes;
    state->delivered_count++;
    fifo_push(&state->spare_batches, &batch->link);
}

// Releases the lock while the callback runs. Returns false if there was nothing to do.
static bool deliver_oldest(struct thread *thread, struct buffer *buffer)
{
    struct batching *batching = buffer->batching;
    struct batch_state *state = &batching->state;
    if (!thread || state->delivering || !state->waiting.first)
        return false;
    struct batch *batch = (struct batch *)fifo_pop(&state->waiting);
    uint64_t dropped = state->dropped;
    state->delivering = thread;
    pthread_mutex_unlock(&buffer->lock);

    uint64_t left_out = list_records(state, batch);
    incident_count(&out_of_memory, left_out);
    struct tool *outer;
    if (state->headers.count && tool_enter(thread, buffer->context->tool, TOOL_FINISHED, &outer)) {
        batching->callback(buffer->context->id, buffer->id, state->header_pointers.items,
                           state->headers.count, batching->callback_data, dropped + left_out);
        tool_leave(thread, outer);
    }

    pthread_mutex_lock(&buffer->lock);
    state->dropped += left_out;
    state->delivering = NULL;
    recycle(state, batch);
    pthread_cond_broadcast(&state->progress);
    return true;
}

void batching_deliver_next(struct buffer *buffer)
{
    struct thread *thread = thread_current();
    pthread_mutex_lock(&buffer->lock);
    // With no thread to hand them to, the caller delivers them all.
    while (deliver_oldest(thread, buffer) && !thread->deliverer) {
    }
    if (thread)
        unlock_and_deliver(buffer);
    else
        pthread_mutex_unlock(&buffer->lock);
}

rocprofiler_status_t batching_flush(struct buffer *buffer, uint64_t patience)
{
    struct batch_state *state = &buffer->batching->state;
    struct thread *thread = thread_current();
    if (!thread)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    if (thread->deliverer && patience > CALLBACK_FLUSH_PATIENCE_NS)
        patience = CALLBACK_FLUSH_PATIENCE_NS;

    pthread_mutex_lock(&buffer->lock);
    bool is_sealed = state->is_abandoned || seal(buffer);
    uint64_t target = state->sealed_count;
    unlock_and_deliver(buffer);

    pthread_mutex_lock(&buffer->lock);
    bool is_patient = state->delivering != thread;
    while (is_patient && state->delivered_count < target && !state->is_abandoned) {
        if (thread->deliverer == buffer->batching->deliverer && deliver_oldest(thread, buffer))
            continue;
        uint64_t delivered = state->delivered_count;
        uint64_t deadline = patience == NO_DEADLINE ? NO_DEADLINE : deadline_in(patience);
        while (is_patient && state->delivered_count == delivered && !state->is_abandoned)
            is_patient = wait_until(&state->progress, &buffer->lock, deadline);
    }
    bool is_done = state->delivered_count >= target;
    unlock_and_deliver(buffer);

    if (!is_sealed)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    return is_done ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_BUFFER_BUSY;
}

void batching_assign(struct buffer *buffer, struct deliverer *deliverer)
{
    pthread_mutex_lock(&buffer->lock);
    buffer->batching->deliverer = deliverer;
    pthread_mutex_unlock(&buffer->lock);
}

void batching_close(struct buffer *buffer)
{
    pthread_mutex_lock(&buffer->lock);
    take_back_allowances(buffer);
    pthread_cond_broadcast(&buffer->batching->state.progress);
    pthread_mutex_unlock(&buffer->lock);
}

size_t batching_abandon(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    size_t lost = 0;
    pthread_mutex_lock(&buffer->lock);
    buffer->is_closed = state->is_abandoned = true;
    for (struct node *batch; (batch = fifo_pop(&state->waiting)); lost++)
        recycle(state, (struct batch *)batch);
    pthread_mutex_unlock(&buffer->lock);
    batching_close(buffer);
    return lost;
}

void batching_free_memory(struct buffer *buffer)
{
    struct batch_state *state = &buffer->batching->state;
    for (int order = 0; order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < buffer->lanes[order].count; i++) {
            struct lane *lane = buffer->lanes[order].items[i];
            if (lane->is_owned)
                continue;
            chunk_release(state, lane->chunk);
            lane->chunk = lane->sealed_cursor = lane->end = NULL;
            lane->cursor = NULL;
        }
    }
    for (struct node *chunk; (chunk = fifo_pop(&state->spare_chunks));)
        free(chunk);
    for (struct batch *batch; (batch = (struct batch *)fifo_pop(&state->spare_batches));) {
        for (int order = 0; order < LANE_ORDERS; order++)
            array_free(&batch->spans[order]);
        free(batch);
    }
    if (!state->delivering) {
        array_free(&state->headers);
        array_free(&state->header_pointers);
    }
}
