// Counters compiled into a straight list of steps over one array of doubles. What several of them
// share is computed once. Running a program neither allocates nor recurses.
#pragma once

#include "sdk/counter_model/catalog.h"

struct program {
    ARRAY_OF(struct step) steps;
    size_t value_count;
};

// Has the counters' events read from a raw array that holds the values of each of `events` in turn,
// and their constants from `agent`. Stores in `results` where each counter's values will start.
// Returns false when memory runs out; the steps must be freed either way.
bool program_compile(struct program *program, struct counter *const *counters, size_t count,
                     const struct event_set *events, const rocprofiler_agent_t *agent,
                     size_t *results);

void program_run(const struct program *program, const uint64_t *raw, double *values);
