// Registers GPUs, and describes their blocks.
#include "softgpu/aqlprofile/agents.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define ARCHITECTURE "gfx90a"

enum {
    DIMENSION_SE = 2,
    DIMENSION_INSTANCE = 5,
};

struct agent {
    struct agent *next;
    unsigned engines, units_per_array;
};

// The interface has no way to give one back.
static struct agent *_Atomic agents;

enum status aqlprofile_register_agent(struct agent_handle *handle, const struct agent_info *info)
{
    if (!handle || !info || !info->gfxip || !info->engines || !info->arrays_per_engine)
        return STATUS_INVALID_ARGUMENT;
    if (strncmp(info->gfxip, ARCHITECTURE, strlen(ARCHITECTURE)) != 0 || info->xccs > 1)
        return STATUS_ERROR;
    struct agent *agent = malloc(sizeof *agent);
    if (!agent)
        return STATUS_OUT_OF_RESOURCES;
    agent->engines = info->engines;
    agent->units_per_array =
        howmany((uint64_t)info->compute_units, (uint64_t)info->engines * info->arrays_per_engine);
    agent->next = atomic_exchange(&agents, agent);
    handle->agent = agent;
    return STATUS_SUCCESS;
}

const struct counter_block *block_of_event(const struct pmc_event *event)
{
    for (unsigned i = 0; i < COUNTER_BLOCKS; i++)
        if (counter_blocks[i].number == event->block_number)
            return event->instance < counter_blocks[i].instances ? &counter_blocks[i] : NULL;
    return NULL;
}

unsigned agent_engines_of(const struct agent *agent, const struct counter_block *block)
{
    return block->is_per_engine ? agent->engines : 1;
}

// Engines differ in their compute units, so AMD's library reports one more than the mean.
static unsigned instances_of(const struct agent *agent, const struct counter_block *block)
{
    return block->is_per_engine ? MIN(block->instances, agent->units_per_array + 1)
                                : block->instances;
}

static enum status describe_block(const struct agent *agent, struct block_query *query)
{
    for (unsigned i = 0; query->name && i < COUNTER_BLOCKS; i++) {
        if (!strcmp(counter_blocks[i].name, query->name)) {
            query->number = counter_blocks[i].number;
            query->instances = instances_of(agent, &counter_blocks[i]);
            return STATUS_SUCCESS;
        }
    }
    return STATUS_ERROR;
}

enum status aqlprofile_get_pmc_info(const struct pmc_profile *profile, enum pmc_attribute attribute,
                                    void *value)
{
    if (!profile || !profile->agent.agent || !value)
        return STATUS_ERROR;
    if (attribute == INFO_BLOCK_ID)
        return describe_block(profile->agent.agent, value);
    if (attribute != INFO_BLOCK_COUNTERS || !profile->events)
        return STATUS_INVALID_ARGUMENT;
    const struct counter_block *block = block_of_event(profile->events);
    if (!block)
        return STATUS_ERROR;
    *(uint32_t *)value = block->slots;
    return STATUS_SUCCESS;
}

enum status aqlprofile_validate_pmc_event(struct agent_handle agent, const struct pmc_event *event,
                                          bool *is_valid)
{
    if (!event || !is_valid)
        return STATUS_INVALID_ARGUMENT;
    *is_valid = agent.agent && block_of_event(event);
    return *is_valid ? STATUS_SUCCESS : STATUS_ERROR;
}

enum status aqlprofile_iterate_event_coord(struct agent_handle agent, struct pmc_event event,
                                           uint64_t sample, coordinate_visitor *visit, void *data)
{
    event.instance = 0;
    const struct counter_block *block = block_of_event(&event);
    if (!agent.agent || !block || !visit)
        return STATUS_ERROR;
    int engines = (int)agent_engines_of(agent.agent, block);
    int instances = (int)instances_of(agent.agent, block);
    visit(0, DIMENSION_INSTANCE, instances, (int)(sample / engines % instances), "INSTANCE", data);
    if (block->is_per_engine)
        visit(1, DIMENSION_SE, engines, (int)(sample % engines), "SE", data);
    return STATUS_SUCCESS;
}
