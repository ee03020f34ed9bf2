// A sorted array, and a search in it.
#include "journal/launches.h"

static int compare_ids(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void launches_sort(launch_set *launches)
{
    if (launches->count)
        qsort(launches->items, launches->count, sizeof *launches->items, compare_ids);
}

bool launches_involve(const launch_set *launches, rocprofiler_ext_entry_t entry, uint64_t id,
                      uint64_t annex)
{
    if (!id || entry.category != ROCPROFILER_BUFFER_CATEGORY_TRACING || entry_is_device_work(entry))
        return false;
    bool is_range = entry.kind == ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API;
    size_t low = 0, high = launches->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (launches->items[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < launches->count && launches->items[low] <= (is_range ? annex : id);
}
