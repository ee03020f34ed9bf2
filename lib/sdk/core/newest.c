// Keeping the newest slices of a buffer, and joining them.
#include "sdk/core/newest.h"

#include <sys/param.h>

enum {
    FEWEST_SLICES = 16,
    LARGEST_SLICE = 256 * 1024, // whoever lets a slice go counts its records
};

uint64_t newest_slice_size(uint64_t size)
{
    return MIN(size / FEWEST_SLICES, LARGEST_SLICE);
}

static struct batch *oldest_of(const struct newest *newest)
{
    return (struct batch *)newest->slices.first;
}

static struct batch *take_oldest(struct newest *newest)
{
    struct batch *slice = (struct batch *)fifo_pop(&newest->slices);
    newest->bytes -= slice ? slice->bytes : 0;
    return slice;
}

uint64_t newest_add(struct newest *newest, struct batch_pool *pool, struct batch *slice,
                    uint64_t size)
{
    fifo_push(&newest->slices, &slice->link);
    newest->bytes += slice->bytes;
    uint64_t gone = 0;
    while (newest->bytes - oldest_of(newest)->bytes >= size) {
        struct batch *oldest = take_oldest(newest);
        gone += batch_count_records(oldest);
        batch_recycle(pool, oldest);
    }
    return gone;
}

uint64_t newest_trim(struct newest *newest, uint64_t size)
{
    struct batch *oldest = oldest_of(newest);
    uint64_t gone = 0;
    for (int order = 0; oldest && !oldest->is_indivisible && order < LANE_ORDERS; order++) {
        for (size_t i = 0; i < oldest->spans[order].count; i++) {
            struct span *span = &oldest->spans[order].items[i];
            for (; newest->bytes > size && span->begin < span->end; gone++) {
                uint32_t length = span_first(*span)->length;
                // A record that was written during the seal has its bytes in the next slice.
                uint64_t bytes = MIN(length - sizeof(rocprofiler_ext_entry_t), oldest->bytes);
                span->begin += length;
                oldest->bytes -= bytes;
                newest->bytes -= bytes;
            }
        }
    }
    return gone;
}

static bool make_room_for(struct batch *batch, const struct batch *slice)
{
    for (int order = 0; order < LANE_ORDERS; order++)
        if (!array_reserve(&batch->spans[order],
                           batch->spans[order].count + slice->spans[order].count))
            return false;
    return true;
}

struct batch *newest_take(struct newest *newest, struct batch_pool *pool)
{
    struct batch *batch = take_oldest(newest);
    while (oldest_of(newest) && make_room_for(batch, oldest_of(newest))) {
        struct batch *slice = take_oldest(newest);
        for (int order = 0; order < LANE_ORDERS; order++) {
            for (size_t i = 0; i < slice->spans[order].count; i++)
                batch->spans[order].items[batch->spans[order].count++] =
                    slice->spans[order].items[i];
            slice->spans[order].count = 0;
        }
        batch->bytes += slice->bytes;
        batch_recycle(pool, slice);
    }
    return batch;
}
