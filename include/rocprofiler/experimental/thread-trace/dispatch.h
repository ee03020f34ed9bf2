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
 * Their traces are delivered on a thread of the SDK's, in the order that the kernels end. Only one
 * active context can trace a GPU: starting another gives CONTEXT_CONFLICT. Any thread may call
 * this, at any time. A warning says what is wrong with a parameter.
 * @param parameters,num_parameters the settings that are not to have their defaults
 * @param dispatch_callback,callback_userdata choose the launches
 * @param shader_callback receives their traces
 * @retval CONTEXT_NOT_FOUND
 * @retval AGENT_NOT_FOUND there is no such GPU
 * @retval AGENT_ARCH_NOT_SUPPORTED it is not of gfx9 to gfx12, or cannot sample counters
 * @retval INVALID_ARGUMENT a callback is null, or a parameter is unknown or out of range
 * @retval COUNTER_NOT_FOUND
 * @retval EXCEEDS_HW_LIMIT there are more than eight counters
 * @retval NOT_AVAILABLE aqlprofile is missing, or too old
 * @retval CONTEXT_INVALID the context traces whole devices
 * @retval CONTEXT_CONFLICT counters are to be sampled and the context counts, or it is active and
 * another traces the GPU
 * @retval SERVICE_ALREADY_CONFIGURED for this GPU
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_dispatch_thread_trace_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_thread_trace_parameter_t *parameters, size_t num_parameters,
    rocprofiler_thread_trace_dispatch_callback_t dispatch_callback,
    rocprofiler_thread_trace_shader_data_callback_t shader_callback, void *callback_userdata);

ROCPROFILER_EXTERN_C_FINI
