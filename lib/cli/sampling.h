// Settles, before the program starts, whether and how it is to be sampled.
#pragma once

struct options;

// Puts the sampling options into the environment, where the counters' must be already. Exits, with
// a message, if one is malformed or cannot be met.
void sampling_set_variables(const struct options *options);
