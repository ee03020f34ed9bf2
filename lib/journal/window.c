// Judges records by when they ended.
#include "journal/window.h"

#include <sys/param.h>

static rocprofiler_ext_entry_t word_of(const struct journal_record *record)
{
    return (rocprofiler_ext_entry_t){.kind = record->kind->number,
                                     .category = record->kind->category};
}

// PC samples come late and in batches, so even the newest may be older than an overwritten chunk.
static bool is_recent(const struct window *window, const struct journal_record *record)
{
    uint64_t time = MAX(record->fields[FIELD_START], record->fields[FIELD_END]);
    return !record->finished || !time || time > window->from ||
           record->kind->category == ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING;
}

void window_learn(struct window *window, const struct journal_record *record)
{
    launch_set *launches = &window->launches;
    if (entry_is_device_work(word_of(record)) && is_recent(window, record) &&
        array_reserve(launches, launches->count + 1))
        launches->items[launches->count++] = record->fields[FIELD_CORRELATION_ID];
}

bool window_shows(struct window *window, const struct journal_record *record, uint64_t *hidden)
{
    rocprofiler_ext_entry_t entry = word_of(record);
    if (entry_is_counter_value(entry))
        return window->shows_values;
    window->shows_values =
        is_recent(window, record) || !entry_is_record(entry) ||
        launches_involve(&window->launches, entry, record->fields[FIELD_CORRELATION_ID],
                         record->stream_id);
    *hidden += !window->shows_values;
    return window->shows_values;
}
