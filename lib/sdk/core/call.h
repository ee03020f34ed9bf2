// Tracing a call, or anything else that has a call's record. The generated wrappers use this.
#pragma once

#include "sdk/core/event.h"
#include "sdk/core/sources.h"

#include <unwind.h>

struct call {
    struct event event; // its id is 0 if it is only being watched
    struct call *outer;
    uint64_t start;
    bool is_in_runtime; // between its ENTER and EXIT callbacks
    bool is_surrounded; // by steps.surround, unlike a graph's launch or an OpenMP scope
};

const struct listeners *call_listeners_slowly(unsigned index);

// Who listens to a call that this thread is about to make. Unless it is NULL, this_thread is set.
static inline __attribute__((always_inline)) const struct listeners *call_listeners(unsigned index)
{
    const struct listeners *listeners = listeners_of(index);
    if (__builtin_expect(listeners == &listeners_pending || !this_thread, 0))
        return call_listeners_slowly(index);
    return listeners;
}

// The ancestor of what begins inside `call`, which may be NULL. Ids rise, so of a call and an
// interval that are both open, the greater is the inner.
static inline uint64_t call_innermost_id(const struct thread *thread, const struct call *call)
{
    if (__builtin_expect(!call, 1))
        return thread->range_id;
    while (call && !call->event.correlation.id)
        call = call->outer;
    return call && call->event.correlation.id > thread->range_id ? call->event.correlation.id
                                                                 : thread->range_id;
}

// Once a wrapper has stored its arguments, this lets their registers go: none need be saved.
#define ARGUMENTS_ARE_HELD(held) __asm__("" : : "r"(held) : "memory")

struct call_steps call_steps_for(const struct listeners *listeners);

// The HSA runtime passes on a C++ exception that the program's callback throws, which skips the end
// of the call. The unwinder asks each frame's personality routine to clean up; this one ends the
// innermost call, and needs no library. What a tool's callback throws, it catches.
_Unwind_Reason_Code call_personality(int version, _Unwind_Action actions,
                                     _Unwind_Exception_Class maker,
                                     struct _Unwind_Exception *exception);

// The halves of a call, for an interval that is not part of the thread's nest of calls, and may end
// on another. The event's listeners, states, payload and stream have been set.
static inline void interval_begin(struct thread *thread, struct call *interval, const char *text)
{
    const struct listeners *listeners = interval->event.listeners;
    interval->outer = thread->call;
    listeners->steps.begin(thread, interval, listeners, text);
}

static inline void interval_end(struct thread *thread, struct call *interval)
{
    const struct listeners *listeners = interval->event.listeners;
    listeners->steps.end(thread, interval, listeners);
}

// The calling thread's innermost marker range and OpenMP region, or 0: the ancestors of what it
// does. A region may be resumed, so `since` is the last id that was issued when it was entered.
void interval_set_innermost_range(struct thread *thread, uint64_t id);
void interval_set_innermost_region(struct thread *thread, uint64_t id, uint64_t since);
