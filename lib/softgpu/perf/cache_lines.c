// A hash table of regions of memory. Threads add regions without a lock, and none is ever removed.
#include "softgpu/perf/cache_lines.h"

#include "base/log.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    LINES_PER_REGION = 2048,
};

struct line_region {
    struct line_region *next;
    uint64_t number;
    _Atomic uint16_t states[LINES_PER_REGION];
};

static struct line_region *find_region(struct cache_lines *lines, uint64_t number)
{
    struct line_region *_Atomic *bucket = &lines->buckets[number % LINE_BUCKETS];
    struct line_region *first = atomic_load(bucket), *added = NULL;
    do {
        for (struct line_region *region = first; region; region = region->next) {
            if (region->number == number) {
                free(added);
                return region;
            }
        }
        if (!added && !(added = calloc(1, sizeof *added)))
            return NULL;
        added->number = number;
        added->next = first;
    } while (!atomic_compare_exchange_strong(bucket, &first, added));
    return added;
}

unsigned cache_lines_mark(struct cache_lines *lines, uint64_t line, unsigned state)
{
    struct line_region *region = find_region(lines, line / LINES_PER_REGION);
    if (!region) {
        log_warning_once("no memory for the model of the caches, so some hits count as misses");
        return 0;
    }
    _Atomic uint16_t *word = &region->states[line % LINES_PER_REGION];
    unsigned old = atomic_load_explicit(word, memory_order_relaxed);
    return state & ~old ? atomic_fetch_or_explicit(word, state, memory_order_relaxed) : old;
}

void cache_lines_free(struct cache_lines *lines)
{
    for (unsigned i = 0; i < LINE_BUCKETS; i++) {
        for (struct line_region *region = lines->buckets[i], *next; region; region = next) {
            next = region->next;
            free(region);
        }
    }
}
