// Reusing chunks and batches, and reading the records in them.
#include "sdk/core/batch.h"

#include <sys/param.h>

#define READ_AHEAD 1024 // bytes, since each record's place depends on the one before

struct chunk *chunk_take(struct batch_pool *pool, size_t needed)
{
    size_t size = MAX(needed, pool->chunk_size);
    struct chunk *chunk = size == pool->chunk_size ? (struct chunk *)fifo_pop(&pool->chunks) : NULL;
    if (!chunk && !(chunk = malloc(sizeof *chunk + size)))
        return NULL;
    chunk->users = 1;
    chunk->size = size;
    return chunk;
}

void chunk_release(struct batch_pool *pool, struct chunk *chunk)
{
    if (!chunk || --chunk->users)
        return;
    if (chunk->size == pool->chunk_size)
        fifo_push(&pool->chunks, &chunk->link);
    else
        free(chunk);
}

struct batch *batch_take(struct batch_pool *pool)
{
    struct batch *batch = (struct batch *)fifo_pop(&pool->batches);
    return batch ? batch : calloc(1, sizeof *batch);
}

void batch_recycle(struct batch_pool *pool, struct batch *batch)
{
    for (int order = 0; order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < batch->spans[order].count; i++)
            chunk_release(pool, batch->spans[order].items[i].chunk);
        batch->spans[order].count = 0;
    }
    batch->is_indivisible = false;
    fifo_push(&pool->batches, &batch->link);
}

void batch_pool_free(struct batch_pool *pool)
{
    for (struct node *chunk; (chunk = fifo_pop(&pool->chunks));)
        free(chunk);
    for (struct batch *batch; (batch = (struct batch *)fifo_pop(&pool->batches));) {
        for (int order = 0; order < LANE_ORDERS; order++)
            array_free(&batch->spans[order]);
        free(batch);
    }
}

uint64_t span_count_records(struct span span)
{
    uint64_t count = 0;
    while (span.begin < span.end) {
        // Most entries are as long as the one before, and going by that waits for no load.
        uint32_t length = span_first(span)->length;
        for (; span.begin < span.end && span_first(span)->length == length; count++) {
            __builtin_prefetch(span.begin + READ_AHEAD);
            span.begin += length;
        }
    }
    return count;
}

uint64_t batch_count_records(const struct batch *batch)
{
    uint64_t count = 0;
    for (int order = 0; order < LANE_ORDERS; order++)
        for (size_t i = 0; i < batch->spans[order].count; i++)
            count += span_count_records(batch->spans[order].items[i]);
    return count;
}

// Adds a span's records to the headers. Returns how many had to be left out.
static uint64_t list_span(struct listing *listing, struct span span)
{
    uint64_t left_out = 0;
    for (uint8_t *at = span.begin; at < span.end;) {
        size_t count = listing->headers.count;
        if (!array_reserve(&listing->pointers, count + 1) ||
            !array_reserve(&listing->headers, count + 1)) {
            at += ((const rocprofiler_ext_entry_t *)at)->length;
            left_out++;
            continue;
        }
        rocprofiler_record_header_t *header = listing->headers.items + count;
        rocprofiler_record_header_t *end =
            listing->headers.items + MIN(listing->headers.capacity, listing->pointers.capacity);
        for (; header < end && at < span.end; header++) {
            const rocprofiler_ext_entry_t *entry = (const void *)at;
            __builtin_prefetch(at + READ_AHEAD);
            header->category = entry->category;
            header->kind = entry->kind;
            header->payload = at + sizeof *entry;
            at += entry->length;
        }
        listing->headers.count = header - listing->headers.items;
    }
    return left_out;
}

uint64_t batch_list(const struct batch *batch, struct listing *listing)
{
    uint64_t left_out = 0;
    listing->headers.count = 0;
    for (int order = 0; order < LANE_ORDERS; order++)
        for (size_t i = 0; i < batch->spans[order].count; i++)
            left_out += list_span(listing, batch->spans[order].items[i]);
    // Each time, since a tool may sort them.
    rocprofiler_record_header_t **pointers = listing->pointers.items;
    rocprofiler_record_header_t *headers = listing->headers.items;
    for (size_t i = 0, count = listing->headers.count; i < count; i++)
        pointers[i] = &headers[i];
    return left_out;
}
