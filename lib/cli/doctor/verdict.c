// What the judges share.
#include "cli/doctor/verdict.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define STEADY_LEVELS "profile_" // begins their names

enum {
    FIRST_TARGET_THAT_NEEDS_STEADY_POWER = 110000,
};

void verdict_expect(struct verdict *verdict, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(verdict->expected, sizeof verdict->expected, format, arguments);
    va_end(arguments);
}

bool verdict_give(struct verdict *verdict, enum grade grade, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(verdict->found, sizeof verdict->found, format, arguments);
    va_end(arguments);
    verdict->grade = grade;
    return grade == GRADE_PASS;
}

void verdict_allow_for_power(struct verdict *verdict, uint64_t gfx_target_version,
                             const char *level)
{
    if (verdict->grade != GRADE_FAIL || gfx_target_version < FIRST_TARGET_THAT_NEEDS_STEADY_POWER ||
        !*level || !strncmp(level, STEADY_LEVELS, strlen(STEADY_LEVELS)))
        return;
    char found[VERDICT_TEXT_MAX];
    memcpy(found, verdict->found, sizeof found);
    verdict_give(verdict, GRADE_UNAVAILABLE,
                 "this GPU needs a steady power level, and at \"%s\" it gave: %s", level, found);
    verdict->remedy = "Run `sudo amd-smi set -l stable_std`, and check again. `-l auto` undoes it.";
}

const struct note *evidence_note(const struct evidence *evidence, const char *type)
{
    const struct journal *journal = evidence->trace->journal;
    uint64_t handle = note_number(evidence->gpu->note, "id.handle");
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (note_is(note, type) && note_number(note, "agent") == handle)
            return note;
    }
    return NULL;
}

uint64_t evidence_launch_count(const struct evidence *evidence)
{
    return child_count(evidence->child, FACT_ENDED) * evidence->launches->batch_size;
}

uint64_t evidence_work_items(const struct evidence *evidence, uint64_t launch)
{
    uint64_t compute_units = child_number(evidence->child, FACT_COMPUTE_UNITS, 0);
    return launch_workgroups(evidence->launches, compute_units, launch) * WORKGROUP_SIZE;
}

uint64_t evidence_waves(const struct evidence *evidence, uint64_t launch)
{
    uint64_t wave_size = child_number(evidence->child, FACT_WAVE_SIZE, 0);
    return wave_size ? evidence_work_items(evidence, launch) / wave_size : 0;
}

// Sampling is statistical. The runtime's estimate of the GPU's clock is a little out, so it is a
// fault only if most of the times that are judged had to be moved.
bool evidence_excuses(const struct evidence *evidence, const char *name, uint64_t count)
{
    if (!strcmp(name, "DEVICE_TIME_MOVED")) {
        if (!evidence->launches) // they are copies
            return 2 * count <= child_count(evidence->child, FACT_ENDED);
        return evidence->launches != &timed_launches ||
               2 * count <= evidence_launch_count(evidence);
    }
    return !strcmp(name, "PC_SAMPLES_LOST") || !strcmp(name, "PC_SAMPLE_WITHOUT_DISPATCH") ||
           !strcmp(name, "PC_SAMPLE_AMBIGUOUS");
}
