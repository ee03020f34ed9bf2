/** @file
 * The types that are nothing but a 64-bit `handle`, for operators.hpp and hash.hpp.
 */
#pragma once

#include "../../experimental/thread-trace/trace_decoder.h"
#include "../../fwd.h"
#include "../../hsa.h"
#include "../../internal_threading.h"

#define ROCPROFILER_CXX_EACH_HANDLE(APPLY) \
    APPLY(hsa_agent_t)                     \
    APPLY(hsa_amd_memory_pool_t)           \
    APPLY(hsa_executable_t)                \
    APPLY(hsa_region_t)                    \
    APPLY(hsa_signal_t)                    \
    APPLY(rocprofiler_address_t)           \
    APPLY(rocprofiler_agent_id_t)          \
    APPLY(rocprofiler_buffer_id_t)         \
    APPLY(rocprofiler_callback_thread_t)   \
    APPLY(rocprofiler_context_id_t)        \
    APPLY(rocprofiler_counter_config_id_t) \
    APPLY(rocprofiler_counter_id_t)        \
    APPLY(rocprofiler_queue_id_t)          \
    APPLY(rocprofiler_stream_id_t)         \
    APPLY(rocprofiler_thread_trace_decoder_id_t)
