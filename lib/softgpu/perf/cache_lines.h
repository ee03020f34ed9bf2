// What one dispatch has done to each line of memory. The caches that this stands for begin empty
// and never evict, so their counts do not depend on the order in which waves run.
#pragma once

#include <stdint.h>

enum {
    LINE_BYTES = 64,
    SECTOR_BYTES = 32,
    LINE_BUCKETS = 1024,
};

enum line_state {
    LINE_LOW_WRITTEN = 1 << 0,
    LINE_HIGH_WRITTEN = 1 << 1,
    LINE_WRITTEN = LINE_LOW_WRITTEN | LINE_HIGH_WRITTEN,
    LINE_FETCHED = 1 << 2,
    LINE_IN_L2 = LINE_WRITTEN | LINE_FETCHED,
    LINE_IN_SCALAR_CACHE = 1 << 8, // of engine 0; the other engines' bits follow
};

// Zeroed, it is empty.
struct cache_lines {
    struct line_region *_Atomic buckets[LINE_BUCKETS];
};

// Adds to the state of the line with this number, and returns what it was. From any thread.
unsigned cache_lines_mark(struct cache_lines *lines, uint64_t line, unsigned state);

void cache_lines_free(struct cache_lines *lines);
