// The watchers of the runtime's start and end.
#include "sdk/hsa/lifetime.h"

#include <stdatomic.h>

enum {
    MOST_WATCHERS = 8
};

static const struct runtime_watcher *watchers[MOST_WATCHERS + 1];
static atomic_bool running;

void runtime_watcher_add(const struct runtime_watcher *watcher)
{
    int place = 0;
    while (watchers[place])
        place++;
    if (place < MOST_WATCHERS)
        watchers[place] = watcher;
}

bool runtime_is_running(void)
{
    return running;
}

void runtime_set_running(bool is_running)
{
    if (atomic_exchange(&running, is_running) == is_running)
        return;
    for (const struct runtime_watcher **each = watchers; *each; each++)
        (is_running ? (*each)->started : (*each)->stopping)();
}

void lifetime_after_fork(void)
{
    running = false;
}
