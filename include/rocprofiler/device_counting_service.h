/** @file
 * Counting for a whole GPU: counters run while a context is active, and the tool reads them when it
 * likes.
 *
 * They start from zero with the context; or with the HSA runtime, if that comes later. Starting the
 * context gives CONTEXT_CONFLICT if another is counting on one of its GPUs, AGENT_NOT_FOUND if the
 * runtime hides one, and NO_PROFILE_QUEUE if it refuses a queue.
 *
 * Any thread may call these functions; calls about one context take turns.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** The library's function that makes `config_id` what the starting context `context_id` counts.
 * @retval CONTEXT_INVALID
 * @retval PROFILE_NOT_FOUND there is no such configuration
 * @retval AGENT_MISMATCH the configuration is for another GPU
 * @retval CONFIGURATION_LOCKED it is called outside that callback */
ROCPROFILER_SDK_EXPERIMENTAL
typedef rocprofiler_status_t (*rocprofiler_device_counting_agent_cb_t)(
    rocprofiler_context_id_t context_id, rocprofiler_counter_config_id_t config_id);

/** Runs each time the context starts, and chooses the counters by calling `set_config`. If it
 * chooses none, that GPU has no records. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_device_counting_service_cb_t)(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_device_counting_agent_cb_t set_config, void *user_data);

/** Makes `context_id` count on `agent_id`. Only one active context can count on a GPU.
 * @param buffer_id receives the samples; with a handle of 0 only the sampling call does
 * @param cb,user_data choose the counters
 * @retval CONTEXT_INVALID there is no such context
 * @retval BUFFER_NOT_FOUND
 * @retval AGENT_NOT_FOUND there is no such GPU
 * @retval AGENT_DISPATCH_CONFLICT the context counts dispatches
 * @retval INVALID_ARGUMENT the context already counts on that GPU, or `cb` is null
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_device_counting_service(rocprofiler_context_id_t context_id,
                                              rocprofiler_buffer_id_t buffer_id,
                                              rocprofiler_agent_id_t agent_id,
                                              rocprofiler_device_counting_service_cb_t cb,
                                              void *user_data) ROCPROFILER_NONNULL(4);

/** Reads the counters of the active context `context_id`: the totals since it started, for each GPU
 * in the order of configuration. The records also go to the GPU's buffer, if it has one.
 * @param user_data copied into each record
 * @param flags ASYNC returns without waiting for the values; a flush waits for them
 * @param output_records if not null, receives the values
 * @param rec_count how many `output_records` has room for; receives how many a sample has
 * @retval CONTEXT_INVALID there is no such context, or it does not count for a device
 * @retval CONTEXT_NOT_FOUND the id is 0
 * @retval CONTEXT_NOT_STARTED
 * @retval HSA_NOT_LOADED
 * @retval FINALIZED
 * @retval CONTEXT_ERROR it is called from the context's own callback
 * @retval ERROR a GPU did not answer
 * @retval OUT_OF_RESOURCES `output_records` is too short
 * @retval INVALID_ARGUMENT both ASYNC and `output_records` are given, or `rec_count` is missing */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_sample_device_counting_service(rocprofiler_context_id_t context_id,
                                           rocprofiler_user_data_t user_data,
                                           rocprofiler_counter_flag_t flags,
                                           rocprofiler_counter_record_t *output_records,
                                           size_t *rec_count);

#if ROCPROFILER_SDK_BETA_COMPAT
ROCPROFILER_SDK_DEPRECATED("use rocprofiler_device_counting_agent_cb_t")
typedef rocprofiler_device_counting_agent_cb_t rocprofiler_agent_set_profile_callback_t;
#endif

ROCPROFILER_EXTERN_C_FINI
