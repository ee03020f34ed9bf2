// Buffers that gather records from all threads and hand them to a callback in batches.
#pragma once

#include "sdk/core/buffer.h"

#include <string.h>

struct incident;

enum {
    LARGEST_RECORD = 2048, // bytes, but for texts that are kept beside it
};

// Returns NULL when memory runs out. The result can be given to free until it is first written to.
struct batching *batching_create(struct buffer *buffer, size_t size, size_t watermark,
                                 rocprofiler_buffer_policy_t policy,
                                 rocprofiler_buffer_tracing_cb_t callback, void *callback_data);

// For a buffer of either sort.
bool batching_keeps_newest(const struct buffer *buffer);

void batching_write_slowly(struct thread *thread, struct lane *lane, enum lane_order order,
                           rocprofiler_ext_entry_t entry, const void *record);

// Whether the lane's owner may add a record of this size without the lock.
static inline bool lane_admits(const struct lane *lane, size_t size)
{
    return atomic_load_explicit(&lane->written, memory_order_relaxed) + size <=
               atomic_load_explicit(&lane->allowed, memory_order_relaxed) &&
           sizeof(rocprofiler_ext_entry_t) + size <= lane_room(lane);
}

// Where the next record goes.
static inline void *lane_next_record(const struct lane *lane)
{
    return atomic_load_explicit(&lane->cursor, memory_order_relaxed) +
           sizeof(rocprofiler_ext_entry_t);
}

// Adds the record that has been written there.
static inline void lane_advance(struct lane *lane, void *record, rocprofiler_ext_entry_t entry,
                                size_t size)
{
    memcpy((uint8_t *)record - sizeof entry, &entry, sizeof entry);
    // Both pair with the loads in batching.c, which reads them in the opposite order.
    atomic_store_explicit(&lane->cursor, (uint8_t *)record + size, memory_order_release);
    atomic_store_explicit(&lane->written,
                          atomic_load_explicit(&lane->written, memory_order_relaxed) + size,
                          memory_order_release);
    lane_prefetch(record);
}

static inline void lane_append(struct lane *lane, rocprofiler_ext_entry_t entry, const void *record,
                               size_t size)
{
    lane_advance(lane, memcpy(lane_next_record(lane), record, size), entry, size);
}

// Writes a record. Its size is a multiple of 8, and at most LARGEST_RECORD.
static inline void batching_write_in(rocprofiler_buffer_category_t category, struct thread *thread,
                                     struct buffer *buffer, enum lane_order order, unsigned kind,
                                     const void *record, size_t size)
{
    struct lane *lane = lane_of(thread, buffer, order);
    if (!lane)
        return;
    rocprofiler_ext_entry_t entry = {
        .length = sizeof entry + size, .kind = kind, .category = category};
    if (__builtin_expect(lane_admits(lane, size), 1))
        lane_append(lane, entry, record, size);
    else
        batching_write_slowly(thread, lane, order, entry, record);
}

static inline void batching_write(struct thread *thread, struct buffer *buffer,
                                  enum lane_order order, unsigned kind, const void *record,
                                  size_t size)
{
    batching_write_in(ROCPROFILER_BUFFER_CATEGORY_TRACING, thread, buffer, order, kind, record,
                      size);
}

// Where a record has pointers to texts.
struct text_places {
    const size_t *items;
    size_t count;
};

// Writes a record that is followed by its texts, which `size` includes. In place of each pointer,
// it has the text's distance from the record's start.
void batching_write_with_texts(struct thread *thread, struct buffer *buffer, unsigned kind,
                               const void *record, size_t size, struct text_places texts);

// Writes a retirement to a buffer that has been closed and has its last flush to come.
void batching_write_last(struct thread *thread, struct buffer *buffer, unsigned kind,
                         const void *record, size_t size);

// Writes records that will be next to each other in one batch, even if that makes it larger than
// the buffer; or drops them all. Unless it `may_wait`, it overfills a lossless buffer.
void batching_write_group(struct thread *thread, struct buffer *buffer, enum lane_order order,
                          const struct record_group *group, bool may_wait);

// Waits until a lossless buffer is not full, for a writer that cannot wait later.
void batching_await_room(struct thread *thread, struct buffer *buffer);

// Delivers all that has been written. Gives BUFFER_BUSY if the callback finishes no batch for
// `patience` nanoseconds, which may be NO_DEADLINE, or if this thread is inside it.
rocprofiler_status_t batching_drain(struct buffer *buffer, uint64_t patience);

// The same when the tool has not asked for it, which leaves a buffer that keeps the newest alone.
rocprofiler_status_t batching_flush(struct buffer *buffer, uint64_t patience);

// Delivers the oldest batch on this thread, unless there is none or one is being delivered.
void batching_deliver_next(struct thread *thread, struct buffer *buffer);

void batching_assign(struct buffer *buffer, struct deliverer *deliverer);

// Turns writers away, those who wait too. The buffer has been marked as closed.
void batching_close(struct buffer *buffer);

// Closes the buffer and stops delivering. The records that this loses are counted for `reason`.
void batching_abandon(struct buffer *buffer, struct incident *reason);

// Frees what no thread can be using in a destroyed buffer. Call under its lock.
void batching_free_memory(struct buffer *buffer);

void batching_after_fork(struct buffer *buffer);
