// Turns a device thread's segmentation fault into a return value.
//
// A GPU may be given the program's own pages, and the program may unmap them at any time without a
// call that we could see (free() does). The kernel tells the real driver; we find out by touching
// them. The handler that catches this is invisible: the program reads and sets its own action as
// usual, and at the first fault that is not a device's the handler puts that action in its place.
#pragma once

#include <signal.h>
#include <stdbool.h>

typedef int sigaction_function(int, const struct sigaction *, struct sigaction *);

// Installs the handler, if it is not installed, by way of the C library's own sigaction.
void guard_arm(sigaction_function *real_sigaction);

// Stands in for sigaction. Returns false, having done nothing, if the signal is not guarded.
bool guard_exchange_action(int number, const struct sigaction *action, struct sigaction *previous);

// Calls a function that takes no lock. If it faults, returns false and the address. May nest.
bool guard_call(void (*function)(void *), void *argument, void **fault_address);
