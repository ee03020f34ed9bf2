// The commands of rocprofv3-avail that say how counters fit into passes. Both print to stdout.
#pragma once

#include "recorder/counter_plan/request.h"

// Exits, with a message, unless every GPU has its counters and can collect them in one pass.
void check_one_pass(const struct counter_request *request);

// Prints a line "pmc: NAME..." for each pass, and warns of the counters that it leaves out.
void print_passes(const struct counter_request *request);
