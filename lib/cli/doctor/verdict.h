// What a check is given to judge, and what it makes of that.
#pragma once

#include "cli/doctor/child.h"
#include "cli/doctor/protocol.h"
#include "export/trace.h"

enum grade {
    GRADE_PASS,
    GRADE_FAIL,
    GRADE_UNAVAILABLE,
    GRADE_COUNT,
};

enum {
    VERDICT_TEXT_MAX = 512,
};

struct verdict {
    enum grade grade;
    char expected[VERDICT_TEXT_MAX], found[VERDICT_TEXT_MAX];
    char remark[VERDICT_TEXT_MAX]; // on what was repaired, but is no fault
    const char *remedy;            // NULL if all that can be done is to report it
};

// A run of the probe that did all that it should, and its journal.
struct evidence {
    const struct child *child;
    const struct launches *launches;
    struct trace *trace;
    const struct agent *gpu; // that the probe used
    struct verdict *verdict;
};

// Says what is looked for next, in case it is not found.
void verdict_expect(struct verdict *verdict, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Says what was found. Returns whether the grade is a pass.
bool verdict_give(struct verdict *verdict, enum grade grade, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// For a check of counters or thread trace. From RDNA 3 on those work only at a steady power level,
// which is not the default: a failure at another is turned into "unavailable". `level` is as in the
// driver's power_dpm_force_performance_level, or empty if that is unknown.
void verdict_allow_for_power(struct verdict *verdict, uint64_t gfx_target_version,
                             const char *level);

// The first note of that type about the GPU, or NULL.
const struct note *evidence_note(const struct evidence *evidence, const char *type);

uint64_t evidence_launch_count(const struct evidence *evidence);

// Those of the launch with that number, from 0.
uint64_t evidence_work_items(const struct evidence *evidence, uint64_t launch);
uint64_t evidence_waves(const struct evidence *evidence, uint64_t launch);

// Whether so many of the SDK's incident with that name are no fault of the machine.
bool evidence_excuses(const struct evidence *evidence, const char *name, uint64_t count);

// Each of these gives a verdict, and returns whether that is a pass.
bool judge_kernels(const struct evidence *evidence);
bool judge_copies(const struct evidence *evidence);
bool judge_hsa_calls(const struct evidence *evidence);
bool judge_hip_calls(const struct evidence *evidence);
bool judge_counters(const struct evidence *evidence);
bool judge_samples(const struct evidence *evidence);
bool judge_thread_trace(const struct evidence *evidence);
