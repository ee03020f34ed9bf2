// Which events an export keeps: those of some time, marker ranges, ranks and kinds.
#pragma once

#include "export/pattern.h"
#include "export/trace.h"

// What was asked for, parsed.
struct cut {
    const struct cut_settings *settings;
    uint64_t from, to; // since the run began
    uint32_t groups;
    const char *range;       // or NULL
    struct pattern *pattern; // NULL if `range` is only a text
};

// Returns NULL, or a sentence that lasts until the next call. Free it either way.
const char *cut_parse(struct cut *cut, const struct cut_settings *settings);
void cut_free(struct cut *cut);

bool cut_keeps_everything(const struct cut *cut);
bool cut_keeps_rank(const struct cut *cut, int rank);

// A cut as it applies to one process.
struct sieve {
    bool keeps_everything, has_range;
    uint32_t groups;
    uint64_t from, to; // on its own clock
    struct map ranges; // by thread; those that were started, not pushed, are under 0
    uint64_t range_count;
};

// `run_began` is on the merged clock. A cut by range costs a reading of the trace, which is then
// rewound. Returns false when memory runs out. Close it either way.
bool sieve_open(struct sieve *sieve, const struct cut *cut, struct trace *trace,
                uint64_t run_began);
void sieve_close(struct sieve *sieve);

bool sieve_keeps(const struct sieve *sieve, const struct event *event);
