// What the two sorts of buffer share: an id, an owner, and a lane for each thread that writes.
// batching.h has the sort that delivers to a callback, and storage.h the sort that the tool stores.
#pragma once

#include "base/cache_line.h"
#include "sdk/core/thread.h"

#include <rocprofiler/buffer.h>
#include <rocprofiler/ext/storage.h>

// A thread's place in a buffer. When the thread ends, the lane waits for another, with its chunk.
struct lane {
    // The free part of the current chunk. Only the owner moves the cursor.
    _Alignas(CACHE_LINE_BYTES) uint8_t *_Atomic cursor;
    uint8_t *end;
    void *chunk;
    struct buffer *buffer;
    bool is_owned; // under the buffer's lock

    // For batching: bytes of records since the lane was made. See batching.c.
    _Atomic uint64_t written, allowed;
    uint64_t sealed;
    uint8_t *sealed_cursor;
};

// A batch has its lanes in this order, and a record follows all that was written to the earlier
// sorts of lane before it.
enum lane_order {
    LANE_ORDINARY,
    LANE_DEVICE, // finished device work: one lane, which the threads that collect it use in turn
    LANE_DRIVER, // the driver's events: likewise
    LANE_LATE,   // retirements
    LANE_ORDERS,
};

// Records of one category that stay together: perhaps a header, and then some of one kind. Their
// sizes are multiples of 8, and at most 2,048.
struct record_group {
    rocprofiler_buffer_category_t category;
    unsigned header_kind, kind;
    const void *header, *records;    // `header` may be NULL
    size_t header_size, size, count; // `header_size` is then 0
    uint64_t stream_id;
};

// Buffers are never freed, so a writer that is late for the destruction finds one that is closed.
struct buffer {
    rocprofiler_buffer_id_t id;
    struct context *context;
    bool is_storage;
    bool is_in_service, stores_arguments; // changed under the configuration lock
    atomic_bool is_closed;                // it takes no more records
    atomic_bool is_destroyed;             // its id is stale, too

    pthread_mutex_t lock;
    ARRAY_OF(struct lane *) lanes[LANE_ORDERS];
    union {
        struct batching *batching;
        rocprofiler_ext_storage_t storage;
    };
};

// Returns NULL for an unknown or stale id.
struct buffer *buffer_find(rocprofiler_buffer_id_t id);

// A buffer's lock. A signal handler that exits, or makes a traced call, may find that its own
// thread has it; what it guards is then half changed, and must be left alone. That is counted.
void buffer_lock(struct buffer *buffer);
void buffer_unlock(struct buffer *buffer);
bool buffer_lock_to_write(struct buffer *buffer); // false in that case, and perhaps just before
bool buffer_is_interrupted(struct buffer *buffer);
unsigned buffer_locks_held(void); // by this thread: more than one only in a signal handler

// The owners of the lanes that threads share.
extern struct thread driver_writer __attribute__((visibility("hidden")));
extern struct thread device_writer __attribute__((visibility("hidden")));
// Used under the settling lock, so that storage has counted kernels in the order of their ends.
extern struct thread settling_writer __attribute__((visibility("hidden")));

struct lane *lane_claim(struct thread *thread, struct buffer *buffer, enum lane_order order);

static inline size_t lane_index(const struct buffer *buffer, enum lane_order order)
{
    return (buffer->id.handle - 1) * LANE_ORDERS + order;
}

static inline struct lane *lane_if_claimed(const struct thread *thread, size_t index)
{
    return __builtin_expect(index < thread->lanes.count, 1) ? thread->lanes.items[index] : NULL;
}

// Returns NULL only when memory runs out, which is counted.
static inline struct lane *lane_of(struct thread *thread, struct buffer *buffer,
                                   enum lane_order order)
{
    if (order == LANE_DEVICE)
        thread = &device_writer;
    else if (order == LANE_DRIVER)
        thread = &driver_writer;
    struct lane *lane = lane_if_claimed(thread, lane_index(buffer, order));
    return __builtin_expect(lane != NULL, 1) ? lane : lane_claim(thread, buffer, order);
}

static inline size_t lane_room(const struct lane *lane)
{
    return (uintptr_t)lane->end -
           (uintptr_t)atomic_load_explicit(&lane->cursor, memory_order_relaxed);
}

// Another core had a chunk's memory last, and the next locked instruction would wait for a store
// that misses. So a writer at `cursor` asks early for what it will write a few records on.
static inline void lane_prefetch(const uint8_t *cursor)
{
    enum {
        AHEAD = 16 * CACHE_LINE_BYTES,
    };
    for (uintptr_t line = 0; line < 2; line++)
        cache_line_claim((const void *)((uintptr_t)cursor + AHEAD + line * CACHE_LINE_BYTES));
}

void lanes_give_up(struct thread *thread);

// For a tool that is being finished. Flushing waits a bounded time for its callbacks.
void buffers_flush_all(const struct tool *tool);
void buffers_close_all(const struct tool *tool);

// Delivers every tool's records, for a process that may be about to die. A callback that takes
// longer than `patience` nanoseconds is left to go on.
void buffers_deliver_now(uint64_t patience);

void buffers_after_fork(void);
