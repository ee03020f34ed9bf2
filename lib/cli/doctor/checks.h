// The doctor's checks. Each runs a workload of the probe on one GPU, and judges what was recorded.
#pragma once

#include "cli/doctor/verdict.h"

struct check {
    const char *name;
    const struct launches *launches; // or NULL
    const char *workload;            // NULL for the name of those
    const char *const *options;      // of rocprofv3, ending with NULL; NULL to run without it
    bool needs_aqlprofile;
    bool (*judge)(const struct evidence *evidence);
};

// The first runs without the profiler, and shows whether the others can tell anything. A row with
// no name ends them.
extern const struct check checks[];

// What the runs of a doctor share.
struct clinic {
    char *rocprofv3, *probe;
    char *launcher; // of the software GPU, or NULL
    char *work;     // an absolute directory of our own
    uint64_t seconds;
    bool has_aqlprofile;
};

void clinic_survey(const struct clinic *clinic, struct child *survey);

// Prints the result, unless a signal has asked this process to end.
enum grade check_run(const struct check *check, const struct clinic *clinic, size_t gpu);

// Prints what a child said on its standard error.
void check_report_messages(const struct child *child);
