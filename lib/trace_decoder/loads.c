// A balanced tree of ranges that do not overlap, so no stream of markers can make look-ups slow.
#include "trace_decoder/loads.h"

#include <search.h>
#include <stdlib.h>

// Ranges that overlap are equal.
static int compare_ranges(const void *left, const void *right)
{
    const struct code_load *a = left, *b = right;
    return (a->begin >= b->end) - (a->end <= b->begin);
}

static struct code_load *overlapping(const struct code_loads *loads, const struct code_load *range)
{
    struct code_load **node =
        range->begin < range->end ? tfind(range, &loads->by_address, compare_ranges) : NULL;
    return node ? *node : NULL;
}

void code_loads_remove(struct code_loads *loads, uint64_t id)
{
    struct code_load *load = map_remove(&loads->by_id, id);
    if (load && overlapping(loads, load) == load)
        tdelete(load, &loads->by_address, compare_ranges);
    free(load);
}

bool code_loads_add(struct code_loads *loads, struct code_load load)
{
    code_loads_remove(loads, load.id);
    struct code_load *kept = malloc(sizeof *kept);
    if (!kept || !map_put(&loads->by_id, load.id, kept)) {
        free(kept);
        return false;
    }
    *kept = load;
    for (const struct code_load *earlier; (earlier = overlapping(loads, kept));)
        tdelete(earlier, &loads->by_address, compare_ranges);
    return load.begin >= load.end || tsearch(kept, &loads->by_address, compare_ranges);
}

static void leave_alone(void *load)
{
    (void)load;
}

void code_loads_free(struct code_loads *loads)
{
    tdestroy(loads->by_address, leave_alone);
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&loads->by_id, &cursor));)
        free(entry->value);
    map_free(&loads->by_id);
    *loads = (struct code_loads){0};
}

const struct code_load *code_loads_with_id(const struct code_loads *loads, uint64_t id)
{
    return map_get(&loads->by_id, id);
}

const struct code_load *code_loads_at(const struct code_loads *loads, uint64_t address)
{
    return overlapping(loads, &(struct code_load){.begin = address, .end = address + 1});
}
