// A set of kernels and copies, by correlation id, which tells the calls that launched them and the
// marker ranges that were open then.
#pragma once

#include "base/array.h"
#include "journal/entries.h"

typedef ARRAY_OF(uint64_t) launch_set;

// Call after adding ids, and before asking.
void launches_sort(launch_set *launches);

// `id` is a finished entry's correlation id, and `annex` the word after its record.
bool launches_involve(const launch_set *launches, rocprofiler_ext_entry_t entry, uint64_t id,
                      uint64_t annex);
