// Running totals, with Welford's method for the deviation.
#include "export/statistics.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum {
    MARKER_BYTES_MAX = 48 << 20,
    ROW_OVERHEAD = 192, // about what a row costs besides its name
};

static uint64_t hash_of(const char *text)
{
    return hash_bytes(text, strlen(text));
}

struct tally *tally_named(const struct tally_table *table, const char *name)
{
    struct tally *row = map_get(&table->by_hash, hash_of(name));
    while (row && strcmp(row->name, name) != 0)
        row = row->next_with_hash;
    return row;
}

static struct tally *add_row(struct tally_table *table, const char *name)
{
    struct tally *row = calloc(1, sizeof *row);
    if (!row || !(row->name = strdup(name)) || !array_append(&table->rows, row)) {
        free(row ? row->name : NULL);
        free(row);
        return NULL;
    }
    uint64_t hash = hash_of(name);
    row->next_with_hash = map_get(&table->by_hash, hash);
    return map_put(&table->by_hash, hash, row) ? row : NULL;
}

static struct tally *row_of_lasting_name(struct tally_table *table, const char *name)
{
    struct tally *row = map_get(&table->by_address, (uintptr_t)name);
    if (row)
        return row;
    if (!(row = tally_named(table, name)) && !(row = add_row(table, name)))
        return NULL;
    return map_put(&table->by_address, (uintptr_t)name, row) ? row : NULL;
}

static struct tally *row_of_text(struct statistics *statistics, enum group group, const char *name,
                                 uint64_t calls)
{
    struct tally_table *table = &statistics->groups[group];
    struct tally *row = tally_named(table, name);
    if (row)
        return row;
    if (group == GROUP_MARKER && statistics->marker_bytes > MARKER_BYTES_MAX) {
        statistics->merged_markers += calls;
        return row_of_lasting_name(table, "(other markers)");
    }
    if (group == GROUP_MARKER)
        statistics->marker_bytes += strlen(name) + ROW_OVERHEAD;
    return add_row(table, name);
}

static void tally_add(struct tally *tally, uint64_t duration)
{
    if (!tally->calls++ || duration < tally->min)
        tally->min = duration;
    if (duration > tally->max)
        tally->max = duration;
    tally->total += duration;
    double deviation = (double)duration - tally->mean;
    tally->mean += deviation / (double)tally->calls;
    tally->squared_deviations += deviation * ((double)duration - tally->mean);
}

// By Chan's formula for the deviations of two samples together.
void tally_join(struct tally *tally, const struct tally *other)
{
    if (!other->calls)
        return;
    if (!tally->calls || other->min < tally->min)
        tally->min = other->min;
    if (other->max > tally->max)
        tally->max = other->max;
    double distance = other->mean - tally->mean;
    double share = (double)other->calls / (double)(tally->calls + other->calls);
    tally->squared_deviations +=
        other->squared_deviations + distance * distance * share * (double)tally->calls;
    tally->mean += distance * share;
    tally->calls += other->calls;
    tally->total += other->total;
}

bool statistics_add(struct statistics *statistics, const struct event *event)
{
    struct tally *row = event->name_lasts
                            ? row_of_lasting_name(&statistics->groups[event->group], event->name)
                            : row_of_text(statistics, event->group, event->name, 1);
    if (row)
        tally_add(row, event->end - event->start);
    return row != NULL;
}

bool statistics_absorb(struct statistics *statistics, struct statistics *other)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        struct tally_table *table = &statistics->groups[group], *theirs = &other->groups[group];
        if (!table->rows.count) { // the usual case of one process takes no more memory
            struct tally_table empty = *table;
            map_free(&theirs->by_address);
            *table = *theirs;
            *theirs = empty;
            statistics->marker_bytes += group == GROUP_MARKER ? other->marker_bytes : 0;
        }
        for (size_t i = 0; i < theirs->rows.count; i++) {
            const struct tally *their_row = theirs->rows.items[i];
            struct tally *row = row_of_text(statistics, group, their_row->name, their_row->calls);
            if (!row)
                return false;
            tally_join(row, their_row);
        }
    }
    return true;
}

double tally_deviation(const struct tally *tally)
{
    return tally->calls > 1 ? sqrt(tally->squared_deviations / (double)(tally->calls - 1)) : 0;
}

int tally_compare(const void *left, const void *right)
{
    const struct tally *a = *(struct tally *const *)left, *b = *(struct tally *const *)right;
    if (a->total != b->total)
        return a->total > b->total ? -1 : 1;
    return strcmp(a->name, b->name);
}

void statistics_sort(struct statistics *statistics)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        struct tally_table *table = &statistics->groups[group];
        table->all = (struct tally){.name = (char *)group_names[group].domain};
        for (size_t i = 0; i < table->rows.count; i++)
            tally_join(&table->all, table->rows.items[i]);
        if (table->rows.count)
            qsort(table->rows.items, table->rows.count, sizeof *table->rows.items, tally_compare);
    }
}

void statistics_free(struct statistics *statistics)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        struct tally_table *table = &statistics->groups[group];
        for (size_t i = 0; i < table->rows.count; i++) {
            free(table->rows.items[i]->name);
            free(table->rows.items[i]);
        }
        array_free(&table->rows);
        map_free(&table->by_address);
        map_free(&table->by_hash);
    }
}
