/** @file
 * Thread trace of a whole GPU, from the start of a context to its stop.
 */
#pragma once

#include "core.h"

ROCPROFILER_EXTERN_C_INIT

/** Makes `context_id` trace `agent_id` while it is active. The trace is delivered on the thread
 * that stops the context, before that call returns, or when the runtime or the tool ends. Only one
 * active context can trace a GPU: starting another gives CONTEXT_CONFLICT. Any thread may call
 * this, at any time. A warning says what is wrong with a parameter.
 * @param parameters,num_parameters the settings that are not to have their defaults
 * @param shader_callback,callback_userdata receive the trace
 * @retval CONTEXT_NOT_FOUND
 * @retval AGENT_NOT_FOUND there is no such GPU
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not of gfx9 to gfx12, or cannot sample counters
 * @retval INVALID_ARGUMENT the callback is null, or a parameter is unknown, out of range or
 * SERIALIZE_ALL
 * @retval COUNTER_NOT_FOUND
 * @retval EXCEEDS_HW_LIMIT there are more than eight counters
 * @retval NOT_AVAILABLE aqlprofile is missing, or too old
 * @retval CONTEXT_INVALID the context traces dispatches
 * @retval CONTEXT_CONFLICT counters are to be sampled and the context counts, or it is active and
 * another is using the GPU
 * @retval SERVICE_ALREADY_CONFIGURED for this GPU
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_device_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback,
    rocprofiler_user_data_t callback_userdata);

ROCPROFILER_EXTERN_C_FINI
