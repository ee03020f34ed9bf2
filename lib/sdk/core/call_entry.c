// Entering calls that have strings among their arguments, or that need a new chunk.
#include "sdk/core/call_entry.h"

#include "base/clock.h"
#include "base/peek.h"
#include "model/values.h"
#include "sdk/core/marker_text.h"

#include <errno.h>
#include <stdio.h>

// Makes room for the listener's entry. Returns where its texts go, or NULL if it is dropped. The
// room is zeroed, which ends a text.
static inline __attribute__((always_inline)) char *open_entry(struct thread *thread,
                                                              struct call *call, uint32_t listener,
                                                              size_t texts_size, size_t *length)
{
    const struct listener *heard_by = &call->event.listeners->items[listener];
    size_t texts_at = call_entry_length_without_texts(heard_by);
    *length = texts_at + ((texts_size + sizeof(uint64_t) - 1) & -sizeof(uint64_t));
    struct lane *lane = lane_if_claimed(thread, heard_by->lane_index);
    struct note note;
    if (__builtin_expect(lane && *length <= lane_room(lane), 1)) {
        note = storage_take_room(lane, *length);
    } else {
        note = storage_open(thread, heard_by->storage, *length);
        // The tool may have taken milliseconds to lend a chunk, which are not the call's.
        if (!listener)
            call->start = clock_now();
    }
    call->event.states[listener].note = note;
    return note.entry ? (char *)note.entry + texts_at : NULL;
}

struct text_copy {
    char *characters; // from malloc; NULL if they could not be read
    char address[sizeof "0x" + 2 * sizeof(void *)];
};

static const char *text_of(const struct text_copy *copy)
{
    return copy->characters ? copy->characters : copy->address;
}

// A runtime may ignore a string or refuse it, so a program that works may have passed a bad one.
static __attribute__((noinline)) void begin_with_copies(struct thread *thread, struct call *call,
                                                        uint32_t listener)
{
    const struct operation *operation = call->event.listeners->described;
    struct text_copy copies[operation->argument_count];
    size_t count = 0, texts_size = 0;
    int saved_errno = errno;
    for (unsigned i = 0; i < operation->argument_count; i++) {
        const char *text = NULL;
        if (operation->arguments[i].is_text)
            memcpy(&text, call_arguments(call) + operation->arguments[i].offset, sizeof text);
        if (!text)
            continue;
        struct text_copy *copy = &copies[count++];
        if (!(copy->characters = peek_text(text, LONGEST_ARGUMENT_TEXT)))
            snprintf(copy->address, sizeof copy->address, "%p", (const void *)text);
        texts_size += strlen(text_of(copy)) + 1;
    }

    size_t length;
    char *to = open_entry(thread, call, listener, texts_size, &length);
    if (to) {
        for (size_t i = 0; i < count; i++)
            to = stpcpy(to, text_of(&copies[i])) + 1;
        call_entry_show(call->event.states[listener].note, length, call, call->event.listeners,
                        listener);
    }
    for (size_t i = 0; i < count; i++)
        free(copies[i].characters);
    errno = saved_errno;
}

static inline __attribute__((always_inline)) void begin_with_text(struct thread *thread,
                                                                  struct call *call,
                                                                  uint32_t listener,
                                                                  const char *marker_text)
{
    // A marker's text is the point of its call, and is read in place.
    if (marker_text)
        marker_text = marker_text_readable(marker_text);
    size_t text_length = marker_text ? storage_text_length(marker_text) : 0, length;
    char *to = open_entry(thread, call, listener, marker_text ? text_length + 1 : 0, &length);
    if (!to)
        return;
    if (marker_text)
        memcpy(to, marker_text, text_length);
    call_entry_show(call->event.states[listener].note, length, call, call->event.listeners,
                    listener);
}

void call_entry_begin_first_marker(struct thread *thread, struct call *call,
                                   const char *marker_text)
{
    begin_with_text(thread, call, 0, marker_text);
}

void call_entry_begin_slowly(struct thread *thread, struct call *call, uint32_t listener,
                             const char *marker_text)
{
    const struct listeners *listeners = call->event.listeners;
    if (!marker_text && listeners->described->has_text && listeners->items[listener].arguments_size)
        begin_with_copies(thread, call, listener);
    else
        begin_with_text(thread, call, listener, marker_text);
}
