// The terminal's view of PC samples.
#pragma once

#include "export/trace.h"

// Prints the hottest kernels, source lines and instructions to stderr, if there were samples.
void annotation_print(const struct trace *trace);
