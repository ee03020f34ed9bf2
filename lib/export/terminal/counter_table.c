// Prints the counters of the kernels that ran longest, within 100 columns.
#include "export/terminal/counter_table.h"

#include "base/hash.h"
#include "export/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    KERNELS_SHOWN = 10,
    KERNEL_COLUMNS = 96,
    COUNTER_COLUMNS = 34,
    VALUE_COLUMNS = 15,
};

// Each GPU has its own copy of a kernel, and they share a row.
static struct kernel_row *kernel_row_of(struct counter_table *table, const char *name)
{
    struct kernel_row *row = map_get(&table->by_address, (uintptr_t)name);
    if (row)
        return row;
    uint64_t key = hash_bytes(name, strlen(name));
    while ((row = map_get(&table->by_hash, key)) && strcmp(row->name, name) != 0)
        key++;
    if (!row) {
        if (!(row = calloc(1, sizeof *row)) || !(row->name = strdup(name)) ||
            !array_append(&table->rows, row)) {
            free(row ? row->name : NULL);
            free(row);
            return NULL;
        }
    }
    return map_put(&table->by_hash, key, row) && map_put(&table->by_address, (uintptr_t)name, row)
               ? row
               : NULL;
}

static struct counter_row *counter_row_of(struct kernel_row *kernel, const char *name,
                                          size_t likely)
{
    size_t count = kernel->counters.count;
    for (size_t i = 0; i < count; i++)
        if (!strcmp(kernel->counters.items[(likely + i) % count].name, name))
            return &kernel->counters.items[(likely + i) % count];
    struct counter_row row = {.name = strdup(name), .min = INFINITY, .max = -INFINITY};
    if (row.name && array_append(&kernel->counters, row))
        return &kernel->counters.items[count];
    free(row.name);
    return NULL;
}

bool counter_table_add(struct counter_table *table, const struct event *event)
{
    struct kernel_row *kernel = kernel_row_of(table, event->name);
    if (!kernel)
        return false;
    kernel->duration += event->end - event->start;
    for (size_t i = 0; i < event->sums->count; i++) {
        const struct counter_value *sum = &event->sums->items[i];
        struct counter_row *row = counter_row_of(kernel, sum->counter->name, i);
        if (!row)
            return false;
        row->launches++;
        row->total += sum->value;
        row->min = fmin(row->min, sum->value);
        row->max = fmax(row->max, sum->value);
    }
    return true;
}

void counter_table_end_process(struct counter_table *table, const struct counter_set *counters)
{
    if (table->by_address.count && counters->collection != COLLECTION_ONE_PASS) {
        table->collection = counters->collection;
        table->pass_count = counters->pass_count;
        table->interval = counters->interval;
    }
    map_free(&table->by_address);
}

static int compare_kernels(const void *left, const void *right)
{
    const struct kernel_row *a = *(struct kernel_row *const *)left;
    const struct kernel_row *b = *(struct kernel_row *const *)right;
    return a->duration != b->duration ? (a->duration < b->duration) - (a->duration > b->duration)
                                      : strcmp(a->name, b->name);
}

static int compare_counters(const void *left, const void *right)
{
    return strcmp(((const struct counter_row *)left)->name,
                  ((const struct counter_row *)right)->name);
}

static char *text_of_value(char *buffer, double value)
{
    static const double fractions_end = 1e5, commas_end = 1e12;
    if (value >= 0 && value < commas_end && (value == round(value) || value >= fractions_end))
        return text_of_count(buffer, (uint64_t)round(value));
    snprintf(buffer, TEXT_NUMBER_MAX, "%.6g", value);
    return buffer;
}

static void print_kernel(struct kernel_row *kernel)
{
    char line[4 * KERNEL_COLUMNS + 1];
    fprintf(stderr, "    %s\n", text_on_one_line(line, kernel->name, KERNEL_COLUMNS));
    if (kernel->counters.count)
        qsort(kernel->counters.items, kernel->counters.count, sizeof(struct counter_row),
              compare_counters);
    for (size_t i = 0; i < kernel->counters.count; i++) {
        const struct counter_row *row = &kernel->counters.items[i];
        char launches[TEXT_NUMBER_MAX], mean[TEXT_NUMBER_MAX], min[TEXT_NUMBER_MAX],
            max[TEXT_NUMBER_MAX];
        fprintf(stderr, "      %-*s %11s %*s %*s %*s\n", COUNTER_COLUMNS,
                text_on_one_line(line, row->name, KERNEL_COLUMNS),
                text_of_count(launches, row->launches), VALUE_COLUMNS,
                text_of_value(mean, row->total / (double)row->launches), VALUE_COLUMNS,
                text_of_value(min, row->min), VALUE_COLUMNS, text_of_value(max, row->max));
    }
}

static void print_collection(const struct counter_table *table)
{
    if (table->collection == COLLECTION_MERGED)
        fprintf(stderr, "  Merged from %" PRIu64 " runs. Ids and times are those of the first.\n",
                table->pass_count);
    else if (table->collection != COLLECTION_ONE_PASS)
        fprintf(stderr,
                "  Rotated: each %s's launches took %" PRIu64 " passes in turn, %" PRIu64
                " at a time. No launch has every pass.\n",
                table->collection == COLLECTION_ROTATED_BY_GPU ? "GPU" : "kernel",
                table->pass_count, table->interval);
}

void counter_table_sort(struct counter_table *table)
{
    if (table->rows.count)
        qsort(table->rows.items, table->rows.count, sizeof *table->rows.items, compare_kernels);
}

void counter_table_print(struct counter_table *table)
{
    if (!table->rows.count)
        return;
    counter_table_sort(table);
    fprintf(stderr, "\n  %-*s %11s %*s %*s %*s\n", COUNTER_COLUMNS + 4, "Counters", "launches",
            VALUE_COLUMNS, "mean", VALUE_COLUMNS, "min", VALUE_COLUMNS, "max");
    for (size_t i = 0; i < table->rows.count && i < KERNELS_SHOWN; i++)
        print_kernel(table->rows.items[i]);
    if (table->rows.count > KERNELS_SHOWN)
        fprintf(stderr, "    (%zu more, which ran for less time)\n",
                table->rows.count - KERNELS_SHOWN);
    print_collection(table);
    fputc('\n', stderr);
}

void counter_table_free(struct counter_table *table)
{
    for (size_t i = 0; i < table->rows.count; i++) {
        struct kernel_row *kernel = table->rows.items[i];
        for (size_t counter = 0; counter < kernel->counters.count; counter++)
            free(kernel->counters.items[counter].name);
        array_free(&kernel->counters);
        free(kernel->name);
        free(kernel);
    }
    array_free(&table->rows);
    map_free(&table->by_address);
    map_free(&table->by_hash);
}
