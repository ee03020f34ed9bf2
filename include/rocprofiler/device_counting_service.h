/** @file
 * Counting for a whole GPU: counters run while a context is active, and the tool reads them when it
 * likes.
 *
 * The library does not define these functions: a tool that calls one does not link.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** The library's function that makes `config_id` what the starting context `context_id` counts.
 * @retval CONTEXT_INVALID
 * @retval PROFILE_NOT_FOUND there is no such configuration
 * @retval AGENT_MISMATCH the configuration is for another GPU
 * @retval CONFIGURATION_LOCKED the context is not starting */
ROCPROFILER_SDK_EXPERIMENTAL
typedef rocprofiler_status_t (*rocprofiler_device_counting_agent_cb_t)(
    rocprofiler_context_id_t context_id, rocprofiler_counter_config_id_t config_id);

/** Runs each time the context starts, and chooses the counters by calling `set_config`. */
ROCPROFILER_SDK_EXPERIMENTAL
typedef void (*rocprofiler_device_counting_service_cb_t)(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_device_counting_agent_cb_t set_config, void *user_data);

/** Makes `context_id` count on `agent_id`. Only one active context can count on a GPU.
 * @param buffer_id receives the samples; with a handle of 0 only the sampling call does
 * @param cb,user_data choose the counters
 * @retval CONTEXT_INVALID there is no such context
 * @retval BUFFER_NOT_FOUND
 * @retval INVALID_ARGUMENT the context already counts on that GPU */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_configure_device_counting_service(rocprofiler_context_id_t context_id,
                                              rocprofiler_buffer_id_t buffer_id,
                                              rocprofiler_agent_id_t agent_id,
                                              rocprofiler_device_counting_service_cb_t cb,
                                              void *user_data) ROCPROFILER_NONNULL(4);

/** Reads the counters of the active context `context_id`.
 * @param user_data copied into each record
 * @param flags ASYNC returns without waiting for the values
 * @param output_records if not null, receives the values
 * @param rec_count how many `output_records` has room for; receives how many it holds
 * @retval CONTEXT_INVALID there is no such context, or it does not count for a device
 * @retval CONTEXT_ERROR the context is starting, stopping or being read
 * @retval OUT_OF_RESOURCES `output_records` is too short
 * @retval INVALID_ARGUMENT both ASYNC and `output_records` are given */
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
