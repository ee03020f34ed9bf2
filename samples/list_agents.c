// Lists the machine's CPUs and GPUs. No runtime has to be started for this.
//
//     softgpu-run --gpus 2 ./list_agents
#include "check.h"

#include <inttypes.h>

static void print_agent(const rocprofiler_agent_t *agent)
{
    if (agent->type == ROCPROFILER_AGENT_TYPE_GPU)
        printf("node %u: GPU %d, %s (%s), %u compute units%s\n", agent->node_id,
               agent->logical_node_type_id, agent->name, agent->product_name, agent->cu_count,
               agent->runtime_visibility.hip ? "" : ", hidden from HIP");
    else
        printf("node %u: CPU %d, %s, %u cores\n", agent->node_id, agent->logical_node_type_id,
               agent->name, agent->cpu_cores_count);

    for (uint32_t i = 0; i < agent->mem_banks_count; i++)
        printf("  memory: %" PRIu64 " MiB\n", agent->mem_banks[i].size_in_bytes >> 20);

    // A GPU lists each compute unit's caches, so they are added up by level.
    for (uint32_t level = 1; level <= 3; level++) {
        uint64_t count = 0, kib = 0;
        for (uint32_t i = 0; i < agent->caches_count; i++) {
            count += agent->caches[i].level == level;
            kib += agent->caches[i].level == level ? agent->caches[i].size : 0;
        }
        if (count)
            printf("  level %u caches: %" PRIu64 ", %" PRIu64 " KiB in all\n", level, count, kib);
    }

    for (uint32_t i = 0; i < agent->io_links_count; i++)
        printf("  link to node %u, weight %u\n", agent->io_links[i].node_to,
               agent->io_links[i].weight);
}

static rocprofiler_status_t print_agents(rocprofiler_agent_version_t version, const void **agents,
                                         size_t count, void *data)
{
    (void)version, (void)data;
    if (!count)
        puts("no agents: the amdgpu driver is not loaded");
    for (size_t i = 0; i < count; i++)
        print_agent(agents[i]);
    return ROCPROFILER_STATUS_SUCCESS;
}

int main(void)
{
    CHECK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, print_agents,
                                             sizeof(rocprofiler_agent_t), NULL));
    return 0;
}
