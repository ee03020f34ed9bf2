// The short table of where the time went.
#pragma once

#include "export/statistics.h"

// Prints to stderr. `statistics` must have been sorted.
void summary_print(const struct statistics *statistics);
