/** @file
 * Configurations: sets of one agent's counters that are collected together. A configuration never
 * changes, and any number of contexts may use it. Any thread may call these functions.
 */
#pragma once

#include "agent.h"
#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Makes a configuration.
 * @param agent_id the GPU that will count
 * @param counters_list,counters_count the counters; one that is repeated counts once
 * @param config_id receives the id. If it holds a configuration beforehand, the new one has that
 *        one's counters as well; so set it to 0. Any other value is ignored.
 * @retval AGENT_NOT_FOUND
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not a GPU
 * @retval COUNTER_NOT_FOUND
 * @retval METRIC_NOT_VALID_FOR_AGENT the agent lacks one of the counters
 * @retval EXCEEDS_HW_LIMIT a block has too few registers to count them all at once.
 *         ext/counters.h names the block, and divides the counters among passes. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t rocprofiler_create_counter_config(
    rocprofiler_agent_id_t agent_id, rocprofiler_counter_id_t *counters_list, size_t counters_count,
    rocprofiler_counter_config_id_t *config_id) ROCPROFILER_NONNULL(4);

/** Frees `config_id`, once the work that is being counted with it has finished.
 * @retval PROFILE_NOT_FOUND */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_destroy_counter_config(rocprofiler_counter_config_id_t config_id);

ROCPROFILER_EXTERN_C_FINI
