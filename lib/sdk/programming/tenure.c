// Counting the users of each part of each GPU.
#include "sdk/programming/tenure.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/agent/agents.h"
#include "sdk/hsa/completion.h"

#define DISPATCH_PATIENCE_NS NS_PER_S
#define DISPATCH_POLL_NS NS_PER_MS

enum {
    DEVICE_SERVICE = -1
};

struct tenure {
    _Atomic int64_t users[GPU_PARTS]; // how many dispatches, or DEVICE_SERVICE
};

static struct tenure *_Atomic gpus; // by logical node id

bool tenure_prepare(void)
{
    struct tenure *none = NULL;
    struct tenure *made = gpus ? NULL : calloc(all_agents()->list.count + 1, sizeof *made);
    if (made && !atomic_compare_exchange_strong(&gpus, &none, made))
        free(made);
    return gpus;
}

static _Atomic int64_t *users_of(const rocprofiler_agent_t *gpu, enum gpu_part part)
{
    return &gpus[gpu->logical_node_id].users[part];
}

bool tenure_take_for_dispatch(const rocprofiler_agent_t *gpu, enum gpu_part part)
{
    _Atomic int64_t *users = users_of(gpu, part);
    int64_t found = *users;
    while (found != DEVICE_SERVICE && !atomic_compare_exchange_weak(users, &found, found + 1)) {
    }
    return found != DEVICE_SERVICE;
}

void tenure_return_from_dispatch(const rocprofiler_agent_t *gpu, enum gpu_part part)
{
    --*users_of(gpu, part);
}

bool tenure_take_for_device(const rocprofiler_agent_t *gpu, enum gpu_part part)
{
    for (uint64_t deadline = deadline_in(DISPATCH_PATIENCE_NS);; sleep_for(DISPATCH_POLL_NS)) {
        int64_t found = 0;
        if (atomic_compare_exchange_strong(users_of(gpu, part), &found, DEVICE_SERVICE))
            return true;
        if (found == DEVICE_SERVICE || deadline_has_passed(deadline))
            return false;
        completion_settle();
    }
}

void tenure_return_from_device(const rocprofiler_agent_t *gpu, enum gpu_part part)
{
    *users_of(gpu, part) = 0;
}

void tenure_after_fork(void)
{
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        gpus[i] = (struct tenure){0};
}
