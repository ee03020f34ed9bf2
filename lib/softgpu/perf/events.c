// Finds an event by its number.
#include "softgpu/perf/events.h"

#include "base/array.h"
#include "base/log.h"

enum {
    MAX_EVENT_IDS = 1 << 10,
    EVENT_NONE = 0, // in the blocks that have no event of this number
};

static const struct event events[] = {
#include "softgpu/perf/events.def"
};

static const struct event *find(enum counter_block_id block, unsigned id)
{
    for (size_t i = 0; i < COUNT_OF(events); i++)
        if (events[i].id == id && events[i].block == block)
            return &events[i];
    return NULL;
}

const struct event *event_select(enum counter_block_id block, unsigned id)
{
    static bool has_warned[COUNTER_BLOCKS][MAX_EVENT_IDS];
    const struct event *event = find(block, id);
    if (event && event->source != ABSENT)
        return event;
    if (has_warned[block][id] || (!event && id == EVENT_NONE))
        return NULL;
    has_warned[block][id] = true;
    if (event)
        log_warning("%s (event %u of block %s) is not modelled, and reads 0", event->name, id,
                    counter_blocks[block].name);
    else
        log_warning("event %u of block %s is not modelled, and reads 0", id,
                    counter_blocks[block].name);
    return NULL;
}
