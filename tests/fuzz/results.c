// Reads any bytes as a CSV trace and as a Perfetto trace, as `rocprofv3 diff` does, and compares
// what they hold with itself and with what their first half holds.
#include "scratch.h"

#include "export/comparison/changes.h"
#include "export/comparison/readers.h"

typedef const char *reader(const char *path, struct statistics *statistics);

static struct past_run run_in(const char *name, reader *read)
{
    struct past_run run = {.path = name, .format = "fuzzed", .file_count = 1};
    const char *problem = read(in_scratch(name), &run.statistics);
    assert(!problem || *problem);
    statistics_sort(&run.statistics); // what came before a problem is as good as a shorter file
    return run;
}

static void compare(const struct past_run *before, const struct past_run *after)
{
    struct comparison comparison = {
        .before = before, .after = after, .groups = GROUPS_TIMED, .threshold_percent = 10};
    bool is_made = comparison_make(&comparison);
    assert(is_made);
    assert(before != after || comparison.counts[VERDICT_SAME] == comparison.changes.count);
    comparison_print(&comparison, stdout);
    bool is_printed = comparison_print_json(&comparison, stdout);
    assert(is_printed);
    array_free(&comparison.changes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    scratch_write("whole", data, size);
    scratch_write("half", data, size / 2);
    reader *const readers[] = {read_csv, read_perfetto};
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        struct past_run whole = run_in("whole", readers[i]), half = run_in("half", readers[i]);
        compare(&whole, &whole);
        compare(size % 2 ? &whole : &half, size % 2 ? &half : &whole);
        past_run_free(&whole);
        past_run_free(&half);
    }
    return 0;
}
