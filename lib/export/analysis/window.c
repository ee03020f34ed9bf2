// New spans get a radix sort, on as many bits as their times differ in, and are merged with the
// rest.
#include "export/analysis/window.h"

#include <string.h>
#include <sys/param.h>

enum {
    DIGIT_BITS = 11,
    DIGITS = 1 << DIGIT_BITS,
    TIME_BITS = 64,
};

static void sort_by_digit(const struct span *from, struct span *to, size_t count, uint64_t earliest,
                          unsigned shift)
{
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
}

// Leaves the result in `sorted`, and spoils `spans`.
static void sort_into(struct span *sorted, struct span *spans, size_t count)
{
    uint64_t earliest = UINT64_MAX, latest = 0;
    for (size_t i = 0; i < count; i++) {
        earliest = MIN(earliest, spans[i].start);
        latest = MAX(latest, spans[i].start);
    }
    struct span *from = spans, *to = sorted;
    for (unsigned shift = 0; shift < TIME_BITS && (latest - earliest) >> shift;
         shift += DIGIT_BITS) {
        sort_by_digit(from, to, count, earliest, shift);
        to = from;
        from = to == spans ? sorted : spans;
    }
    if (from != sorted)
        memcpy(sorted, from, count * sizeof *sorted);
}

bool window_sort(struct window *window)
{
    size_t old = window->sorted_count, fresh = window->spans.count - old;
    if (!fresh)
        return true;
    if (!array_reserve(&window->spare, fresh))
        return false;
    struct span *spans = window->spans.items, *spare = window->spare.items;
    sort_into(spare, spans + old, fresh);
    for (size_t place = old + fresh; fresh;)
        spans[--place] =
            old && spans[old - 1].start > spare[fresh - 1].start ? spans[--old] : spare[--fresh];
    window->sorted_count = window->spans.count;
    return true;
}

void window_drop(struct window *window, size_t count)
{
    window->sorted_count = window->spans.count -= count;
    if (count)
        memmove(window->spans.items, window->spans.items + count,
                window->spans.count * sizeof(struct span));
}

void window_free(struct window *window)
{
    array_free(&window->spans);
    array_free(&window->spare);
}
