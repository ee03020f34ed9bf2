// The kernels that a device service knows, and which of their launches pass its filter. The caller
// lets one thread use a table at a time.
#pragma once

#include "base/map.h"
#include "recorder/kernel_filter/filter.h"

#include <rocprofiler/fwd.h>

struct known_kernel {
    char *unjudged_symbol; // until its first launch, since most kernels never have one
    bool is_wanted;
    uint64_t symbol_hash;
    uint64_t launches, taken; // with the latest
};

// Zeroed, it is empty and takes everything.
struct kernel_table {
    struct kernel_filter filter; // read before the first kernel is learnt
    struct map kernels;          // by id
};

// Takes any record of the kind CODE_OBJECT.
void kernel_table_learn(struct kernel_table *table,
                        const rocprofiler_callback_tracing_record_t *record);

// Counts a launch. Returns its kernel if the filter takes it, and otherwise NULL.
const struct known_kernel *kernel_table_take_launch(struct kernel_table *table,
                                                    rocprofiler_kernel_id_t id);
