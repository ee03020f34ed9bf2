// Asks the SDK about GPUs and counters.
#include "recorder/counter_plan/gpus.h"

#include "journal/settings.h"
#include "recorder/counter_plan/spelling.h"

#include <rocprofiler/experimental/counters.h>
#include <rocprofiler/ext/counters.h>
#include <rocprofiler/rocprofiler.h>

#include <string.h>

bool load_extra_counters(complaint_function *complain)
{
    const char *yaml = setting_text(EXTRA_COUNTERS_VARIABLE);
    const char *source = setting_text(EXTRA_COUNTERS_SOURCE_VARIABLE);
    if (!yaml)
        return true;
    rocprofiler_status_t status = rocprofiler_load_counter_definition(
        yaml, strlen(yaml), ROCPROFILER_COUNTER_FLAG_APPEND_DEFINITION);
    if (status)
        complain("%s: %s", source ? source : EXTRA_COUNTERS_VARIABLE, counter_failure(status));
    return !status;
}

static rocprofiler_status_t add_gpus(rocprofiler_agent_version_t version, const void **agents,
                                     size_t count, void *data)
{
    (void)version;
    gpu_array *gpus = data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_v0_t *agent = agents[i];
        if (agent->type == ROCPROFILER_AGENT_TYPE_GPU && !array_append(gpus, agent))
            return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

bool list_gpus(gpu_array *gpus)
{
    return !rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, add_gpus,
                                               sizeof(rocprofiler_agent_v0_t), gpus);
}

static rocprofiler_status_t add_counters(rocprofiler_agent_id_t agent,
                                         rocprofiler_counter_id_t *ids, size_t count, void *data)
{
    (void)agent;
    counter_array *counters = data;
    for (size_t i = 0; i < count; i++)
        if (!array_append(counters, ids[i]))
            return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    return ROCPROFILER_STATUS_SUCCESS;
}

bool list_counters(const rocprofiler_agent_v0_t *gpu, counter_array *counters)
{
    return rocprofiler_iterate_agent_supported_counters(gpu->id, add_counters, counters) !=
           ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

const char *counter_name(rocprofiler_counter_id_t counter)
{
    rocprofiler_counter_info_v0_t info;
    return rocprofiler_query_counter_info(counter, ROCPROFILER_COUNTER_INFO_VERSION_0, &info)
               ? ""
               : info.name;
}

const char *counter_failure(rocprofiler_status_t status)
{
    const char *reason = rocprofiler_ext_get_counter_error();
    return *reason ? reason : rocprofiler_get_status_string(status);
}

void complain_of_name(const rocprofiler_agent_v0_t *gpu, const char *name,
                      complaint_function *complain)
{
    counter_array counters = {0};
    struct nearest nearest = {.misspelt = name};
    list_counters(gpu, &counters);
    for (size_t i = 0; i < counters.count; i++)
        nearest_consider(&nearest, counter_name(counters.items[i]));
    bool is_supported = counters.count > 0;
    array_free(&counters);

    const struct suggestion *best = nearest.best;
    _Static_assert(NEAREST_MAX == 3, "the message has room for three");
    if (!is_supported)
        complain("counters are not supported on %s, so %s is not collected there", gpu->name, name);
    else if (nearest.count)
        complain("%s has no counter %s; the nearest: %s%s%s%s%s", gpu->name, name, best[0].name,
                 best[1].name ? ", " : "", best[1].name ? best[1].name : "",
                 best[2].name ? ", " : "", best[2].name ? best[2].name : "");
    else
        complain("%s has no counter %s; rocprofv3-avail list shows those that it has", gpu->name,
                 name);
}
