// rocprofv3 diff: compares two runs.
#include "base/clock.h"
#include "base/log.h"
#include "cli/options.h"
#include "export/comparison/changes.h"
#include "export/input/cut.h"

#include <string.h>

enum {
    EXIT_SLOWER = 3,
    THRESHOLD_PERCENT = 10,
    FLOOR_US = 100,
};

static uint64_t number_of(const struct options *options, enum option_id id, uint64_t otherwise)
{
    const char *word = options_word(options, id);
    return word ? strtoull(word, NULL, 10) : otherwise;
}

static uint32_t chosen_groups(const struct options *options)
{
    const struct option_value *kinds = &options->values[OPTION_KINDS];
    struct cut_settings settings = {0};
    for (size_t i = 0; i < kinds->words.count; i++)
        require_memory(array_append(&settings.kinds, kinds->words.items[i]));
    struct cut cut;
    const char *problem = cut_parse(&cut, &settings);
    uint32_t groups = cut.groups;
    cut_free(&cut);
    array_free(&settings.kinds);
    if (problem)
        usage_error("%s", problem);
    return groups;
}

static bool has_only_unmatched_kernels(const struct comparison *comparison)
{
    bool has_any = false;
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const struct change *change = &comparison->changes.items[i];
        if (change->group != GROUP_KERNEL || !change->name)
            continue;
        if (change->before.calls && change->after.calls)
            return false;
        has_any = true;
    }
    return has_any;
}

static int compare(struct comparison *comparison, bool as_json)
{
    require_memory(comparison_make(comparison));
    if (!comparison->changes.count) {
        log_error("%s and %s have no kind of kernel, copy, call or marker in common to compare",
                  comparison->before->path, comparison->after->path);
        return EXIT_FAILURE;
    }
    if (!strcmp(comparison->before->format, comparison->after->format) &&
        comparison->before->file_count != comparison->after->file_count)
        log_warning("A and B differ in their number of files; a directory that was used for "
                    "several runs adds them up");
    if (has_only_unmatched_kernels(comparison))
        log_warning("no kernel has the same name in A and B, so only their sum is compared; use "
                    "--truncate-kernels and --mangled-kernels in both runs or in neither");
    if (as_json)
        require_memory(comparison_print_json(comparison, stdout));
    else
        comparison_print(comparison, stdout);
    if (fflush(stdout) || ferror(stdout)) {
        log_error("cannot print the comparison: %m");
        return EXIT_FAILURE;
    }
    return comparison->counts[VERDICT_SLOWER] ? EXIT_SLOWER : EXIT_SUCCESS;
}

static int run(struct options *options)
{
    if (options->operands.count != 2)
        usage_error("diff needs two runs: the output directory of each, or one of its files");
    struct past_run before = {0}, after = {0};
    struct comparison comparison = {
        .before = &before,
        .after = &after,
        .groups = chosen_groups(options),
        .threshold_percent = number_of(options, OPTION_THRESHOLD, THRESHOLD_PERCENT),
        .floor = number_of(options, OPTION_NOISE_FLOOR, FLOOR_US) * NS_PER_US};
    int status = past_run_read(&before, options->operands.items[0]) &&
                         past_run_read(&after, options->operands.items[1])
                     ? compare(&comparison, options->values[OPTION_JSON].is_true)
                     : EXIT_FAILURE;
    array_free(&comparison.changes);
    past_run_free(&before);
    past_run_free(&after);
    return status;
}

const struct subcommand diff_subcommand = {
    .name = "diff",
    .synopsis = "A B [OPTIONS]",
    .help = "Says which kernels, copies, calls and ranges got slower or faster from run A to run "
            "B. Each is an output directory, or a pftrace, csv, rocpd or journal file. The exit "
            "status is 3 if anything got slower.",
    .operands_max = 2,
    .sections = SECTION_BIT(SECTION_DIFF),
    .extra = (const enum option_id[]){OPTION_KINDS, OPTION_COUNT},
    .run = run,
};
