// A traced dispatch or copy while the device has it, with the signal that the device completes for
// us. These are reused, signal and all, so a warm process creates none.
#pragma once

#include "base/cache_line.h"
#include "sdk/core/origin.h"
#include "sdk/hsa/runtime.h"

enum pending_kind {
    PENDING_DISPATCH, // polled, so its signal needs none of the process's 4,095 interrupt events
    PENDING_COPY,     // waited for
    PENDING_KINDS,
};

// A dispatch's place in the protocol of turns.c.
struct turn {
    bool is_closed, is_soloist, had_company;
    bool is_skipping; // see skipping.h
    uint64_t ticket;  // 0 until it has been seen at its gate
};

// What every dispatch uses comes first, since it passes between two cores' caches.
struct pending {
    _Alignas(CACHE_LINE_BYTES) struct node link; // in the one list that has it
    hsa_signal_t signal;
    hsa_signal_t program_signal; // the one that ours replaced, or 0
    _Atomic uint16_t users;
    enum pending_kind kind : 8;
    bool is_written;        // to the buffers
    bool waits_for_earlier; // a dispatch's packet has the barrier bit
    bool has_gate;          // and so a `turn`, which is otherwise all zero
    bool overstays;         // see turns.c: a dispatch with no gate may too
    atomic_bool is_let_go;  // see overlap.c
    uint64_t sequence;      // a dispatch's place among those of its queue
    struct fifo jobs;

    struct event event;
    struct listener_state only_state; // unless there are several listeners
    union {
        rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch;
        rocprofiler_buffer_tracing_memory_copy_record_t copy;
    } record; // its start is the time of submission, until it has an end

    listener_states states;
    struct answer *answer;      // see signal_times.c
    struct node watched_link;   // see dispatch.c
    _Atomic uint64_t placed_id; // see placement.c
    hsa_signal_t gate;          // made when it is first needed
    struct turn turn;
};

// The device's view of our signal, which is a published layout.
static inline amd_signal_t *pending_device_signal(const struct pending *pending)
{
    return (amd_signal_t *)pending->signal.handle;
}

// Returns one with one user, its signal at 1 and states for `listeners`; or NULL, which is counted.
// `spare` is a list that only the caller uses.
struct pending *pending_take(enum pending_kind kind, struct node **spare,
                             const struct listeners *listeners);

// The same, but quick if the list has one that is ready.
static inline struct pending *pending_take_dispatch(struct node **spare,
                                                    const struct listeners *listeners)
{
    struct pending *pending = (struct pending *)*spare;
    if (__builtin_expect(!pending || !pending->signal.handle || listeners->count > 1, 0))
        return pending_take(PENDING_DISPATCH, spare, listeners);
    *spare = pending->link.next;
    atomic_store_explicit(&pending->users, 1, memory_order_relaxed);
    __atomic_store_n(&pending_device_signal(pending)->value, 1, __ATOMIC_RELAXED);
    pending->event.states = &pending->only_state;
    return pending;
}

// Asks for the cache lines that taking the list's first will write, and for the start of the next.
static inline void pending_prefetch(const struct node *spare)
{
    const struct pending *pending = (const struct pending *)spare;
    if (!pending)
        return;
    cache_line_claim(pending->link.next);
    cache_line_claim(pending_device_signal(pending));
    const size_t end = offsetof(struct pending, record.dispatch.dispatch_info.reserved_padding);
#pragma GCC unroll 8
    for (size_t offset = CACHE_LINE_BYTES; offset < end; offset += CACHE_LINE_BYTES)
        cache_line_claim((const char *)pending + offset);
}

// The same for a caller with no list of its own. It takes a lock.
struct pending *pending_take_shared(enum pending_kind kind, const struct listeners *listeners);

// Gives it other listeners. Contexts that are among both keep their user data and external ids.
// Returns false, having changed nothing, when memory runs out.
bool pending_change_listeners(struct thread *thread, struct pending *pending,
                              const struct listeners *listeners,
                              rocprofiler_tracing_operation_t operation);

void pending_release(struct pending *pending);
void pending_return_spare(enum pending_kind kind, struct node **spare);

// Runs the callbacks with the payload that belongs to its record.
void pending_notify(struct thread *thread, struct pending *pending,
                    rocprofiler_tracing_operation_t operation, rocprofiler_callback_phase_t phase);

// The last of them.
void pending_notify_end(struct thread *thread, struct pending *pending);

_Static_assert(offsetof(struct pending, record.dispatch.end_timestamp) ==
                   offsetof(struct pending, record.copy.end_timestamp),
               "the records of dispatches and copies begin alike");

static inline uint64_t *pending_start(struct pending *pending)
{
    return &pending->record.dispatch.start_timestamp;
}

static inline uint64_t *pending_end(struct pending *pending)
{
    return &pending->record.dispatch.end_timestamp;
}

static inline size_t pending_record_size(const struct pending *pending)
{
    return pending->record.dispatch.size;
}

static inline bool pending_is_done(const struct pending *pending)
{
    return !runtime_is_gone &&
           __atomic_load_n(&pending_device_signal(pending)->value, __ATOMIC_ACQUIRE) <= 0 &&
           !atomic_load_explicit(&pending->is_let_go, memory_order_relaxed);
}

// For a runtime that is shutting down, when no device work is left.
void pending_destroy_signals(void);

void pending_after_fork(void);
