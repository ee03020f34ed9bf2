// The figures and findings of any number of processes, for the terminal and the page.
#pragma once

#include "export/analysis/findings.h"

// Zeroed, it is empty.
struct analysis {
    ARRAY_OF(struct process_figures) processes;
    struct finding findings[FINDING_KIND_COUNT]; // by kind, until the end
    size_t finding_count;                        // from the end on: they come first, in order
    const char *obstacles[FINDING_KIND_COUNT];   // by kind; see finding_obstacle
    bool has_ranks;
};

// These two return false when memory runs out. The activity must have ended.
bool analysis_add(struct analysis *analysis, const struct activity *activity, uint64_t clock_shift);
bool analysis_end(struct analysis *analysis);

enum {
    OMISSIONS_MAX = 1024,
};

// Gives sentences that say which findings were not looked for, and why; or "".
char *analysis_omissions(char text[OMISSIONS_MAX], const struct analysis *analysis);

void analysis_free(struct analysis *analysis);
