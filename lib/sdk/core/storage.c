// Borrowing chunks from a tool and returning them.
#include "sdk/core/storage.h"

#include "base/wait.h"
#include "sdk/core/context.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"

#include <errno.h>

static struct incident text_cut =
    INCIDENT(TEXT_CUT, REPAIRED, LOG_WARNING, "marker texts were cut at 16 MiB");

static struct incident storage_refused =
    INCIDENT(STORAGE_REFUSED, DROPPED, LOG_INFO, "records were dropped for lack of storage");

void storage_count_cut_text(void)
{
    incident_count(&text_cut, 1);
}

void storage_settle(struct thread *thread, struct storage_chunk *chunk, int64_t change)
{
    if (atomic_fetch_add(&chunk->balance, change) + change != 0)
        return;
    int saved_errno = errno, cancellation = cancellation_defer();
    struct buffer *buffer = chunk->buffer;
    struct tool *outer;
    if (!buffer->is_closed && tool_enter(thread, buffer->context->tool, TOOL_MUTED, &outer)) {
        buffer->storage.release(&chunk->memory, chunk->used, buffer->storage.data);
        tool_leave(thread, outer);
    }
    free(chunk);
    cancellation_restore(cancellation);
    errno = saved_errno;
}

static void leave_chunk(struct thread *thread, struct lane *lane)
{
    struct storage_chunk *chunk = lane->chunk;
    if (!chunk)
        return;
    chunk->used = lane->cursor - (uint8_t *)chunk->memory.data;
    lane->chunk = lane->end = NULL;
    lane->cursor = NULL;
    storage_settle(thread, chunk, chunk->open);
}

static bool take_chunk(struct lane *lane, size_t needed)
{
    CATCH_TOOLS_EXCEPTIONS();
    const rocprofiler_ext_storage_t *storage = &lane->buffer->storage;
    struct storage_chunk *chunk = calloc(1, sizeof *chunk);
    if (!chunk) {
        incident_count(&out_of_memory, 1);
        return false;
    }
    if (storage->acquire(needed, &chunk->memory, storage->data) || !chunk->memory.data ||
        chunk->memory.size < needed || (uintptr_t)chunk->memory.data % sizeof(uint64_t)) {
        incident_count(&storage_refused, 1);
        free(chunk);
        return false;
    }
    chunk->buffer = lane->buffer;
    chunk->lane_index = lane_index(lane->buffer, LANE_ORDINARY);
    lane->chunk = chunk;
    lane->cursor = chunk->memory.data;
    lane->end = lane->cursor + chunk->memory.size;
    return true;
}

bool storage_replace_chunk(struct thread *thread, struct lane *lane, size_t needed)
{
    struct tool *outer;
    if (lane->buffer->is_closed ||
        !tool_enter(thread, lane->buffer->context->tool, TOOL_MUTED, &outer))
        return false;
    int saved_errno = errno, cancellation = cancellation_defer();
    leave_chunk(thread, lane);
    bool taken = take_chunk(lane, needed);
    tool_leave(thread, outer);
    cancellation_restore(cancellation);
    errno = saved_errno;
    return taken;
}

static size_t entry_length(size_t record_size)
{
    return sizeof(rocprofiler_ext_entry_t) + record_size + sizeof(rocprofiler_ext_annex_t);
}

// Writes all of an entry but its first word, which it returns.
static rocprofiler_ext_entry_t fill_entry(uint8_t *at, const struct record_group *group,
                                          unsigned kind, const void *record, size_t size)
{
    rocprofiler_ext_annex_t annex = {.stream_id = {group->stream_id}};
    rocprofiler_ext_entry_t entry = {.length = entry_length(size),
                                     .kind = kind,
                                     .category = group->category,
                                     .state = ROCPROFILER_EXT_ENTRY_FINISHED};
    memcpy(at + sizeof entry, record, size);
    memcpy(at + sizeof entry + size, &annex, sizeof annex);
    return entry;
}

void storage_write_group(struct thread *thread, struct thread *writer, struct buffer *buffer,
                         const struct record_group *group)
{
    size_t header_length = group->header ? entry_length(group->header_size) : 0;
    size_t length = header_length + group->count * entry_length(group->size);
    struct lane *lane = buffer->is_closed ? NULL : lane_of(writer, buffer, LANE_ORDINARY);
    if (!lane || (length > lane_room(lane) && !storage_replace_chunk(thread, lane, length)))
        return;
    uint8_t *start = atomic_load_explicit(&lane->cursor, memory_order_relaxed);
    atomic_store_explicit(&lane->cursor, start + length, memory_order_relaxed);

    // Backwards, since a reader stops at the first word that is still zero.
    for (size_t i = group->count; i-- > 0;) {
        uint8_t *at = start + header_length + i * entry_length(group->size);
        const uint8_t *record = (const uint8_t *)group->records + i * group->size;
        entry_commit((rocprofiler_ext_entry_t *)at,
                     fill_entry(at, group, group->kind, record, group->size));
    }
    if (group->header)
        entry_commit(
            (rocprofiler_ext_entry_t *)start,
            fill_entry(start, group, group->header_kind, group->header, group->header_size));
}
