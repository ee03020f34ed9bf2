// Walks the entries of a chunk without decoding them, for the ring and for snapshots.
#pragma once

#include <rocprofiler/ext/storage.h>

#include <stdbool.h>
#include <stddef.h>

// Returns the word of the entry at `at`; or one of no length, if none begins there and fits.
static inline rocprofiler_ext_entry_t entry_at(const void *entries, size_t at, size_t room)
{
    rocprofiler_ext_entry_t entry = {0};
    // Pairs with the release with which the SDK stores an entry's word.
    if (at + sizeof entry <= room)
        entry.word =
            __atomic_load_n((const uint64_t *)((const char *)entries + at), __ATOMIC_ACQUIRE);
    if (entry.length % sizeof entry || entry.length > room - at)
        entry.word = 0;
    return entry;
}

static inline bool entry_is_tracing(rocprofiler_ext_entry_t entry,
                                    rocprofiler_buffer_tracing_kind_t kind)
{
    return entry.category == ROCPROFILER_BUFFER_CATEGORY_TRACING && entry.kind == kind;
}

static inline bool entry_is_device_work(rocprofiler_ext_entry_t entry)
{
    return entry_is_tracing(entry, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH) ||
           entry_is_tracing(entry, ROCPROFILER_BUFFER_TRACING_MEMORY_COPY);
}

static inline bool entry_is_counter_value(rocprofiler_ext_entry_t entry)
{
    return entry.category == ROCPROFILER_BUFFER_CATEGORY_COUNTERS &&
           entry.kind == ROCPROFILER_COUNTER_RECORD_VALUE;
}

// As the account counts: a counted dispatch is one record, and a thread's name is none.
static inline bool entry_is_record(rocprofiler_ext_entry_t entry)
{
    return entry.state != ROCPROFILER_EXT_ENTRY_CANCELLED && !entry_is_counter_value(entry) &&
           !entry_is_tracing(entry, ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API);
}

static inline uint64_t entries_count_records(const void *entries, size_t used)
{
    uint64_t count = 0;
    rocprofiler_ext_entry_t entry;
    for (size_t at = 0; (entry = entry_at(entries, at, used)).length; at += entry.length)
        count += entry_is_record(entry);
    return count;
}
