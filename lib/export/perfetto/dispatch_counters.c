// A join in bounded memory: sorting by dispatch id puts each dispatch's position after its sums,
// and sorting those pairs by position puts the sums in the order in which they will be asked for.
#include "export/perfetto/dispatch_counters.h"

#include <errno.h>

enum {
    SORT_BUDGET = 1 << 20,
};

// Their order among the items of one dispatch.
enum item_kind {
    ITEM_SUMS,
    ITEM_POSITION,
};

void dispatch_counters_init(struct dispatch_counters *counters, struct output_set *outputs)
{
    struct sorter empty = {.outputs = outputs, .budget = SORT_BUDGET};
    *counters = (struct dispatch_counters){.by_id = empty, .by_position = empty};
}

void dispatch_counters_survey(struct dispatch_counters *counters, const struct event *event)
{
    uint64_t id = event->record.fields[FIELD_DISPATCH_ID];
    if (event->group == GROUP_KERNEL) {
        uint64_t position = counters->position++;
        sorter_add(&counters->by_id, (struct sort_key){id, ITEM_POSITION, 0}, &position,
                   sizeof position);
    } else if (event->group == GROUP_COUNTED && event->sums->count) {
        sorter_add(&counters->by_id, (struct sort_key){id, ITEM_SUMS, 0}, event->sums->items,
                   event->sums->count * sizeof *event->sums->items);
    }
}

static bool keep_sums(struct dispatch_counters *counters, const struct sorted_item *item)
{
    size_t count = item->size / sizeof *counters->sums.items;
    if (!array_reserve(&counters->sums, count)) {
        counters->by_position.error = ENOMEM;
        return false;
    }
    memcpy(counters->sums.items, item->data, item->size);
    counters->sums.count = count;
    return true;
}

void dispatch_counters_join(struct dispatch_counters *counters)
{
    const value_array *sums = &counters->sums;
    uint64_t counted_id = 0, position;
    for (struct sorted_item item; sorter_next(&counters->by_id, &item);) {
        if (item.key.time == ITEM_SUMS) {
            counted_id = item.key.group;
            keep_sums(counters, &item);
        } else if (sums->count && item.key.group == counted_id) {
            memcpy(&position, item.data, sizeof position);
            sorter_add(&counters->by_position, (struct sort_key){position, 0, 0}, sums->items,
                       sums->count * sizeof *sums->items);
        }
    }
    counters->position = 0;
    counters->has_next = sorter_next(&counters->by_position, &counters->next);
}

const value_array *dispatch_counters_next(struct dispatch_counters *counters)
{
    if (!counters->has_next || counters->next.key.group != counters->position++ ||
        !keep_sums(counters, &counters->next))
        return NULL;
    counters->has_next = sorter_next(&counters->by_position, &counters->next);
    return &counters->sums;
}

int dispatch_counters_clear(struct dispatch_counters *counters)
{
    int first = sorter_clear(&counters->by_id), second = sorter_clear(&counters->by_position);
    array_free(&counters->sums);
    counters->position = 0;
    counters->has_next = false;
    return first ? first : second;
}
