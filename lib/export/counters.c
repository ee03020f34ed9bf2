// Reads the notes about counters, and adds up instances.
#include "export/counters.h"

#include "export/text.h"

#include <string.h>

static bool add_counter(struct counter_set *set, const struct note *note)
{
    uint64_t id = note_number(note, "id");
    if (map_get(&set->by_id, id))
        return true;
    char *copy = text_copy_valid(note_text(note, "name"));
    struct counter *counter = copy ? malloc(sizeof *counter) : NULL;
    if (!counter || !map_put(&set->by_id, id, counter)) {
        free(counter);
        free(copy);
        return false;
    }
    *counter = (struct counter){id, copy, note};
    return true;
}

static bool add_pass(struct counter_set *set, const struct note *note)
{
    struct pass_member member = {note_number(note, "agent"), note_number(note, "number"), NULL};
    if (set->pass_count < member.pass)
        set->pass_count = member.pass;
    for (const char *id = NULL; (id = note_next(note, "counter", id));)
        if ((member.counter = map_get(&set->by_id, strtoull(id, NULL, 10))) &&
            !array_append(&set->members, member))
            return false;
    return true;
}

bool counters_load(struct counter_set *set, const struct journal *journal)
{
    const struct note *counting = NULL;
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, "counting"))
            counting = note;
        if ((note_is(note, "counter") && !add_counter(set, note)) ||
            (note_is(note, "counter_pass") && !add_pass(set, note)))
            return false;
    }
    set->interval = note_number(counting, "interval");
    if (set->pass_count > 1)
        set->collection = strcmp(note_text(counting, "rotation"), "gpu")
                              ? COLLECTION_ROTATED_BY_KERNEL
                              : COLLECTION_ROTATED_BY_GPU;
    return true;
}

void counters_free(struct counter_set *set)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&set->by_id, &cursor));) {
        free(((struct counter *)entry->value)->name);
        free(entry->value);
    }
    map_free(&set->by_id);
    array_free(&set->members);
}

const struct counter *counter_of_instance(const struct counter_set *set, uint64_t instance_id)
{
    return map_get(&set->by_id, instance_id >> JOURNAL_COUNTER_ID_SHIFT);
}

static int compare_sums(const void *left, const void *right)
{
    const struct counter *a = ((const struct counter_value *)left)->counter;
    const struct counter *b = ((const struct counter_value *)right)->counter;
    return a->id != b->id ? (a->id > b->id) - (a->id < b->id) : strcmp(a->name, b->name);
}

bool counters_sum(const value_array *instances, value_array *sums)
{
    sums->count = 0;
    for (size_t i = 0; i < instances->count; i++) {
        const struct counter_value *instance = &instances->items[i];
        size_t place = sums->count; // a counter's instances are usually together
        while (place && sums->items[place - 1].counter != instance->counter)
            place--;
        if (place)
            sums->items[place - 1].value += instance->value;
        else if (!array_append(sums, (struct counter_value){instance->counter, 0, instance->value}))
            return false;
    }
    if (sums->count)
        qsort(sums->items, sums->count, sizeof *sums->items, compare_sums);
    return true;
}
