// Prints the largest rows of each group, within 100 columns.
#include "export/terminal/summary.h"

#include "export/text.h"

#include <stdio.h>

enum {
    ROWS_SHOWN = 6,
    NAME_COLUMNS = 54,
};

static void print_row(const char *name, uint64_t calls, uint64_t total, uint64_t group_total)
{
    char line[4 * NAME_COLUMNS + 1], count[TEXT_NUMBER_MAX], sum[TEXT_NUMBER_MAX],
        mean[TEXT_NUMBER_MAX];
    fprintf(stderr, "    %s %11s %10s %10s %5.1f%%\n", text_for_terminal(line, name, NAME_COLUMNS),
            text_of_count(count, calls), text_of_duration(sum, total),
            text_of_duration(mean, calls ? total / calls : 0),
            group_total ? 100 * (double)total / (double)group_total : 0);
}

static void print_group(const struct tally_table *table, const char *title)
{
    fprintf(stderr, "\n  %-*s %11s %10s %10s %6s\n", NAME_COLUMNS + 2, title, "count", "total",
            "mean", "share");
    size_t shown = table->rows.count <= ROWS_SHOWN ? table->rows.count : ROWS_SHOWN - 1;
    uint64_t calls_left = table->all.calls, time_left = table->all.total;
    for (size_t i = 0; i < shown; i++) {
        const struct tally *row = table->rows.items[i];
        print_row(row->name, row->calls, row->total, table->all.total);
        calls_left -= row->calls;
        time_left -= row->total;
    }
    if (calls_left) {
        char name[NAME_COLUMNS];
        snprintf(name, sizeof name, "(%zu others)", table->rows.count - shown);
        print_row(name, calls_left, time_left, table->all.total);
    }
}

void summary_print(const struct statistics *statistics)
{
    static const enum group order[] = {
        GROUP_KERNEL, GROUP_COPY, GROUP_ALLOCATION, GROUP_SCRATCH, GROUP_HIP,
        GROUP_HSA,    GROUP_RCCL, GROUP_ROCDECODE,  GROUP_ROCJPEG, GROUP_MARKER};
    bool printed = false;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (statistics->groups[order[i]].all.calls) {
            print_group(&statistics->groups[order[i]], group_names[order[i]].title);
            printed = true;
        }
    }
    if (printed)
        fputc('\n', stderr);
}
