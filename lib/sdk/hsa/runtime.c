// The HSA runtime's agents and clock.
#include "sdk/hsa/runtime.h"

#include "base/clock.h"
#include "base/map.h"
#include "sdk/agent/agents.h"
#include "sdk/core/incidents.h"

#include <rocprofiler/ext/agents.h>

static struct map agents, pool_owners; // by handle
static hsa_agent_t first_cpu;
static uint64_t ticks_per_second;
atomic_bool runtime_is_gone;

static hsa_status_t learn_pool(hsa_amd_memory_pool_t pool, void *owner)
{
    incident_count(&out_of_memory, !map_put(&pool_owners, pool.handle, owner));
    return HSA_STATUS_SUCCESS;
}

// The runtime numbers the nodes that it can use from 0. If it has read another topology than ours,
// that number may be another agent's; so a GPU must also be at the same place on the bus.
static const rocprofiler_agent_t *identify(hsa_agent_t agent, hsa_device_type_t type, uint32_t node)
{
    const rocprofiler_agent_t *numbered = agent_at_runtime_node(node);
    uint32_t location = 0, domain = 0;
    if (type != HSA_DEVICE_TYPE_GPU)
        return numbered && numbered->cpu_cores_count ? numbered : NULL;
    if (HSA(hsa_agent_get_info)(agent, (hsa_agent_info_t)HSA_AMD_AGENT_INFO_BDFID, &location) ||
        HSA(hsa_agent_get_info)(agent, (hsa_agent_info_t)HSA_AMD_AGENT_INFO_DOMAIN, &domain))
        return numbered;
    const rocprofiler_agent_t *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < all_agents()->list.count; i++) {
        const rocprofiler_agent_t *each = &all_agents()->list.items[i].public;
        if (each->type != ROCPROFILER_AGENT_TYPE_GPU || each->domain != domain ||
            (uint16_t)each->location_id != (uint16_t)location)
            continue;
        if (each == numbered)
            return each;
        found = each;
        matches++;
    }
    return matches == 1 ? found : NULL; // the partitions of a GPU may share its place
}

static hsa_status_t learn_agent(hsa_agent_t agent, void *unused)
{
    (void)unused;
    uint32_t node;
    hsa_device_type_t type;
    if (HSA(hsa_agent_get_info)(agent, (hsa_agent_info_t)HSA_AMD_AGENT_INFO_DRIVER_NODE_ID,
                                &node) ||
        HSA(hsa_agent_get_info)(agent, HSA_AGENT_INFO_DEVICE, &type))
        return HSA_STATUS_SUCCESS;
    if (type == HSA_DEVICE_TYPE_CPU && !first_cpu.handle)
        first_cpu = agent;
    const rocprofiler_agent_t *known = identify(agent, type, node);
    if (known) {
        incident_count(&out_of_memory, !map_put(&agents, agent.handle, (void *)known));
        HSA(hsa_amd_agent_iterate_memory_pools)(agent, learn_pool, (void *)known);
    }
    return HSA_STATUS_SUCCESS;
}

void runtime_survey(void)
{
    map_free(&agents);
    map_free(&pool_owners);
    first_cpu.handle = 0;
    runtime_is_gone = false;
    HSA(hsa_iterate_agents)(learn_agent, NULL);
    if (HSA(hsa_system_get_info)(HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, &ticks_per_second) ||
        !ticks_per_second)
        ticks_per_second = NS_PER_S;
}

static hsa_signal_value_t load_nothing(hsa_signal_t signal)
{
    (void)signal;
    return 1;
}

static void store_nothing(hsa_signal_t signal, hsa_signal_value_t value)
{
    (void)signal, (void)value;
}

static hsa_signal_value_t exchange_nothing(hsa_signal_t signal, hsa_signal_value_t value)
{
    (void)value;
    return load_nothing(signal);
}

void runtime_has_gone(void)
{
    runtime_is_gone = true;
    original_functions[INDEX_OF_hsa_signal_load_scacquire] = load_nothing;
    original_functions[INDEX_OF_hsa_signal_store_screlease] = store_nothing;
    original_functions[INDEX_OF_hsa_signal_exchange_scacq_screl] = exchange_nothing;
}

const rocprofiler_agent_t *agent_of(hsa_agent_t agent)
{
    return map_get(&agents, agent.handle);
}

hsa_agent_t runtime_agent_of(const rocprofiler_agent_t *agent)
{
    size_t cursor = 0;
    for (const struct map_entry *entry; (entry = map_next(&agents, &cursor));)
        if (entry->value == agent)
            return (hsa_agent_t){entry->key};
    return (hsa_agent_t){0};
}

rocprofiler_status_t rocprofiler_ext_get_hsa_agent(rocprofiler_agent_id_t agent_id,
                                                   uint64_t *handle)
{
    if (!handle)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *handle = runtime_agent_of(agent_with_id(agent_id)).handle;
    return *handle ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
}

rocprofiler_agent_id_t owner_of_pool(uint64_t pool)
{
    const rocprofiler_agent_t *owner = map_get(&pool_owners, pool);
    return owner ? owner->id : (rocprofiler_agent_id_t){0};
}

hsa_agent_t host_agent(void)
{
    return first_cpu;
}

// The driver's system clock is CLOCK_BOOTTIME.
uint64_t system_ticks_to_ns(uint64_t ticks)
{
    if (ticks_per_second == NS_PER_S)
        return ticks;
    return (uint64_t)((unsigned __int128)ticks * NS_PER_S / ticks_per_second);
}

uint64_t ns_to_system_ticks(uint64_t ns)
{
    if (ticks_per_second == NS_PER_S)
        return ns;
    return (uint64_t)((unsigned __int128)ns * ticks_per_second / NS_PER_S);
}
