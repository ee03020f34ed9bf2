// Puts spans in order of beginning, in bounded memory and with no file.
//
// A journal's chunks are in order of their first records, so a span is early by at most a chunk of
// each other thread. The window holds that many, and twice over; when it is full it gives up the
// earlier half. If it was too small after all, a span comes out after a later one.
#pragma once

#include "base/array.h"

#include <stdint.h>

struct span {
    uint64_t start, end;
    uint32_t subject; // these last are the caller's
    uint16_t lane;
    uint8_t role;
    bool is_in_graph;
};

// Zeroed, it is empty.
struct window {
    ARRAY_OF(struct span) spans, spare;
    size_t sorted_count; // the first so many are in order
    size_t thread_count; // that have recorded so far; the caller counts them
};

enum {
    WINDOW_THREADS_MAX = 32,
    WINDOW_SPANS_A_THREAD = 32 << 10, // over twice the launches that the largest chunk holds
    WINDOW_BATCH_A_THREAD = 4 << 10,  // are sorted at a time, which keeps them in the cache
};

static inline bool window_has_batch(const struct window *window)
{
    return window->spans.count - window->sorted_count >=
           window->thread_count * WINDOW_BATCH_A_THREAD;
}

static inline bool window_is_full(const struct window *window)
{
    return window->spans.count >= window->thread_count * WINDOW_SPANS_A_THREAD;
}

// Spans that begin together keep their order. Returns false when memory runs out.
bool window_sort(struct window *window);

// Removes the first spans of a window that has just been sorted.
void window_drop(struct window *window, size_t count);

void window_free(struct window *window);
