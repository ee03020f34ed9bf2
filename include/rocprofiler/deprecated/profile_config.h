/** @file
 * The functions of counter_config.h, under the names that they had before 1.0.0.
 */
#pragma once

#include "../counter_config.h"
#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

#if ROCPROFILER_SDK_BETA_COMPAT
ROCPROFILER_SDK_DEPRECATED("use rocprofiler_create_counter_config")
static inline rocprofiler_status_t
rocprofiler_create_profile_config(rocprofiler_agent_id_t agent_id,
                                  rocprofiler_counter_id_t *counters_list, size_t counters_count,
                                  rocprofiler_counter_config_id_t *config_id)
{
    return rocprofiler_create_counter_config(agent_id, counters_list, counters_count, config_id);
}

ROCPROFILER_SDK_DEPRECATED("use rocprofiler_destroy_counter_config")
static inline rocprofiler_status_t
rocprofiler_destroy_profile_config(rocprofiler_counter_config_id_t config_id)
{
    return rocprofiler_destroy_counter_config(config_id);
}
#endif

ROCPROFILER_EXTERN_C_FINI
