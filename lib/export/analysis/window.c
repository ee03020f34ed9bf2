// A radix sort, on as many bits as the times differ in.
#include "export/analysis/window.h"

#include <string.h>
#include <sys/param.h>

enum {
    DIGIT_BITS = 11,
    DIGITS = 1 << DIGIT_BITS,
    TIME_BITS = 64,
};

static void sort_by_digit(struct window *window, uint64_t earliest, unsigned shift)
{
    const struct span *from = window->spans.items;
    struct span *to = window->spare.items;
    size_t count = window->spans.count;
    uint32_t places[DIGITS] = {0};
    for (size_t i = 0; i < count; i++)
        places[((from[i].start - earliest) >> shift) % DIGITS]++;
    for (uint32_t digit = 0, place = 0; digit < DIGITS; digit++) {
        uint32_t size = places[digit];
        places[digit] = place;
        place += size;
    }
    for (size_t i = 0; i < count; i++)
        to[places[((from[i].start - earliest) >> shift) % DIGITS]++] = from[i];

    __typeof__(window->spans) sorted = window->spare;
    sorted.count = count;
    window->spare = window->spans;
    window->spans = sorted;
}

bool window_sort(struct window *window)
{
    if (!window->spans.count)
        return true;
    if (!array_reserve(&window->spare, window->spans.count))
        return false;
    uint64_t earliest = UINT64_MAX, latest = 0;
    for (size_t i = 0; i < window->spans.count; i++) {
        earliest = MIN(earliest, window->spans.items[i].start);
        latest = MAX(latest, window->spans.items[i].start);
    }
    for (unsigned shift = 0; shift < TIME_BITS && (latest - earliest) >> shift; shift += DIGIT_BITS)
        sort_by_digit(window, earliest, shift);
    return true;
}

void window_drop(struct window *window, size_t count)
{
    window->spans.count -= count;
    if (count)
        memmove(window->spans.items, window->spans.items + count,
                window->spans.count * sizeof(struct span));
}

void window_free(struct window *window)
{
    array_free(&window->spans);
    array_free(&window->spare);
}
