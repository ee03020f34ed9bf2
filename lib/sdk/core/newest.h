// The records that a buffer with the policy KEEP_NEWEST holds until it is flushed.
//
// Such a buffer seals small batches, here called slices, which are in order of time over all lanes.
// The oldest goes whole once the others fill the buffer, and is cut to the record at a flush.
// Everything here is under the buffer's lock.
#pragma once

#include "sdk/core/batch.h"

// A zeroed one is empty.
struct newest {
    struct fifo slices;
    uint64_t bytes;
};

// The watermark at which a buffer of this size ends a slice.
uint64_t newest_slice_size(uint64_t size);

// These two return how many records they have let go to make the rest fit in `size` bytes.
uint64_t newest_add(struct newest *newest, struct batch_pool *pool, struct batch *slice,
                    uint64_t size);
uint64_t newest_trim(struct newest *newest, uint64_t size);

// Takes out all the slices as one batch, or the oldest few if memory is short. NULL if it has none.
struct batch *newest_take(struct newest *newest, struct batch_pool *pool);
