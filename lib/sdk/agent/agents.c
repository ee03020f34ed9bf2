// The list of agents, and the public function that gives it.
#include "sdk/agent/agents.h"

#include "sdk/agent/identity.h"
#include "sdk/agent/sampling.h"
#include "sdk/agent/topology.h"
#include "sdk/agent/visibility.h"

#include <errno.h>
#include <pthread.h>

#define TOPOLOGY_NODES "/sys/class/kfd/kfd/topology/nodes"

static struct agents machine;

static void read_machine(void)
{
    int saved_errno = errno;
    machine = topology_read(TOPOLOGY_NODES);
    for (size_t i = 0; i < machine.list.count; i++) {
        agent_identify(&machine.list.items[i]);
        agent_list_sampling(&machine.list.items[i].public);
    }
    visibility_apply(&machine);
    errno = saved_errno;
}

const struct agents *all_agents(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_machine);
    return &machine;
}

const rocprofiler_agent_t *agent_with_id(rocprofiler_agent_id_t id)
{
    const struct agents *agents = all_agents();
    return id.handle - 1 < agents->list.count ? &agents->list.items[id.handle - 1].public : NULL;
}

const rocprofiler_agent_t *agent_at_runtime_node(uint32_t node)
{
    const struct agents *agents = all_agents();
    for (size_t i = 0; i < agents->list.count; i++)
        if (agents->list.items[i].is_accessible && node-- == 0)
            return &agents->list.items[i].public;
    return NULL;
}

rocprofiler_status_t
rocprofiler_query_available_agents(rocprofiler_agent_version_t version,
                                   rocprofiler_query_available_agents_cb_t callback,
                                   size_t agent_size, void *user_data)
{
    if (!callback || version != ROCPROFILER_AGENT_INFO_VERSION_0)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (agent_size > sizeof(rocprofiler_agent_t))
        return ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_ABI;

    const struct agents *agents = all_agents();
    const void **pointers =
        agents->is_complete ? calloc(agents->list.count + 1, sizeof *pointers) : NULL;
    if (!pointers)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    for (size_t i = 0; i < agents->list.count; i++)
        pointers[i] = &agents->list.items[i].public;
    rocprofiler_status_t status = callback(version, pointers, agents->list.count, user_data);
    free(pointers);
    return status;
}
