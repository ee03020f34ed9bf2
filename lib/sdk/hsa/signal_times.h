// The times that a program reads from its own completion signals.
//
// When our signal has taken the place of the program's, the device stamps ours. Asked for the times
// of the program's, we answer with those, until it is used for something else.
#pragma once

#include "sdk/hsa/pending.h"

extern const struct hook signal_times_hooks[];

// `pending` has replaced its program_signal.
void signal_times_expect(struct pending *pending);

// Call before `pending` is released.
void signal_times_resolve(struct pending *pending, hsa_amd_profiling_dispatch_time_t times);

// The signal, which may be 0, is being given to work that stamps it itself.
void signal_times_forget(hsa_signal_t signal);

// Decrements a program's signal on behalf of the device.
void signal_complete(hsa_signal_t signal);

void signal_times_detach(void);
void signal_times_after_fork(void);
