// What a batching buffer's records are kept in: chunks, and batches of spans of them. See
// batching.c. All of it is under the buffer's lock, but for listing a batch.
#pragma once

#include "sdk/core/buffer.h"

struct chunk {
    struct node link;
    size_t users; // its lane, and each span in it
    size_t size;
    _Alignas(8) uint8_t bytes[];
};

// Whole entries: each is a rocprofiler_ext_entry_t and then a record.
struct span {
    struct chunk *chunk;
    uint8_t *begin, *end;
};

struct batch {
    struct node link;
    uint64_t bytes;      // of its records
    bool is_indivisible; // it has a group, or a record that may be larger than the buffer
    ARRAY_OF(struct span) spans[LANE_ORDERS];
};

// Chunks and batches that wait to be used again.
struct batch_pool {
    size_t chunk_size;
    struct fifo batches, chunks;
};

// A batch as the callback gets it.
struct listing {
    ARRAY_OF(rocprofiler_record_header_t) headers;
    ARRAY_OF(rocprofiler_record_header_t *) pointers;
};

// These two return NULL when memory runs out. The chunk has one user, and the batch is empty.
struct chunk *chunk_take(struct batch_pool *pool, size_t needed);
struct batch *batch_take(struct batch_pool *pool);

void chunk_release(struct batch_pool *pool, struct chunk *chunk);
void batch_recycle(struct batch_pool *pool, struct batch *batch);
void batch_pool_free(struct batch_pool *pool);

static inline const rocprofiler_ext_entry_t *span_first(struct span span)
{
    return (const void *)span.begin;
}

uint64_t span_count_records(struct span span);
uint64_t batch_count_records(const struct batch *batch);

// Returns how many records had to be left out for lack of memory.
uint64_t batch_list(const struct batch *batch, struct listing *listing);
