// Which dispatch a sample belongs to.
//
// A sample names only a slot of a ring. The ring gives a slot to a later packet as soon as the
// earlier has been launched, so one slot may have several dispatches whose samples are still to
// come. They are told apart by when they ran, and then by the kernel that holds the address.
#pragma once

#include "base/map.h"
#include "sdk/pc_sampling/code_map.h"

#include <stdatomic.h>

struct occupant {
    uint64_t slot;
    uint64_t index;         // of its packet
    uint64_t starts_behind; // it starts after the end of every packet with a lower index than this
    // From its placing in the ring to UINT64_MAX, until the device's own times are known. The start
    // is stored first.
    _Atomic uint64_t start, end;

    rocprofiler_kernel_id_t kernel_id;
    uint64_t dispatch_id, stream_id;
    rocprofiler_async_correlation_id_t correlation_id;

    struct occupant *later; // in the same slot
};

// For one thread. A zeroed one is empty.
struct occupancy {
    struct map oldest_in_slot;
};

// Call in the order of the packets. Returns false when memory runs out.
bool occupancy_add(struct occupancy *occupancy, struct occupant *occupant);

// Does nothing if it was never added.
void occupancy_remove(struct occupancy *occupancy, struct occupant *occupant);

// Returns NULL, and counts that, if there is no telling.
const struct occupant *occupant_choose(const struct occupant *oldest, uint64_t time, uint64_t pc,
                                       const struct code_range *code);

// Returns NULL for a kernel that is not known. `code` holds `pc`, or is NULL.
static inline const struct occupant *occupancy_find(const struct occupancy *occupancy,
                                                    uint64_t slot, uint64_t time, uint64_t pc,
                                                    const struct code_range *code)
{
    const struct occupant *oldest = map_get(&occupancy->oldest_in_slot, slot);
    return oldest && oldest->later ? occupant_choose(oldest, time, pc, code) : oldest;
}
