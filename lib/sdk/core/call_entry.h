// A call's record, and its entry in a storage buffer. <rocprofiler/ext/storage.h> has the format.
#pragma once

#include "sdk/core/call.h"

// The records of all kinds of call have this layout.
typedef rocprofiler_buffer_tracing_hip_api_record_t call_record;

struct call_entry {
    rocprofiler_ext_entry_t word;
    call_record record;
    rocprofiler_ext_annex_t annex;
    char values[]; // the arguments, the result and the texts
};

// These are given the call's listeners again, since the compiler cannot know that they stay.

// The record for one of the call's listeners.
static inline void call_record_fill(call_record *record, const struct call *call,
                                    const struct listeners *listeners, uint32_t listener,
                                    uint64_t end)
{
    const struct event *event = &call->event;
    record->size = sizeof *record;
    // With the operation, in one move.
    memcpy((char *)record + offsetof(call_record, kind),
           (const char *)listeners + offsetof(struct listeners, buffer_kind),
           sizeof record->kind + sizeof record->operation);
    record->correlation_id.internal = event->correlation.id;
    record->correlation_id.external = event->states[listener].external;
    record->correlation_id.ancestor = event->ancestor;
    record->start_timestamp = call->start;
    record->end_timestamp = end;
    record->thread_id = event->thread_id;
}

// Every call's payload starts as HIP's does.
static inline const char *call_arguments(const struct call *call)
{
    return (const char *)call->event.payload +
           offsetof(rocprofiler_callback_tracing_hip_api_data_t, args);
}

// For so few bytes, this is quicker than memcpy. Their number is a multiple of 8.
static inline void copy_words(char *to, const char *from, size_t size)
{
    while (size) {
        size -= sizeof(uint64_t);
        memcpy(to + size, from + size, sizeof(uint64_t));
        __asm__(""); // or the compiler makes it a call
    }
}

static inline size_t call_entry_length_without_texts(const struct listener *listener)
{
    return sizeof(struct call_entry) + listener->arguments_size + listener->result_size;
}

// Fills in all but the texts, and shows the entry.
static inline __attribute__((always_inline)) void call_entry_show(struct note note, size_t length,
                                                                  const struct call *call,
                                                                  const struct listeners *listeners,
                                                                  uint32_t listener)
{
    struct call_entry *entry = (struct call_entry *)note.entry;
    call->event.states[listener].note = note;
    call_record_fill(&entry->record, call, listeners, listener, 0);
    entry->annex.stream_id.handle = call->event.stream_id;
    copy_words(entry->values, call_arguments(call), listeners->items[listener].arguments_size);
    storage_show(note, listeners->buffer_kind, length);
}

void call_entry_begin_slowly(struct thread *thread, struct call *call, uint32_t listener,
                             const char *marker_text);

// The same for the first listener and a text, which takes less.
void call_entry_begin_first_marker(struct thread *thread, struct call *call,
                                   const char *marker_text) __attribute__((nonnull));

// Enters the call in a listener's storage buffer.
static inline __attribute__((always_inline)) void
call_entry_begin(struct thread *thread, struct call *call, const struct listeners *listeners,
                 uint32_t listener, const char *marker_text)
{
    size_t length = call_entry_length_without_texts(&listeners->items[listener]);
    struct lane *lane = lane_if_claimed(thread, listeners->items[listener].lane_index);
    if (!listeners->described->has_text && __builtin_expect(lane && length <= lane_room(lane), 1))
        call_entry_show(storage_take_room(lane, length), length, call, listeners, listener);
    else if (marker_text && !listener)
        call_entry_begin_first_marker(thread, call, marker_text);
    else
        call_entry_begin_slowly(thread, call, listener, marker_text);
}

// Finishes the listener's entry, if it has one in this process.
static inline __attribute__((always_inline)) void call_entry_end(struct thread *thread,
                                                                 const struct call *call,
                                                                 const struct listeners *listeners,
                                                                 uint32_t listener, uint64_t end)
{
    struct note note = call->event.states[listener].note;
    if (__builtin_expect(!note.entry || call->event.fork_count != fork_count, 0))
        return;
    struct call_entry *entry = (struct call_entry *)note.entry;
    entry->record.end_timestamp = end;
    copy_words(entry->values + listeners->items[listener].arguments_size,
               call_arguments(call) + listeners->domain->arguments_size,
               listeners->items[listener].result_size);
    storage_end(thread, note, ROCPROFILER_EXT_ENTRY_FINISHED);
}
