// The terminal's view of PC samples, and of thread traces' latencies.
#pragma once

#include "export/trace.h"

// The samples of any number of processes. Those that ran the same code share its sites. Zeroed, it
// is empty.
struct annotation {
    struct map by_place;
    ARRAY_OF(struct site *) sites; // copies, which outlive the traces
    uint64_t undecoded;
    size_t process_count;
    ARRAY_OF(char *) ways; // in which GPUs were sampled
};

// Takes a trace that has been read. Returns false when memory runs out.
bool annotation_add(struct annotation *annotation, const struct trace *trace);
void annotation_free(struct annotation *annotation);

// Prints the hottest kernels, source lines and instructions to stderr, if there were samples.
void annotation_print(const struct annotation *annotation);

// The same for any sites, whose `samples` count `unit`. Those that have none are left out.
void annotation_print_sites(struct site *const *sites, size_t count, const char *unit);
