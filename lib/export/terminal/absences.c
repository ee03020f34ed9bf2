// Works out, from a journal's notes, why something that was asked for has no records.
#include "export/terminal/account.h"

#include "journal/process.h"
#include "journal/settings.h"

enum {
    GROUPS_OF_CHOSEN_KERNELS = GROUP_BIT(GROUP_COUNTED) | GROUP_BIT(GROUP_THREAD_TRACE),
};

enum reason {
    REASON_NONE, // it is not empty, or the troubles say why
    REASON_NO_SUCH_RANGE,
    REASON_CUT_AWAY,
    REASON_LEFT_PAUSED,
    REASON_NEVER_RESUMED,
    REASON_BEFORE_PERIOD,
    REASON_NO_HSA,
    REASON_NO_LIBRARY,
    REASON_NO_KERNEL_CODE,
    REASON_FILTERED,
    REASON_LOST,
    REASON_OVERWRITTEN,
    REASON_OUTSIDE_REGIONS,
    REASON_OUTSIDE_PERIODS,
    REASON_PAUSED,
    REASON_UNUSED,
    REASON_TOO_RARE,
    REASON_COUNT,
};

static const char *const reason_texts[REASON_COUNT] = {
    [REASON_NO_SUCH_RANGE] = "no marker range matches --range",
    [REASON_CUT_AWAY] = "all were cut away",
    [REASON_LEFT_PAUSED] = "recording was paused, and rocprofv3 resume never came",
    [REASON_OVERWRITTEN] = "there were none in the time that the flight recorder covers",
    [REASON_NEVER_RESUMED] =
        "--selected-regions waits for roctxProfilerResume(0), which never came",
    [REASON_BEFORE_PERIOD] = "the process ran outside every collection period",
    [REASON_NO_HSA] = "the HSA runtime was never started, or never registered with the SDK",
    [REASON_NO_LIBRARY] = "the library was never loaded, or never registered with the SDK",
    [REASON_NO_KERNEL_CODE] = "the program loaded no GPU code",
    [REASON_FILTERED] = "no launch matched the kernel patterns and ranges",
    [REASON_LOST] = "any that there were have been lost",
    [REASON_OUTSIDE_REGIONS] = "there were none in the selected regions",
    [REASON_OUTSIDE_PERIODS] = "there were none in the collection periods",
    [REASON_PAUSED] = "there were none while recording was not paused",
    [REASON_UNUSED] = "the program caused none",
    [REASON_TOO_RARE] = "if kernels ran, try a shorter --pc-sampling-interval",
};

// What the notes say.
struct facts {
    uint32_t asked, registered; // groups, and those whose runtime arrived
    bool has_kernel_code, has_regions, has_periods, was_on, was_off, has_sampler, sampler_failed;
    bool began_paused;
};

static uint32_t groups_of_runtime(const char *name)
{
    static const struct {
        const char *name;
        uint32_t groups;
    } runtimes[] = {
        {"HSA", GROUP_BIT(GROUP_HSA) | GROUPS_DEVICE | GROUPS_MEMORY | GROUPS_OF_CHOSEN_KERNELS},
        {"HIP", GROUP_BIT(GROUP_HIP)},
        {"RCCL", GROUP_BIT(GROUP_RCCL)},
        {"ROCDECODE", GROUP_BIT(GROUP_ROCDECODE)},
        {"ROCJPEG", GROUP_BIT(GROUP_ROCJPEG)}};
    for (size_t i = 0; i < COUNT_OF(runtimes); i++)
        if (!strcmp(runtimes[i].name, name))
            return runtimes[i].groups;
    return 0;
}

static struct facts facts_of(const struct journal *journal)
{
    struct facts facts = {.registered = GROUP_BIT(GROUP_MARKER) | GROUP_BIT(GROUP_PAGE_MIGRATION)};
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, "kind"))
            facts.asked |=
                GROUP_BIT(group_of_kind(note_number(note, "category"), note_number(note, "kind")));
        if (note_is(note, "runtime"))
            facts.registered |= groups_of_runtime(note_text(note, "name"));
        facts.has_sampler |= note_is(note, "sampler") && !*note_text(note, "refusal");
        facts.sampler_failed |=
            note_is(note, "incident") && !strcmp(note_text(note, "name"), "PC_SAMPLER_REFUSED");
        if (note_is(note, "thread_tracer") && !*note_text(note, "refusal"))
            facts.asked |= GROUP_BIT(GROUP_THREAD_TRACE);
        facts.has_kernel_code |= note_is(note, "kernel");
        if (note_is(note, "recording")) {
            facts.began_paused = note_number(note, "is_paused");
            facts.has_regions = note_number(note, "selected_regions");
            facts.has_periods = note_next(note, "period", NULL) != NULL;
        }
        if (note_is(note, "recording") || note_is(note, "switch"))
            *(note_number(note, "is_on") ? &facts.was_on : &facts.was_off) = true;
    }
    return facts;
}

static bool has_kernel_filter(const struct note *process)
{
    return process_variable(process, KERNEL_INCLUDE_VARIABLE) ||
           process_variable(process, KERNEL_EXCLUDE_VARIABLE) ||
           process_variable(process, KERNEL_RANGE_VARIABLE);
}

static bool has_lost_records(const struct trace *trace, enum group group)
{
    const struct journal *journal = trace->journal;
    return journal->header.dropped_records || journal->damage.missing_chunks ||
           journal->damage.unreadable_bytes || (group == GROUP_COUNTED && trace->partly_counted);
}

static enum reason reason_for(enum group group, const struct facts *facts,
                              const struct reading *reading)
{
    uint32_t bit = GROUP_BIT(group);
    if (!(reading->sieve.groups & bit))
        return REASON_NONE;
    if (reading->cut_away[group])
        return reading->sieve.has_range && !reading->sieve.range_count ? REASON_NO_SUCH_RANGE
                                                                       : REASON_CUT_AWAY;
    if (facts->was_off && !facts->was_on && (facts->has_regions || facts->has_periods))
        return facts->has_regions ? REASON_NEVER_RESUMED : REASON_BEFORE_PERIOD;
    if (facts->began_paused && !facts->was_on)
        return REASON_LEFT_PAUSED;
    if (bit & GROUPS_SAMPLES)
        return facts->has_sampler && !facts->sampler_failed ? REASON_TOO_RARE : REASON_NONE;
    if (has_lost_records(&reading->trace, group))
        return REASON_LOST;
    if (!(facts->registered & bit))
        return bit & groups_of_runtime("HSA") ? REASON_NO_HSA : REASON_NO_LIBRARY;
    if ((group == GROUP_KERNEL || bit & GROUPS_OF_CHOSEN_KERNELS) && !facts->has_kernel_code)
        return REASON_NO_KERNEL_CODE;
    if (bit & GROUPS_OF_CHOSEN_KERNELS && has_kernel_filter(reading->journal->process))
        return REASON_FILTERED;
    if (reading->journal->header.covered_from)
        return REASON_OVERWRITTEN;
    if (facts->was_off)
        return facts->has_regions   ? REASON_OUTSIDE_REGIONS
               : facts->has_periods ? REASON_OUTSIDE_PERIODS
                                    : REASON_PAUSED;
    return REASON_UNUSED;
}

static void put_groups(FILE *out, uint32_t groups)
{
    const char *separator = "  no ";
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (!(groups & GROUP_BIT(group)))
            continue;
        groups &= ~GROUP_BIT(group);
        fprintf(out, "%s%s", separator, group_names[group].plural);
        separator = __builtin_popcount(groups) > 1 ? ", " : " or ";
    }
}

void account_put_absences(FILE *out, const struct account *account, const struct reading *reading)
{
    struct facts facts = facts_of(reading->journal);
    uint32_t groups[REASON_COUNT] = {0}, empty = facts.asked;
    if (account->kept[GROUP_HOST_TRAP] || account->kept[GROUP_STOCHASTIC])
        empty &= ~GROUPS_SAMPLES;
    else if ((empty & GROUPS_SAMPLES) == GROUPS_SAMPLES) // the two have one name
        empty &=
            ~GROUP_BIT(reading->cut_away[GROUP_STOCHASTIC] ? GROUP_HOST_TRAP : GROUP_STOCHASTIC);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (empty & GROUP_BIT(group) && !account->kept[group])
            groups[reason_for(group, &facts, reading)] |= GROUP_BIT(group);
    // A bare run asks for everything, and most programs have no use for most of it.
    if (reading->trace.settings->summary && account->finished) {
        groups[REASON_NO_LIBRARY] &= GROUP_BIT(GROUP_HIP);
        groups[REASON_UNUSED] &= GROUP_BIT(GROUP_KERNEL);
    }
    for (int reason = REASON_NONE + 1; reason < REASON_COUNT; reason++) {
        put_groups(out, groups[reason]);
        if (groups[reason])
            fprintf(out, ": %s\n", reason_texts[reason]);
    }
    if (account->amount == AMOUNT_TOO_LITTLE)
        fputs("  no files: its records take less than --minimum-output-data\n", out);
}
