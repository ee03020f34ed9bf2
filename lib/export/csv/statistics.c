// The statistics files: one for each domain, and one that compares the domains. A merged one has
// the rows of each process in turn.
#include "export/csv_table.h"

static const char *const *const columns = CSV_COLUMNS(
    "Name", "Calls", "TotalDurationNs", "AverageNs", "Percentage", "MinNs", "MaxNs", "StdDev");

struct files {
    const struct target *target;
    const struct trace *trace;
    struct csv_table groups[GROUP_COUNT], domains;
};

static void put_statistic(struct output_file *file, double value)
{
    csv_put_real(file, value > 0.01 ? "%.6f" : "%.8e", value);
}

static void write_tallies(struct files *files, struct csv_table *table, const char *stem,
                          const struct tally *const *tallies, size_t count)
{
    if (!count || !csv_open(table, files->target, stem, columns))
        return;
    struct output_file *file = table->file;
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += (double)tallies[i]->total;
    for (size_t i = 0; i < count; i++) {
        const struct tally *tally = tallies[i];
        double percentage = total > 0 ? 100 * (double)tally->total / total : 0;
        csv_put_text(file, tally->name);
        csv_put_number(file, tally->calls);
        csv_put_number(file, tally->total);
        put_statistic(file, (double)tally->total / (double)tally->calls);
        csv_put_real(file,
                     percentage >= 1     ? "%.2f"
                     : percentage > 0.01 ? "%.4f"
                                         : "%.3e",
                     percentage);
        csv_put_number(file, tally->min);
        csv_put_number(file, tally->max);
        put_statistic(file, tally_deviation(tally));
        csv_end_row(table, files->trace);
    }
}

static void *begin(const struct target *target)
{
    struct files *files = malloc(sizeof *files);
    if (files)
        *files = (struct files){.target = target};
    return files;
}

static bool begin_process(void *state, struct trace *trace)
{
    ((struct files *)state)->trace = trace;
    return true;
}

static bool end_process(void *state)
{
    struct files *files = state;
    const struct tally *domains[GROUP_COUNT];
    size_t count = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        const struct tally_table *table = &files->target->statistics->groups[group];
        write_tallies(files, &files->groups[group], group_names[group].statistics_stem,
                      (const struct tally *const *)table->rows.items, table->rows.count);
        if (table->all.calls)
            domains[count++] = &table->all;
    }
    qsort(domains, count, sizeof *domains, tally_compare);
    write_tallies(files, &files->domains, "domain_stats.csv", domains, count);
    return true;
}

static bool end(void *state)
{
    free(state);
    return true;
}

const struct exporter statistics_exporter = {
    .begin = begin, .begin_process = begin_process, .end_process = end_process, .end = end};
