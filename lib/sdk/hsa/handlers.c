// Putting a function of ours before each of the program's handlers.
#include "sdk/hsa/handlers.h"

#include "base/registry.h"
#include "base/unseen_order.h"
#include "sdk/hsa/completion.h"

#include <errno.h>

struct relay {
    struct node link;
    hsa_amd_signal_handler handler;
    void *argument;
};

static struct pool {
    pthread_mutex_t lock;
    struct node *spare; // under the lock
    struct stack returned;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

static struct registry relays; // all of them, since the runtime never gives back an unused one

static struct relay *take_relay(void)
{
    int saved_errno = errno;
    pthread_mutex_lock(&pool.lock);
    struct relay *relay = (struct relay *)stack_take_one(&pool.returned, &pool.spare);
    if (!relay && (relay = malloc(sizeof *relay)) && !registry_add(&relays, relay)) {
        free(relay);
        relay = NULL;
    }
    pthread_mutex_unlock(&pool.lock);
    errno = saved_errno;
    return relay;
}

static bool run_relay(hsa_signal_value_t value, void *data)
{
    struct relay *relay = data;
    unseen_acquire(relay);
    completion_settle();
    if (relay->handler(value, relay->argument))
        return true;
    stack_push(&pool.returned, &relay->link);
    return false;
}

static hsa_status_t hook_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                 hsa_signal_value_t value, hsa_amd_signal_handler handler,
                                 void *argument)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_KERNEL_DISPATCH);
    struct relay *relay = handler && listeners && listeners->has_storage ? take_relay() : NULL;
    if (!relay)
        return HSA(hsa_amd_signal_async_handler)(signal, condition, value, handler, argument);
    *relay = (struct relay){.handler = handler, .argument = argument};
    unseen_release(relay);
    hsa_status_t status =
        HSA(hsa_amd_signal_async_handler)(signal, condition, value, run_relay, relay);
    if (status != HSA_STATUS_SUCCESS)
        stack_push(&pool.returned, &relay->link);
    return status;
}

const struct hook handler_hooks[] = {
    HOOK(hsa_amd_signal_async_handler, hook_handler),
    {0},
};

void handlers_after_fork(void)
{
    pool = (struct pool){.lock = PTHREAD_MUTEX_INITIALIZER};
}
