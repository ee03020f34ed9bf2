// Judges counters, PC samples and thread trace.
#include "cli/doctor/verdict.h"
#include "cli/errors.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define STEADY_POWER                                                                            \
    "Run nothing else on the GPU, not even a desktop, and give it a steady power level: `sudo " \
    "amd-smi set -l stable_std`. If it still fails, report it."
#define ALLOW_SAMPLING                                                                         \
    "It needs ROCm 6.2 (stochastic: 7.0), a driver that offers it, and an MI200 (stochastic: " \
    "MI300) or later. `rocprofv3-avail info --pc-sampling` shows what is offered."
#define STATISTICS_PREFIX "stats_ui_output_"

enum {
    PERCENT_IN_LOOP_MIN = 90, // a wave may also be caught as it starts or ends
    DIRECTORIES_OPEN_MAX = 8,
};

static double sum_of(const struct event *event, const char *name)
{
    for (size_t i = 0; i < event->sums->count; i++)
        if (!strcmp(event->sums->items[i].counter->name, name))
            return event->sums->items[i].value;
    return 0;
}

static bool judge_count(const struct evidence *evidence, const struct event *event, size_t launch)
{
    uint64_t waves = evidence_waves(evidence, launch), vector = waves * evidence->launches->rounds;
    verdict_expect(evidence->verdict,
                   "SQ_WAVES %" PRIu64 " and SQ_INSTS_VALU %" PRIu64 " in launch %zu", waves,
                   vector, launch + 1);
    double found_waves = sum_of(event, "SQ_WAVES"), found_vector = sum_of(event, "SQ_INSTS_VALU");
    bool is_right = found_waves == (double)waves && found_vector == (double)vector;
    return verdict_give(evidence->verdict, is_right ? GRADE_PASS : GRADE_FAIL,
                        "SQ_WAVES %.0f and SQ_INSTS_VALU %.0f%s", found_waves, found_vector,
                        is_right ? ", exactly" : "");
}

bool judge_counters(const struct evidence *evidence)
{
    struct verdict *verdict = evidence->verdict;
    if (!evidence_note(evidence, "counter_pass")) {
        verdict->remedy = "Define this GPU's counters, as docs/counter-definitions.md says, or "
                          "install a newer hsa-amd-aqlprofile.";
        return verdict_give(verdict, GRADE_UNAVAILABLE, "no counter of %s can be collected",
                            note_text(evidence->gpu->note, "name"));
    }
    size_t count = 0, expected = evidence->launches->batch_size;
    struct event event;
    while (trace_next(evidence->trace, &event))
        if (event.group == GROUP_COUNTED && count++ < expected &&
            !judge_count(evidence, &event, count - 1)) {
            verdict->remedy = STEADY_POWER;
            return false;
        }
    verdict_expect(verdict, "counters for %zu launches", expected);
    return count == expected || verdict_give(verdict, GRADE_FAIL, "counters for %zu", count);
}

// Returns false, having given the verdict, if the SDK would not do that service on the GPU.
static bool is_offered(const struct evidence *evidence, const char *note_type, const char *remedy)
{
    const struct note *note = evidence_note(evidence, note_type);
    const char *refusal = note ? note_text(note, "refusal") : "it was not asked";
    if (!*refusal)
        return true;
    verdict_expect(evidence->verdict, "the SDK accepts or refuses this GPU");
    evidence->verdict->remedy = note ? remedy : NULL;
    return verdict_give(evidence->verdict, note ? GRADE_UNAVAILABLE : GRADE_FAIL, "%s", refusal);
}

static bool is_in_loop(uint64_t address)
{
    return address >= LOOP_ADDRESS && address < END_ADDRESS && address % sizeof(uint32_t) == 0;
}

bool judge_samples(const struct evidence *evidence)
{
    if (!is_offered(evidence, "sampler", ALLOW_SAMPLING))
        return false;
    uint64_t lanes = UINT64_MAX >> (64 - child_number(evidence->child, FACT_WAVE_SIZE, 0));
    size_t count = 0, in_loop = 0, attributed = 0, whole = 0;
    struct event event;
    while (trace_next(evidence->trace, &event)) {
        if (!event.site)
            continue;
        const uint64_t *fields = event.record.fields;
        count++;
        in_loop += fields[FIELD_CODE_OBJECT_ID] && is_in_loop(fields[FIELD_CODE_OBJECT_OFFSET]);
        attributed += fields[FIELD_DISPATCH_ID] != 0;
        whole += (fields[FIELD_EXEC_MASK] & lanes) == lanes;
    }
    size_t enough = (count * PERCENT_IN_LOOP_MIN + 99) / 100;
    verdict_expect(evidence->verdict,
                   "samples, %d%% of them in the kernel's loop, with their dispatch and all lanes",
                   PERCENT_IN_LOOP_MIN);
    if (!count || in_loop < enough || attributed < enough || whole < enough)
        return verdict_give(evidence->verdict, GRADE_FAIL,
                            "%zu samples: %zu in the loop, %zu with a dispatch, %zu with all lanes",
                            count, in_loop, attributed, whole);
    return verdict_give(evidence->verdict, GRADE_PASS, "%zu of %zu samples in the kernel's loop",
                        in_loop, count);
}

// How often the decoded waves ran each part of the kernel.
static struct hits {
    uint64_t first, loop, last, elsewhere;
} hits;

// A row begins with the code object, the address, the instruction in quotes, and its count.
static void add_hits(const char *row)
{
    const char *address_cell = strchr(row, ','), *count_cell = strstr(row, "\",");
    if (*row == '"' || !address_cell || !count_cell)
        return;
    uint64_t address = strtoull(address_cell + 1, NULL, 10);
    *(address == KERNEL_ADDRESS ? &hits.first
      : address == END_ADDRESS  ? &hits.last
      : is_in_loop(address)     ? &hits.loop
                                : &hits.elsewhere) += strtoull(count_cell + 2, NULL, 10);
}

static int read_statistics(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type;
    if (strncmp(path + place->base, STATISTICS_PREFIX, strlen(STATISTICS_PREFIX)) != 0)
        return 0;
    FILE *file = fopen(path, "re");
    if (!file)
        fatal_error("cannot read %s: %m", path);
    char *row = NULL;
    for (size_t room = 0; getline(&row, &room, file) > 0;)
        add_hits(row);
    free(row);
    fclose(file);
    return 0;
}

bool judge_thread_trace(const struct evidence *evidence)
{
    struct verdict *verdict = evidence->verdict;
    if (!is_offered(evidence, "thread_tracer", "Install a newer hsa-amd-aqlprofile."))
        return false;
    const struct note *stream = evidence_note(evidence, "thread_trace");
    verdict_expect(verdict, "a thread trace of the launch");
    if (!note_number(stream, "size"))
        return verdict_give(verdict, GRADE_FAIL, "none");
    if (strncmp(note_text(evidence->gpu->note, "name"), "gfx9", strlen("gfx9")) != 0) {
        verdict->remedy = "Read the .att files with AMD's decoder.";
        return verdict_give(verdict, GRADE_UNAVAILABLE,
                            "%" PRIu64 " bytes were captured, but only gfx9's can be decoded",
                            note_number(stream, "size"));
    }

    hits = (struct hits){0};
    nftw(evidence->child->directory, read_statistics, DIRECTORIES_OPEN_MAX, FTW_PHYS);
    uint64_t in_loop = evidence->launches->rounds * LOOP_INSTRUCTIONS, waves = hits.first;
    verdict_expect(
        verdict, "waves that each run the first instruction, %" PRIu64 " in the loop, and the last",
        in_loop);
    if (!waves || hits.loop != waves * in_loop || hits.last != waves || hits.elsewhere)
        return verdict_give(verdict, GRADE_FAIL,
                            "%" PRIu64 " first, %" PRIu64 " in the loop, %" PRIu64
                            " last and %" PRIu64 " elsewhere",
                            waves, hits.loop, hits.last, hits.elsewhere);
    return verdict_give(verdict, GRADE_PASS,
                        "%" PRIu64 " waves of exactly %" PRIu64 " instructions", waves,
                        in_loop + 2);
}
