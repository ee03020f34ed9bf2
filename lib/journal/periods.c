// Parses periods, and finds a time's place among them.
#include "journal/periods.h"

#include "journal/settings.h"

#include <string.h>

typedef unsigned __int128 wide; // no sum of times overflows it

static bool parse_period(char *text, struct period *period)
{
    uint64_t *parts[] = {&period->delay, &period->duration, &period->repeat};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!text || !setting_parse_count(strsep(&text, ":"), parts[i]))
            return false;
    return !text;
}

bool periods_parse(const char *text, period_array *periods)
{
    char *copy = strdup(text), *rest = copy;
    bool ok = copy;
    for (char *item; ok && (item = strsep(&rest, "; "));) {
        struct period period;
        if (*item)
            ok = parse_period(item, &period) && array_append(periods, period);
    }
    free(copy);
    return ok && periods->count;
}

static struct phase phase_until(bool is_on, wide end)
{
    return (struct phase){is_on, end < PHASE_ENDLESS ? (uint64_t)end : PHASE_ENDLESS};
}

struct phase periods_phase_at(const period_array *periods, uint64_t elapsed)
{
    wide start = 0;
    for (size_t i = 0; i < periods->count; i++) {
        const struct period *period = &periods->items[i];
        wide length = (wide)period->delay + period->duration;
        if (!length)
            continue;
        wide rounds = (elapsed - start) / length;
        if (period->repeat && rounds >= period->repeat) {
            start += period->repeat * length;
            continue;
        }
        if (!period->repeat && (!period->delay || !period->duration))
            return (struct phase){!period->delay, PHASE_ENDLESS};
        start += rounds * length;
        return elapsed < start + period->delay ? phase_until(false, start + period->delay)
                                               : phase_until(true, start + length);
    }
    return (struct phase){false, PHASE_ENDLESS};
}
