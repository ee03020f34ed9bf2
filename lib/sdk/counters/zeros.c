// A kernel may well cause none of the events that were chosen. So zeros are reported at once only
// if one of the events is certain to happen; otherwise at the end, if no kernel has had anything
// else.
#include "sdk/counters/zeros.h"

#include "sdk/agent/agents.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/completion.h"

#include <stdio.h>
#include <string.h>

#define POWER_LEVEL "/sys/class/drm/renderD%u/device/power_dpm_force_performance_level"

// aqlprofile's numbers for blocks, and the hardware's for events, on every GPU from gfx9 on.
enum {
    BLOCK_GRBM = 3,
    BLOCK_SQ = 6,
    GRBM_COUNT = 0,
    GRBM_GUI_ACTIVE = 2,
    SQ_BUSY_CYCLES = 3,
    SQ_WAVES = 4,
};

static struct incident all_zero =
    INCIDENT(COUNTERS_ALL_ZERO, UNSUPPORTED, LOG_WARNING,
             "kernels read zero on every counter. Unless they have none of those events, the GPU's "
             "power state "
             "has its counters off (try the level profile_standard), or another profiler has them");

// Under the settling lock.
static struct history {
    uint64_t doubtful; // kernels that read zero, and have not been reported
    bool has_counted, was_explained;
} * gpus; // by logical node id

static bool has_certain_event(const struct counter_config *config)
{
    for (uint32_t i = 0; i < config->event_count; i++) {
        uint32_t block = config->events[i].block_name, event = config->events[i].event_id;
        if ((block == BLOCK_GRBM && (event == GRBM_COUNT || event == GRBM_GUI_ACTIVE)) ||
            (block == BLOCK_SQ && (event == SQ_BUSY_CYCLES || event == SQ_WAVES)))
            return true;
    }
    return false;
}

static void explain(const rocprofiler_agent_t *gpu)
{
    char path[sizeof POWER_LEVEL + 16], level[32] = "";
    snprintf(path, sizeof path, POWER_LEVEL, gpu->drm_render_minor);
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fscanf(file, "%31s", level) == 1 && strncmp(level, "profile_", strlen("profile_")) != 0)
        log_warning("GPU %d (%s) has the power level \"%s\"; as root, write profile_standard to %s",
                    gpu->logical_node_type_id, gpu->name, level, path);
    fclose(file);
}

static void report(const rocprofiler_agent_t *gpu, struct history *history)
{
    incident_count(&all_zero, history->doubtful);
    history->doubtful = 0;
    if (!history->was_explained)
        explain(gpu);
    history->was_explained = true;
}

void zeros_check(const struct counter_config *config, const uint64_t *raw)
{
    if (!config->event_count || (!gpus && !(gpus = calloc(all_agents()->list.count, sizeof *gpus))))
        return;
    struct history *history = &gpus[config->agent->logical_node_id];
    for (size_t i = 0; i < config->raw_count; i++) {
        if (raw[i]) {
            history->has_counted = true;
            history->doubtful = 0;
            return;
        }
    }
    bool is_certain = has_certain_event(config);
    history->doubtful += is_certain || !history->has_counted;
    if (is_certain)
        report(config->agent, history);
}

void zeros_conclude(void)
{
    completion_lock();
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        if (gpus[i].doubtful)
            report(&all_agents()->list.items[i].public, &gpus[i]);
    completion_unlock();
}

void zeros_after_fork(void)
{
    for (size_t i = 0; gpus && i < all_agents()->list.count; i++)
        gpus[i] = (struct history){0};
}
