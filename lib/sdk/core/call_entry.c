// Entering calls that have strings among their arguments.
#include "sdk/core/call_entry.h"

#include "base/peek.h"
#include "model/values.h"

#include <errno.h>
#include <stdio.h>

// The entry is zeroed, which ends a text.
static size_t length_with_texts(size_t values_size, size_t texts_size)
{
    return sizeof(struct call_entry) + values_size +
           ((texts_size + sizeof(uint64_t) - 1) & -sizeof(uint64_t));
}

// A marker has one text, which is the point of the call, and is read without a system call.
static struct note begin_marker(struct thread *thread, const struct call *call, uint32_t listener,
                                const char *text)
{
    const struct operation *operation = call->event.listeners->described;
    struct buffer *buffer = call->event.listeners->items[listener].storage;
    size_t arguments_size = buffer->stores_arguments ? operation->arguments_size : 0;
    size_t values_size = buffer->stores_arguments ? arguments_size + operation->result_size : 0;
    size_t text_length = text ? storage_text_length(text) : 0;
    size_t length = length_with_texts(values_size, text ? text_length + 1 : 0);
    struct note note = storage_open(thread, buffer, length);
    if (!note.entry)
        return note;
    if (text)
        memcpy(((struct call_entry *)note.entry)->values + values_size, text, text_length);
    call_entry_show(note, length, call, listener, arguments_size);
    return note;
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
static struct note begin_with_copies(struct thread *thread, const struct call *call,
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

    size_t values_size = operation->arguments_size + operation->result_size;
    size_t length = length_with_texts(values_size, texts_size);
    struct note note = storage_open(thread, call->event.listeners->items[listener].storage, length);
    if (note.entry) {
        char *to = ((struct call_entry *)note.entry)->values + values_size;
        for (size_t i = 0; i < count; i++)
            to = stpcpy(to, text_of(&copies[i])) + 1;
        call_entry_show(note, length, call, listener, operation->arguments_size);
    }
    for (size_t i = 0; i < count; i++)
        free(copies[i].characters);
    errno = saved_errno;
    return note;
}

void call_entry_begin_with_text(struct thread *thread, struct call *call, uint32_t listener,
                                const char *marker_text)
{
    const struct listeners *listeners = call->event.listeners;
    call->event.states[listener].note = listeners->domain->runtime != RUNTIME_MARKER &&
                                                listeners->items[listener].storage->stores_arguments
                                            ? begin_with_copies(thread, call, listener)
                                            : begin_marker(thread, call, listener, marker_text);
}
