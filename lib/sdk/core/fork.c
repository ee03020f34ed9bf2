// The core's handlers for fork.
#include "sdk/core/fork.h"

#include "sdk/core/buffer.h"
#include "sdk/core/context.h"
#include "sdk/core/delivery.h"
#include "sdk/core/extended.h"
#include "sdk/core/host_symbols.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"

#include <string.h>

uint32_t fork_count;
static struct stack set_aside;

void fork_set_aside(const void *state, size_t size)
{
    struct node *copy = malloc(sizeof *copy + size);
    if (!copy)
        return;
    memcpy(copy + 1, state, size);
    stack_push(&set_aside, copy);
}

// Only the configuration is kept, so only it has to be consistent at the instant of the fork.
void core_before_fork(void)
{
    configuration_lock();
}

void core_after_fork_in_parent(void)
{
    configuration_unlock();
}

// The parent may have signalled the child already. A handler that exits must find it reset.
void core_after_fork_in_child(void)
{
    sigset_t mask = configuration_unlock_holding_signals();
    fork_count++;
    threads_after_fork();
    buffers_after_fork();
    deliverers_after_fork();
    incidents_after_fork();
    tools_after_fork();
    kept_texts_after_fork();
    host_symbols_after_fork();
    sources_after_fork();
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}
