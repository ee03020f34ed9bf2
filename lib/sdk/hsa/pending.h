// A traced dispatch or copy while the device has it, with the signal that the device completes for
// us. These are reused, signal and all, so a warm process creates none.
#pragma once

#include "sdk/core/origin.h"
#include "sdk/hsa/runtime.h"

enum pending_kind {
    PENDING_DISPATCH, // polled, so its signal needs none of the process's 4,095 interrupt events
    PENDING_COPY,     // waited for
    PENDING_KINDS,
};

// A dispatch's place in the protocol of turns.c.
struct turn {
    bool has_gate, is_closed, is_soloist, overstays, had_company;
    bool may_overlap;          // the program's packet lacks the barrier bit
    uint64_t ticket;           // 0 until it has been seen at its gate
    uint64_t overlap_deadline; // 0 until it has been seen kept from overlapping
};

struct pending {
    struct node link; // in the one list that has it: submitted, in flight, finished or free
    _Atomic int users;
    enum pending_kind kind;
    hsa_signal_t signal;
    hsa_signal_t program_signal; // the one that ours replaced, or 0

    struct event event;
    listener_states states;
    uint64_t submitted_at;
    bool is_written; // to the buffers
    union {
        rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch;
        rocprofiler_buffer_tracing_memory_copy_record_t copy;
    } record;

    // For a dispatch.
    uint64_t sequence; // its place among those of its queue
    bool waits_for_earlier;
    struct node watched_link; // see dispatch.c
    struct fifo jobs;
    _Atomic uint64_t placed_id; // see placement.c
    hsa_signal_t gate;          // made when it is first needed
    struct turn turn;
};

// Returns one with one user, its signal at 1 and states for `listeners`; or NULL, which is counted.
// `spare` is a list that only the caller uses.
struct pending *pending_take(enum pending_kind kind, struct node **spare,
                             const struct listeners *listeners);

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
    return HSA(hsa_signal_load_scacquire)(pending->signal) <= 0;
}

// For a runtime that is shutting down, when no device work is left.
void pending_destroy_signals(void);

void pending_after_fork(void);
