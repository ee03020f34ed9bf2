// Buffers whose chunks the tool supplies. The format is in <rocprofiler/ext/storage.h>.
//
// A chunk goes back to the tool when it is full and all its entries have ended. The lane's owner
// counts the entries that it begins and ends there in `open`, with no atomic operation. Other
// threads subtract those that they end from `balance`. Leaving the chunk adds `open` to `balance`,
// which cannot be positive before; whoever then brings it to 0 returns the chunk.
#pragma once

#include "sdk/core/buffer.h"

#include <string.h>

struct storage_chunk {
    rocprofiler_ext_chunk_t memory;
    struct buffer *buffer;
    size_t lane_index; // of a thread's ordinary lane in that buffer
    uint64_t used;
    int64_t open;
    _Atomic int64_t balance;
};

// An entry that has begun. `entry` is NULL if it was dropped.
struct note {
    rocprofiler_ext_entry_t *entry;
    struct storage_chunk *chunk;
};

bool storage_replace_chunk(struct thread *thread, struct lane *lane, size_t needed);
void storage_settle(struct thread *thread, struct storage_chunk *chunk, int64_t change);
void storage_count_cut_text(void) __attribute__((cold));

static inline size_t storage_text_length(const char *text)
{
    size_t length = strnlen(text, ROCPROFILER_EXT_TEXT_MAX);
    if (text[length])
        storage_count_cut_text();
    return length;
}

// Enters the records as FINISHED, in one chunk of `writer`'s lane. A reader finds all or none.
void storage_write_group(struct thread *thread, struct thread *writer, struct buffer *buffer,
                         const struct record_group *group);

static inline void entry_commit(rocprofiler_ext_entry_t *place, rocprofiler_ext_entry_t entry)
{
    // A reader in another process, or after a crash, must see the entry whole if it sees this.
    __atomic_store_n(&place->word, entry.word, __ATOMIC_RELEASE);
}

// Enters one record as FINISHED. Its size is a multiple of 8.
static inline void storage_write_in(rocprofiler_buffer_category_t category, struct thread *thread,
                                    struct buffer *buffer, unsigned kind, const void *record,
                                    size_t size, uint64_t stream_id)
{
    rocprofiler_ext_annex_t annex = {.stream_id = {stream_id}};
    rocprofiler_ext_entry_t entry = {.length = sizeof entry + size + sizeof annex,
                                     .kind = kind,
                                     .category = category,
                                     .state = ROCPROFILER_EXT_ENTRY_FINISHED};
    struct lane *lane = buffer->is_closed ? NULL : lane_of(thread, buffer, LANE_ORDINARY);
    if (!lane ||
        (entry.length > lane_room(lane) && !storage_replace_chunk(thread, lane, entry.length)))
        return;
    uint8_t *at = atomic_load_explicit(&lane->cursor, memory_order_relaxed);
    atomic_store_explicit(&lane->cursor, at + entry.length, memory_order_relaxed);
    memcpy(at + sizeof entry, record, size);
    memcpy(at + sizeof entry + size, &annex, sizeof annex);
    entry_commit((rocprofiler_ext_entry_t *)at, entry);
}

// Takes room, which is zeroed, for an entry that is going to begin. The lane has that much.
static inline struct note storage_take_room(struct lane *lane, size_t length)
{
    uint8_t *at = atomic_load_explicit(&lane->cursor, memory_order_relaxed);
    atomic_store_explicit(&lane->cursor, at + length, memory_order_relaxed);
    lane_prefetch(at);
    if (length > 2 * CACHE_LINE_BYTES)
        lane_prefetch(at + 2 * CACHE_LINE_BYTES);
    struct note note = {(rocprofiler_ext_entry_t *)at, lane->chunk};
    note.chunk->open++;
    return note;
}

// The same, with a new lane or chunk if need be.
static inline struct note storage_open(struct thread *thread, struct buffer *buffer, size_t length)
{
    struct lane *lane = lane_of(thread, buffer, LANE_ORDINARY);
    if (!lane || (__builtin_expect(length > lane_room(lane), 0) &&
                  !storage_replace_chunk(thread, lane, length)))
        return (struct note){0};
    return storage_take_room(lane, length);
}

// Shows an entry of the category TRACING as BEGUN, once it has been filled.
static inline void storage_show(struct note note, unsigned kind, size_t length)
{
    entry_commit(note.entry,
                 (rocprofiler_ext_entry_t){.length = length,
                                           .kind = kind,
                                           .category = ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                           .state = ROCPROFILER_EXT_ENTRY_BEGUN});
}

// Both steps, for a record whose size is a multiple of 8. `text` may be NULL.
static inline struct note storage_begin(struct thread *thread, struct buffer *buffer, unsigned kind,
                                        const void *record, size_t size, uint64_t stream_id,
                                        const char *text)
{
    rocprofiler_ext_annex_t annex = {.stream_id = {stream_id}};
    size_t text_length = text ? storage_text_length(text) : 0;
    size_t padded_text = text ? (text_length + sizeof(uint64_t)) & -sizeof(uint64_t) : 0;
    size_t length = sizeof(rocprofiler_ext_entry_t) + size + sizeof annex + padded_text;
    struct note note = storage_open(thread, buffer, length);
    if (!note.entry)
        return note;
    uint8_t *at = (uint8_t *)(note.entry + 1);
    memcpy(at, record, size);
    memcpy(at + size, &annex, sizeof annex);
    if (text)
        memcpy(at + size + sizeof annex, text, text_length);
    storage_show(note, kind, length);
    return note;
}

static inline void *note_record(struct note note)
{
    return note.entry + 1;
}

// Ends an entry that was not dropped, on any thread, after its record has been brought up to date.
static inline void storage_end(struct thread *thread, struct note note,
                               rocprofiler_ext_entry_state_t state)
{
    rocprofiler_ext_entry_t entry = *note.entry;
    entry.state = state;
    entry_commit(note.entry, entry);

    struct lane *own = lane_if_claimed(thread, note.chunk->lane_index);
    if (__builtin_expect(own && own->chunk == note.chunk, 1))
        note.chunk->open--;
    else
        storage_settle(thread, note.chunk, -1);
}
