/** @file
 * Counting for each kernel: at every launch the tool chooses a configuration, or none.
 *
 * The library does not define these functions: a tool that calls one does not link.
 */
#pragma once

#include "agent.h"
#include "counter_config.h"
#include "defines.h"
#include "fwd.h"
#include "hsa.h"

ROCPROFILER_EXTERN_C_INIT

/** The launch that a callback is about. Its times are known only once it has finished. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_dispatch_counting_service_data_t {
    uint64_t size; ///< of this struct
    rocprofiler_async_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_kernel_dispatch_info_t dispatch_info;
} rocprofiler_dispatch_counting_service_data_t;

/** The buffered record of kind PROFILE_COUNTING_DISPATCH_HEADER, which precedes a launch's values.
 */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_dispatch_counting_service_record_t {
    uint64_t size;        ///< of this struct
    uint64_t num_records; ///< how many records of kind VALUE follow
    rocprofiler_async_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_kernel_dispatch_info_t dispatch_info;
} rocprofiler_dispatch_counting_service_record_t;

/** Chooses what to count, before the kernel reaches its queue.
 * @param config receives a configuration of the launch's agent; left alone, nothing is counted
 * @param user_data receives a word that comes back with the launch's values */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_dispatch_counting_service_cb_t)(
    rocprofiler_dispatch_counting_service_data_t dispatch_data,
    rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
    void *callback_data_args);

/** Receives the values of a finished launch, which are gone when the callback returns. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_dispatch_counting_record_cb_t)(
    rocprofiler_dispatch_counting_service_data_t dispatch_data,
    rocprofiler_counter_record_t *record_data, size_t record_count,
    rocprofiler_user_data_t user_data, void *callback_data_args);

/** While `context_id` is active, asks `callback` about each launch, passing `callback_data_args`,
 * and writes the values to `buffer_id` in the category COUNTERS.
 * @retval CONTEXT_INVALID there is no such context
 * @retval BUFFER_NOT_FOUND
 * @retval AGENT_DISPATCH_CONFLICT the context counts for a whole device
 * @retval CONTEXT_CONFLICT the context samples program counters */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_buffer_dispatch_counting_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
    rocprofiler_dispatch_counting_service_cb_t callback, void *callback_data_args);

/** While `context_id` is active, asks `dispatch_callback` about each launch and gives the values to
 * `record_callback`. Each callback is passed the argument that follows it here.
 * @retval CONTEXT_INVALID there is no such context
 * @retval AGENT_DISPATCH_CONFLICT the context counts for a whole device
 * @retval CONTEXT_CONFLICT the context samples program counters */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_callback_dispatch_counting_service(
    rocprofiler_context_id_t context_id,
    rocprofiler_dispatch_counting_service_cb_t dispatch_callback, void *dispatch_callback_args,
    rocprofiler_dispatch_counting_record_cb_t record_callback, void *record_callback_args);

ROCPROFILER_EXTERN_C_FINI
