/** @file
 * Thread trace of a whole GPU, from the start of a context to its stop.
 */
#pragma once

#include "core.h"

ROCPROFILER_EXTERN_C_INIT

/** Makes `context_id` trace `agent_id`. Only one active context can trace a GPU.
 * @param parameters,num_parameters the settings that are not to have their defaults
 * @param shader_callback,callback_userdata receive the trace
 * @retval CONTEXT_NOT_FOUND
 * @retval CONTEXT_INVALID the context has a service that rules this one out
 * @retval INVALID_ARGUMENT a parameter is unknown or out of range */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_device_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback,
    rocprofiler_user_data_t callback_userdata);

ROCPROFILER_EXTERN_C_FINI
