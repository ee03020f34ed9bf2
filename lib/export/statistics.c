// Running totals, with Welford's method for the deviation.
#include "export/statistics.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum {
    MARKER_BYTES_MAX = 64 << 20,
    ROW_OVERHEAD = 192, // about what a row costs besides its name
};

static uint64_t hash_of(const char *text)
{
    return hash_bytes(text, strlen(text));
}

static struct tally *find_row(const struct tally_table *table, const char *name)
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
    if (!(row = find_row(table, name)) && !(row = add_row(table, name)))
        return NULL;
    return map_put(&table->by_address, (uintptr_t)name, row) ? row : NULL;
}

static struct tally *row_of(struct statistics *statistics, const struct event *event)
{
    struct tally_table *table = &statistics->groups[event->group];
    if (event->name_lasts)
        return row_of_lasting_name(table, event->name);
    struct tally *row = find_row(table, event->name);
    if (row)
        return row;
    if (statistics->marker_bytes > MARKER_BYTES_MAX) {
        statistics->merged_markers++;
        return row_of_lasting_name(table, "(other markers)");
    }
    statistics->marker_bytes += strlen(event->name) + ROW_OVERHEAD;
    return add_row(table, event->name);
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

bool statistics_add(struct statistics *statistics, const struct event *event)
{
    struct tally *row = row_of(statistics, event);
    if (!row)
        return false;
    tally_add(row, event->end - event->start);
    tally_add(&statistics->groups[event->group].all, event->end - event->start);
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
        table->all.name = (char *)group_names[group].domain;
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
