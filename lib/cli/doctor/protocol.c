// The workloads that launch the kernel.
#include "protocol.h"

// Long enough that an error of the clock cannot hide one of order.
const struct launches timed_launches = {"timed", .rounds = 8192, .batches = 3, .batch_size = 4};

// These reach every compute unit.
const struct launches counted_launches = {"counted", .rounds = 10, .batches = 1, .batch_size = 3,
                                          .workgroups_per_cu = 2};
const struct launches sampled_launches = {
    "sampled",       .rounds = 4096,         .batches = 1,
    .batch_size = 1, .workgroups_per_cu = 1, .milliseconds = 250};
const struct launches traced_launches = {"traced", .rounds = 25, .batches = 1, .batch_size = 1,
                                         .workgroups_per_cu = 4};
