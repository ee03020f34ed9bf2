// Many lanes that behave as one buffer: filling its batches. draining.c delivers them.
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
// A buffer that keeps its newest records fills and seals batches likewise, but holds them back
// until it is flushed: see newest.h.
//
// Everything here is under the buffer's lock, unless it says otherwise.
#include "sdk/core/batching_state.h"

#include "sdk/core/fork.h"
#include "sdk/core/incidents.h"

#include <rocprofiler/ext/keep_newest.h>

#include <errno.h>

static struct incident buffer_full =
    INCIDENT(BUFFER_FULL, DROPPED, LOG_INFO, "records were discarded by a full buffer");
static struct incident buffer_overwritten =
    INCIDENT(BUFFER_OVERWRITTEN, DROPPED, LOG_INFO,
             "records were overwritten in a buffer that keeps the newest");

#define SIZE_UNIT 4096
#define LARGEST_SIZE (UINT64_C(1) << 60)
#define LARGEST_CHUNK (64 * 1024)

static void reset_state(struct batching *batching, struct buffer *buffer)
{
    batching->state =
        (struct batch_state){.pool.chunk_size = batching->chunk_size, .request.buffer = buffer};
}

struct batching *batching_create(struct buffer *buffer, size_t size, size_t watermark,
                                 rocprofiler_buffer_policy_t policy,
                                 rocprofiler_buffer_tracing_cb_t callback, void *callback_data)
{
    struct batching *batching = size <= LARGEST_SIZE ? malloc(sizeof *batching) : NULL;
    if (!batching)
        return NULL;
    size = (size + SIZE_UNIT - 1) / SIZE_UNIT * SIZE_UNIT;
    bool keeps_newest = policy == ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST;
    *batching = (struct batching){
        .size = size,
        .watermark = keeps_newest ? newest_slice_size(size) : watermark,
        .chunk_size = size < LARGEST_CHUNK ? size : LARGEST_CHUNK,
        .is_lossless = policy == ROCPROFILER_BUFFER_POLICY_LOSSLESS,
        .keeps_newest = keeps_newest,
        .callback = callback,
        .callback_data = callback_data,
        .deliverer = deliverer_default(),
    };
    reset_state(batching, buffer);
    return batching;
}

void batching_after_fork(struct buffer *buffer)
{
    fork_set_aside(&buffer->batching->state, sizeof buffer->batching->state);
    reset_state(buffer->batching, buffer);
}

bool batching_keeps_newest(const struct buffer *buffer)
{
    return !buffer->is_storage && buffer->batching->keeps_newest;
}

void batching_count_drops(struct batch_state *state, struct incident *reason, uint64_t count)
{
    state->dropped += count;
    if (count)
        incident_count(reason, count);
}

bool batching_await_progress(struct buffer *buffer, uint64_t deadline)
{
    struct beacon *progress = &buffer->batching->state.progress;
    uint32_t seen = beacon_watch(progress);
    buffer_unlock(buffer);
    bool is_in_time = beacon_wait(progress, seen, deadline);
    buffer_lock(buffer);
    return is_in_time;
}

static void take_back_allowance(struct batch_state *state, struct lane *lane)
{
    uint64_t written = atomic_load_explicit(&lane->written, memory_order_acquire);
    state->promised += written - lane->allowed;
    atomic_store_explicit(&lane->allowed, written, memory_order_relaxed);
}

void batching_take_back_allowances(struct buffer *buffer)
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
    if (!state->filling && !(state->filling = batch_take(&state->pool)))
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

static void line_up(struct batch_state *state, struct batch *batch)
{
    state->held += batch->bytes;
    state->sealed_count++;
    fifo_push(&state->waiting, &batch->link);
}

bool batching_seal(struct buffer *buffer)
{
    struct batching *batching = buffer->batching;
    struct batch_state *state = &batching->state;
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
    if (!span_count)
        return true;
    state->filling = NULL;
    if (batching->keeps_newest)
        batching_count_drops(state, &buffer_overwritten,
                             newest_add(&state->kept, &state->pool, batch, batching->size));
    else
        line_up(state, batch);
    return true;
}

void batching_line_up_kept(struct batching *batching)
{
    struct batch_state *state = &batching->state;
    batching_count_drops(state, &buffer_overwritten, newest_trim(&state->kept, batching->size));
    for (struct batch *batch; (batch = newest_take(&state->kept, &state->pool));)
        line_up(state, batch);
}

static bool replace_chunk(struct buffer *buffer, struct lane *lane, enum lane_order order,
                          size_t needed)
{
    struct batch_state *state = &buffer->batching->state;
    struct chunk *chunk = reserve_spans(buffer) ? chunk_take(&state->pool, needed) : NULL;
    if (!chunk)
        return false;
    cut_span(state->filling, lane, order);
    chunk_release(&state->pool, lane->chunk);
    lane->chunk = chunk;
    lane->cursor = lane->sealed_cursor = chunk->bytes;
    lane->end = chunk->bytes + chunk->size;
    return true;
}

void batching_unlock_and_deliver(struct buffer *buffer)
{
    struct batching *batching = buffer->batching;
    struct deliverer *deliverer = batching->deliverer;
    bool is_due = batching->state.waiting.first && !batching->state.delivering;
    buffer_unlock(buffer);
    if (is_due)
        deliverer_request(deliverer, &batching->state.request);
}

// How many bytes the batch being filled may reach, given what the callback has yet to return.
static uint64_t room_for_batch(const struct batching *batching)
{
    if (batching->keeps_newest)
        return batching->size;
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
            batching_take_back_allowances(buffer);
        if (state->promised + size > batching->size)
            batching_seal(buffer);
        if (state->promised + size <= room_for_batch(batching) || !state->held ||
            batching->keeps_newest)
            return true;

        if (!batching->is_lossless) {
            // A count of drops travels with a later batch, so there must be one to come.
            if (!state->promised && !state->waiting.first)
                return true;
            batching_count_drops(state, &buffer_full, count);
            return false;
        }
        if (!may_wait || thread->deliverer || buffer_locks_held() > 1)
            return true;
        uint64_t delivered = state->delivered_count;
        batching_unlock_and_deliver(buffer);
        buffer_lock(buffer);
        while (state->delivered_count == delivered && !buffer->is_closed)
            batching_await_progress(buffer, NO_DEADLINE);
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

// Returns where the record is, or NULL when memory runs out.
static uint8_t *append_in_any_chunk(struct lane *lane, enum lane_order order, unsigned category,
                                    unsigned kind, const void *record, size_t size)
{
    rocprofiler_ext_entry_t entry = {
        .length = sizeof entry + size, .kind = kind, .category = category};
    if (entry.length > lane_room(lane) && !replace_chunk(lane->buffer, lane, order, entry.length))
        return NULL;
    uint8_t *place = lane_next_record(lane);
    lane_append(lane, entry, record, size);
    return place;
}

static void keep_undivided(struct buffer *buffer)
{
    if (reserve_spans(buffer))
        buffer->batching->state.filling->is_indivisible = true;
}

static void turn_offsets_into_pointers(uint8_t *record, const struct text_places *texts)
{
    for (size_t i = 0; i < texts->count; i++) {
        uintptr_t text;
        memcpy(&text, record + texts->items[i], sizeof text);
        text += (uintptr_t)record;
        memcpy(record + texts->items[i], &text, sizeof text);
    }
}

// `texts` may be NULL.
static void write_locked(struct thread *thread, struct lane *lane, enum lane_order order,
                         rocprofiler_ext_entry_t entry, const void *record,
                         const struct text_places *texts)
{
    struct buffer *buffer = lane->buffer;
    struct batching *batching = buffer->batching;
    uint64_t size = entry.length - sizeof entry;
    if (!buffer_lock_to_write(buffer))
        return;
    int saved_errno = errno;
    take_back_allowance(&batching->state, lane);
    if (make_room(thread, buffer, size, 1, true)) {
        uint8_t *place = append_in_any_chunk(lane, order, entry.category, entry.kind, record, size);
        batching_count_drops(&batching->state, &out_of_memory, !place);
        if (place && texts)
            turn_offsets_into_pointers(place, texts);
        if (place && size > LARGEST_RECORD)
            keep_undivided(buffer);
        take_back_allowance(&batching->state, lane);
        if (batching->state.promised >= batching->watermark)
            batching_seal(buffer);
        grant_allowance(batching, lane, size);
    }
    batching_unlock_and_deliver(buffer);
    errno = saved_errno;
}

void batching_write_slowly(struct thread *thread, struct lane *lane, enum lane_order order,
                           rocprofiler_ext_entry_t entry, const void *record)
{
    write_locked(thread, lane, order, entry, record, NULL);
}

void batching_write_with_texts(struct thread *thread, struct buffer *buffer, unsigned kind,
                               const void *record, size_t size, struct text_places texts)
{
    struct lane *lane = lane_of(thread, buffer, LANE_ORDINARY);
    rocprofiler_ext_entry_t entry = {.length = sizeof entry + size,
                                     .kind = kind,
                                     .category = ROCPROFILER_BUFFER_CATEGORY_TRACING};
    if (lane)
        write_locked(thread, lane, LANE_ORDINARY, entry, record, &texts);
}

void batching_write_last(struct thread *thread, struct buffer *buffer, unsigned kind,
                         const void *record, size_t size)
{
    struct lane *lane = buffer->is_destroyed ? NULL : lane_of(thread, buffer, LANE_LATE);
    if (!lane || !buffer_lock_to_write(buffer))
        return;
    struct batch_state *state = &buffer->batching->state;
    take_back_allowance(state, lane);
    if (state->promised + size > buffer->batching->size)
        batching_seal(buffer);
    batching_count_drops(state, &out_of_memory,
                         !append_in_any_chunk(lane, LANE_LATE, ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                              kind, record, size));
    take_back_allowance(state, lane);
    buffer_unlock(buffer);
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
    keep_undivided(lane->buffer);
    return group->count - done;
}

void batching_write_group(struct thread *thread, struct buffer *buffer, enum lane_order order,
                          const struct record_group *group, bool may_wait)
{
    struct batching *batching = buffer->batching;
    struct lane *lane = lane_of(thread, buffer, order);
    if (!lane || !buffer_lock_to_write(buffer))
        return;
    int saved_errno = errno;
    take_back_allowance(&batching->state, lane);
    if (make_room(thread, buffer, group->header_size + group->count * group->size,
                  (group->header != NULL) + group->count, may_wait)) {
        batching_count_drops(&batching->state, &out_of_memory, append_group(lane, order, group));
        take_back_allowance(&batching->state, lane);
        if (batching->state.promised >= batching->watermark)
            batching_seal(buffer);
    }
    batching_unlock_and_deliver(buffer);
    errno = saved_errno;
}

void batching_await_room(struct thread *thread, struct buffer *buffer)
{
    if (!buffer->batching->is_lossless || !buffer_lock_to_write(buffer))
        return;
    make_room(thread, buffer, 1, 0, true);
    batching_unlock_and_deliver(buffer);
}
