// Pairs the two runs' names, and judges each pair.
#include "export/comparison/changes.h"

#include <math.h>
#include <string.h>

enum {
    STANDARD_ERRORS = 2, // chance goes further about one time in twenty
    CALLS_MIN = 3,       // a function that is called less often is set-up, and varies widely
};

// Of the total, if its parts vary by chance.
static double variance_of(const struct tally *tally)
{
    double deviation = tally_deviation(tally);
    return (double)tally->calls * deviation * deviation;
}

static bool is_past(const struct comparison *comparison, uint64_t before, uint64_t after)
{
    double difference = fabs((double)after - (double)before);
    return 100 * difference > (double)comparison->threshold_percent * (double)before;
}

// Launches of one kernel may differ widely by design. Then the shortest and longest still tell.
static bool has_moved_as_a_whole(const struct comparison *comparison, const struct change *change)
{
    const struct tally *a = &change->before, *b = &change->after;
    bool is_slower = b->total > a->total;
    return GROUP_BIT(change->group) & GROUPS_DEVICE && (b->min > a->min) == is_slower &&
           (b->max > a->max) == is_slower && is_past(comparison, a->min, b->min) &&
           is_past(comparison, a->max, b->max);
}

static double difference_of(const struct change *change)
{
    return fabs((double)change->after.total - (double)change->before.total);
}

static enum verdict judge(const struct comparison *comparison, const struct change *change,
                          double variance)
{
    const struct tally *before = &change->before, *after = &change->after;
    if (!before->calls || !after->calls)
        return before->calls ? VERDICT_VANISHED : VERDICT_APPEARED;
    if (difference_of(change) < (double)comparison->floor ||
        !is_past(comparison, before->total, after->total))
        return VERDICT_SAME;
    if (GROUP_BIT(change->group) & GROUPS_CALLS && before->calls < CALLS_MIN &&
        after->calls < CALLS_MIN)
        return VERDICT_UNSURE;
    if (difference_of(change) <= STANDARD_ERRORS * sqrt(variance) &&
        !has_moved_as_a_whole(comparison, change))
        return VERDICT_UNSURE;
    return after->total > before->total ? VERDICT_SLOWER : VERDICT_FASTER;
}

static bool add(struct comparison *comparison, struct change change, double variance)
{
    change.verdict = judge(comparison, &change, variance);
    comparison->counts[change.verdict]++;
    return array_append(&comparison->changes, change);
}

static bool compare_group(struct comparison *comparison, enum group group)
{
    const struct tally_table *before = &comparison->before->statistics.groups[group];
    const struct tally_table *after = &comparison->after->statistics.groups[group];
    if (!before->all.calls || !after->all.calls) {
        comparison->only_before |= before->all.calls ? GROUP_BIT(group) : 0;
        comparison->only_after |= after->all.calls ? GROUP_BIT(group) : 0;
        return true;
    }
    double variance_of_all = 0;
    for (size_t i = 0; i < before->rows.count + after->rows.count; i++) {
        bool is_old = i < before->rows.count;
        const char *name =
            (is_old ? before->rows.items[i] : after->rows.items[i - before->rows.count])->name;
        const struct tally *old = tally_named(before, name), *new = tally_named(after, name);
        if (!is_old && old)
            continue;
        const struct tally none = {0};
        struct change change = {group, name, old ? *old : none, new ? *new : none, VERDICT_SAME};
        double variance = variance_of(&change.before) + variance_of(&change.after);
        variance_of_all += variance;
        if (!add(comparison, change, variance))
            return false;
    }
    // It shows what renamed or new kernels cost. Calls and ranges nest, so they have no such sum.
    return !(GROUP_BIT(group) & GROUPS_DEVICE) ||
           add(comparison, (struct change){group, NULL, before->all, after->all, VERDICT_SAME},
               variance_of_all);
}

static int compare_changes(const void *left, const void *right)
{
    const struct change *a = left, *b = right;
    if (!a->name || !b->name)
        return !b->name - !a->name;
    if (a->verdict != b->verdict)
        return (int)a->verdict - (int)b->verdict;
    if (difference_of(a) != difference_of(b))
        return difference_of(a) > difference_of(b) ? -1 : 1;
    return strcmp(a->name, b->name);
}

bool comparison_make(struct comparison *comparison)
{
    static const enum group order[] = {GROUP_KERNEL, GROUP_COPY,      GROUP_HIP,     GROUP_HSA,
                                       GROUP_RCCL,   GROUP_ROCDECODE, GROUP_ROCJPEG, GROUP_MARKER};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        size_t first = comparison->changes.count;
        if (comparison->groups & GROUP_BIT(order[i]) && !compare_group(comparison, order[i]))
            return false;
        if (comparison->changes.count > first)
            qsort(comparison->changes.items + first, comparison->changes.count - first,
                  sizeof(struct change), compare_changes);
    }
    return true;
}
