// What the judges share.
#include "cli/doctor/verdict.h"

#include <stdarg.h>
#include <stdio.h>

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
