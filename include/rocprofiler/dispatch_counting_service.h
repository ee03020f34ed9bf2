/** @file
 * Counting for each kernel: at every launch the tool chooses a configuration, or none.
 *
 * A counted kernel runs alone on its GPU. Only one active context can count dispatches: starting a
 * second gives CONTEXT_CONFLICT. A context may have several of these services; those that choose
 * the same configuration as the first that chooses any get the kernel's values.
 *
 * Any thread may call these functions. Without AMD's aqlprofile library they warn, and succeed.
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

/** Chooses what to count, before the kernel reaches its queue. It runs after the kernel's ENQUEUE
 * callbacks and on their thread, so on several threads at once.
 * @param config receives a configuration of the launch's agent; left alone, nothing is counted
 * @param user_data receives a word that comes back with the launch's values, and in each record */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_dispatch_counting_service_cb_t)(
    rocprofiler_dispatch_counting_service_data_t dispatch_data,
    rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
    void *callback_data_args);

/** Receives the values of a finished launch, which are gone when the callback returns. It
 * runs on a thread of the library's, for one launch at a time. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_dispatch_counting_record_cb_t)(
    rocprofiler_dispatch_counting_service_data_t dispatch_data,
    rocprofiler_counter_record_t *record_data, size_t record_count,
    rocprofiler_user_data_t user_data, void *callback_data_args);

/** While `context_id` is active, asks `callback` about each launch, passing `callback_data_args`,
 * and writes the values to `buffer_id` in the category COUNTERS. A launch's header and values are
 * consecutive in one batch, which may make that larger than the buffer.
 * @retval CONTEXT_INVALID there is no such context
 * @retval BUFFER_NOT_FOUND
 * @retval AGENT_DISPATCH_CONFLICT the context counts for a whole device
 * @retval CONTEXT_CONFLICT the context is active, and another counts dispatches
 * @retval INVALID_ARGUMENT a callback is null
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_buffer_dispatch_counting_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
    rocprofiler_dispatch_counting_service_cb_t callback, void *callback_data_args);

/** While `context_id` is active, asks `dispatch_callback` about each launch and gives the values to
 * `record_callback`. Each callback is passed the argument that follows it here.
 * @retval CONTEXT_INVALID there is no such context
 * @retval AGENT_DISPATCH_CONFLICT the context counts for a whole device
 * @retval CONTEXT_CONFLICT the context is active, and another counts dispatches
 * @retval INVALID_ARGUMENT a callback is null
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_callback_dispatch_counting_service(
    rocprofiler_context_id_t context_id,
    rocprofiler_dispatch_counting_service_cb_t dispatch_callback, void *dispatch_callback_args,
    rocprofiler_dispatch_counting_record_cb_t record_callback, void *record_callback_args);

ROCPROFILER_EXTERN_C_FINI
