// Things that cost a run time, and that its author can change.
#pragma once

#include "export/analysis/activity.h"

enum finding_kind {
    FINDING_IDLE_IN_CALL,
    FINDING_LAUNCH_BOUND,
    FINDING_SMALL_COPIES,
    FINDING_ALLOCATION_LOOP,
    FINDING_SYNC_LOOP,
    FINDING_SLOW_RANK,
    FINDING_SCRATCH,
    FINDING_KIND_COUNT,
};

extern const struct finding_texts {
    const char *id, *title;
    const char *topic;   // as in "not looked for: TOPIC"
    const char *meaning; // of the time at stake
    const char *advice;
} finding_texts[FINDING_KIND_COUNT];

enum {
    EVIDENCE_MAX = 1024,
};

struct finding {
    enum finding_kind kind;
    uint64_t stake, working_time; // the first is 0 if nothing was found
    char evidence[EVIDENCE_MAX];  // sentences, safe for a terminal
    char process[PROCESS_LABEL_MAX];
    size_t process_count; // that have it; the rest is of the one with the most at stake
};

// A process's figures, which outlive its trace. Its times are on the merged clock.
struct process_figures {
    char label[PROCESS_LABEL_MAX], *host;
    int rank;
    uint64_t begin, end, working_time;
    uint64_t busy, computing, communicating, kernel_count;
    bool has_kernel_trace, is_comparable; // with other ranks
    bool is_approximate;                  // some of its work was too far out of order to count
    bool has_pauses;                      // between its first work and its last
    ARRAY_OF(struct lane) lanes;
};

// Returns NULL if a kind can be looked for. Otherwise, words that follow its topic and say why not.
const char *finding_obstacle(enum finding_kind kind, const struct activity *activity);

// These two fill a zeroed finding if there is one. The first takes any kind but the slow rank.
void finding_look_for(struct finding *finding, enum finding_kind kind,
                      const struct activity *activity);

// Returns false when memory runs out.
bool finding_compare_ranks(struct finding *finding, const struct process_figures *processes,
                           size_t count);
