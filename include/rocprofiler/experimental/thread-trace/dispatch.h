/** @file
 * Thread trace of the kernels that a tool picks. Traced kernels run one at a time.
 */
#pragma once

#include "core.h"

ROCPROFILER_EXTERN_C_INIT

/** Whether a launch is traced. */
typedef enum rocprofiler_thread_trace_control_flags_t {
    ROCPROFILER_THREAD_TRACE_CONTROL_NONE = 0,
    ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP = 3,
} rocprofiler_thread_trace_control_flags_t;

/** Decides about a launch, before the kernel reaches its queue.
 * @param userdata_config the service's `callback_userdata`
 * @param userdata_shader receives a word that comes back with the launch's trace */
typedef rocprofiler_thread_trace_control_flags_t (*rocprofiler_thread_trace_dispatch_callback_t)(
    rocprofiler_agent_id_t agent_id, rocprofiler_queue_id_t queue_id,
    rocprofiler_async_correlation_id_t correlation_id, rocprofiler_kernel_id_t kernel_id,
    rocprofiler_dispatch_id_t dispatch_id, void *userdata_config,
    rocprofiler_user_data_t *userdata_shader);

/** While `context_id` is active, asks about each launch on `agent_id` and traces those chosen.
 * @param parameters,num_parameters the settings that are not to have their defaults
 * @param dispatch_callback,callback_userdata choose the launches
 * @param shader_callback receives their traces
 * @retval CONTEXT_NOT_FOUND
 * @retval CONTEXT_INVALID the context has a service that rules this one out
 * @retval SERVICE_ALREADY_CONFIGURED
 * @retval INVALID_ARGUMENT a parameter is unknown or out of range */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_dispatch_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_dispatch_callback_t dispatch_callback,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback, void *callback_userdata);

ROCPROFILER_EXTERN_C_FINI
