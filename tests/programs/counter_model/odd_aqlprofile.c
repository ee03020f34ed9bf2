// An aqlprofile whose answers no table has, to show that they are the ones used. It accepts only
// gfx906, where the block SQ has 3 slots, 2 instances and 3 engines, and engines vary fastest.
#include "sdk/aqlprofile/aqlprofile.h"

#include <string.h>

enum {
    BLOCK_NUMBER = 77,
    SLOTS = 3,
    INSTANCES = 2,
    ENGINES = 3,
};

hsa_status_t aqlprofile_register_agent(aqlprofile_agent_handle_t *agent,
                                       const aqlprofile_agent_info_t *info)
{
    agent->handle = 0;
    return strcmp(info->agent_gfxip, "gfx906") == 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR;
}

hsa_status_t aqlprofile_get_pmc_info(const aqlprofile_pmc_profile_t *profile,
                                     enum aqlprofile_pmc_info attribute, void *value)
{
    if (attribute == AQLPROFILE_INFO_BLOCK_COUNTERS) {
        *(uint32_t *)value = profile->events[0].block_name == BLOCK_NUMBER ? SLOTS : 0;
        return HSA_STATUS_SUCCESS;
    }
    aqlprofile_block_query_t *query = value;
    query->id = BLOCK_NUMBER;
    query->instance_count = INSTANCES;
    return strcmp(query->name, "SQ") == 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR;
}

hsa_status_t aqlprofile_iterate_event_coord(aqlprofile_agent_handle_t agent,
                                            aqlprofile_pmc_event_t event, uint64_t sample,
                                            aqlprofile_coordinate_visitor_t *visit, void *data)
{
    (void)agent, (void)event;
    visit(0, 5, INSTANCES, sample / ENGINES % INSTANCES, "INSTANCE", data);
    return visit(1, 2, ENGINES, sample % ENGINES, "SE", data);
}

// Reports 100 * instance + engine for the event that is the handle. Every sample comes again with
// the value 1000, as on GPUs that have more samples than coordinates.
hsa_status_t aqlprofile_pmc_iterate_data(aqlprofile_handle_t handle,
                                         aqlprofile_value_visitor_t *visit, void *data)
{
    for (uint32_t sample = 0; sample < INSTANCES * ENGINES; sample++) {
        aqlprofile_pmc_event_t event = {sample / ENGINES, handle.handle, 0, BLOCK_NUMBER};
        visit(event, sample, 100 * (sample / ENGINES) + sample % ENGINES, data);
        visit(event, sample + INSTANCES * ENGINES, 1000, data);
    }
    return HSA_STATUS_SUCCESS;
}

// These are looked up, and never called.
void aqlprofile_pmc_create_packets(void)
{
}

void aqlprofile_pmc_delete_packets(void)
{
}
