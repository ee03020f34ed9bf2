// Telling the device services when they may use the runtime.
#pragma once

#include <stdbool.h>

// No lock of the SDK's is held when these are called.
struct runtime_watcher {
    void (*started)(void);
    void (*stopping)(void); // the runtime still works; it may yet turn out to go on
};

// Called while the library is being loaded, and not later.
void runtime_watcher_add(const struct runtime_watcher *watcher);

// True from just before `started` until just before `stopping`.
bool runtime_is_running(void);

// For attach.c. It does nothing if there is no change.
void runtime_set_running(bool is_running);
void lifetime_after_fork(void);
