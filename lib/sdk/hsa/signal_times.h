// The times that a program reads from its own completion signals.
//
// When our signal has taken the place of the program's, the device stamps ours. Asked for the times
// of the program's, we answer with those, until it is used for something else.
#pragma once

#include "sdk/hsa/pending.h"

extern const struct hook signal_times_hooks[];

// `pending` has replaced its program_signal.
void signal_times_expect(struct pending *pending);

// Call before a `pending` that has one is released. The times are nanoseconds, or 0.
void signal_times_resolve(struct pending *pending, uint64_t start, uint64_t end);

extern _Atomic size_t signal_times_count __attribute__((visibility("hidden")));

// Whether any signal is being answered for.
static inline bool signal_times_are_kept(void)
{
    return atomic_load_explicit(&signal_times_count, memory_order_relaxed);
}

// The signal, which may be 0, is being given to work that stamps it itself.
void signal_times_forget(hsa_signal_t signal);

// Decrements a program's signal on behalf of the device.
void signal_complete(hsa_signal_t signal);

void signal_times_detach(void);
void signal_times_after_fork(void);
