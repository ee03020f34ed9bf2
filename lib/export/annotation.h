// The terminal's view of PC samples, and of thread traces' latencies.
#pragma once

#include "export/trace.h"

// Prints the hottest kernels, source lines and instructions to stderr, if there were samples.
void annotation_print(const struct trace *trace);

// The same for any sites, whose `samples` count `unit`. Those that have none are left out.
void annotation_print_sites(struct site *const *sites, size_t count, const char *unit);
