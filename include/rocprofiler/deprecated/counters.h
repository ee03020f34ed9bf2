/** @file
 * Older ways to learn what rocprofiler_counter_info_v1_t tells.
 */
#pragma once

#include "../agent.h"
#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Receives all of a counter's dimensions, in an array that is gone when the callback returns. */
typedef rocprofiler_status_t (*rocprofiler_available_dimensions_cb_t)(
    rocprofiler_counter_id_t id, const rocprofiler_counter_record_dimension_info_t *dim_info,
    size_t num_dims, void *user_data);

/** Calls `info_cb` once, on this thread, with the dimensions of the counter `id` and with
 * `user_data`.
 * @retval COUNTER_NOT_FOUND */
ROCPROFILER_SDK_DEPRECATED("use rocprofiler_query_counter_info")
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_counter_dimensions(
    rocprofiler_counter_id_t id, rocprofiler_available_dimensions_cb_t info_cb, void *user_data);

/** Stores in `instance_count` how many instances `counter_id` has on `agent_id`.
 * @retval COUNTER_NOT_FOUND */
ROCPROFILER_SDK_DEPRECATED("use rocprofiler_query_counter_info")
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_counter_instance_count(
    rocprofiler_agent_id_t agent_id, rocprofiler_counter_id_t counter_id, size_t *instance_count)
    ROCPROFILER_NONNULL(3);

ROCPROFILER_EXTERN_C_FINI
