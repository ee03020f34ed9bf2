// Chooses a stretch of time by the events that it holds, and spells the command that exports it.
#include "export/terminal/slice.h"

#include "base/clock.h"
#include "base/log.h"
#include "export/text.h"
#include "journal/settings.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define VIEWER_LIMIT_VARIABLE "ROCPROF_PERFETTO_VIEWER_LIMIT_MB"

enum {
    MB = 1000000,

    // A browser gives the viewer about 2 GB, and a trace takes two to four times its size there.
    VIEWER_LIMIT_MB = 500,
};

// Events differ in size, and a slice also holds those that reach into it.
static const double share_of_limit = 0.75;

void slice_sample(struct slice_survey *survey, uint64_t time)
{
    survey->times[survey->count++] = time;
    if (survey->count < SLICE_SAMPLES_MAX)
        return;
    survey->count /= 2;
    for (size_t i = 0; i < survey->count; i++)
        survey->times[i] = survey->times[2 * i];
    survey->stride_mask = 2 * survey->stride_mask + 1;
}

uint64_t slice_viewer_limit(void)
{
    const char *text = setting_text(VIEWER_LIMIT_VARIABLE);
    uint64_t megabytes;
    if (text && setting_parse_count(text, &megabytes) && megabytes && megabytes < UINT64_MAX / MB)
        return megabytes * MB;
    if (text)
        log_warning_once(VIEWER_LIMIT_VARIABLE " must be a number above 0, not \"%s\"", text);
    return (uint64_t)VIEWER_LIMIT_MB * MB;
}

static int compare_times(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void print_option(const char *option, const char *word)
{
    if (word && *word) {
        fprintf(stderr, " %s", option);
        text_put_shell_word(stderr, word);
    }
}

static void print_time(const char *option, uint64_t time)
{
    int decimals = 9;
    uint64_t fraction = time % NS_PER_S;
    for (; decimals > 1 && fraction % 10 == 0; decimals--)
        fraction /= 10;
    fprintf(stderr, " %s %" PRIu64 ".%0*" PRIu64 "s", option, time / NS_PER_S, decimals, fraction);
}

static void print_settings(const struct export_settings *settings)
{
    static const char *const agent_indexes[] = {[AGENT_INDEX_RELATIVE] = "",
                                                [AGENT_INDEX_ABSOLUTE] = " -A absolute",
                                                [AGENT_INDEX_TYPE_RELATIVE] = " -A type-relative"};
    const struct cut_settings *cut = &settings->cut;
    print_option("--range=", cut->range);
    for (size_t i = 0; i < cut->ranks.count; i++)
        print_option(i ? "" : "--ranks ", cut->ranks.items[i]);
    for (size_t i = 0; i < cut->kinds.count; i++)
        print_option(i ? "" : "--kinds ", cut->kinds.items[i]);
    fprintf(
        stderr, "%s%s%s%s%s", settings->mangled_kernels ? " -M" : "",
        settings->truncate_kernels ? " -T" : "", settings->kernel_rename ? " --kernel-rename" : "",
        settings->group_by_queue ? " --group-by-queue" : "", agent_indexes[settings->agent_index]);
}

void slice_advise(struct slice_survey *survey, const struct oversize *oversize,
                  const struct export_settings *settings)
{
    if (!survey->count)
        return;
    qsort(survey->times, survey->count, sizeof *survey->times, compare_times);
    double share = share_of_limit * (double)slice_viewer_limit() / (double)oversize->total_size;
    size_t fitting = (size_t)(share * (double)survey->count);
    uint64_t first = survey->times[0], last = survey->times[fitting ? fitting : survey->count > 1];
    uint64_t to = (last > oversize->run_began ? last - oversize->run_began : 0) + (last == first);

    // The end is rounded down to a hundredth or so of the slice's length.
    uint64_t step = 1;
    while (step <= (last - first) / 1000)
        step *= 10;
    if (to > step)
        to -= to % step;

    fprintf(stderr,
            "rocprofv3: %s has %" PRIu64 " MB, more than Perfetto's viewer is "
            "likely to open.\n           This exports about the first %.2g%% of it; other times "
            "give other parts:\n  rocprofv3 convert",
            oversize->path, oversize->size / MB, 100 * share);
    print_option("", oversize->journals);
    fputs(" -f pftrace", stderr);
    if (settings->cut.from && *settings->cut.from)
        print_option("--from ", settings->cut.from);
    else
        fputs(" --from 0s", stderr);
    print_time("--to", to);
    print_settings(settings);
    char directory[PATH_MAX];
    snprintf(directory, sizeof directory, "%.*s", (int)(basename(oversize->path) - oversize->path),
             oversize->path);
    print_option("-d ", directory);
    fprintf(stderr, " -o slice%s\n", oversize->has_several_processes ? " --merge only" : "");
}
