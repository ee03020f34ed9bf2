/** @file
 * What both thread-trace services share: their settings, and the callback that receives a trace.
 */
#pragma once

#include "../../agent.h"
#include "../../defines.h"
#include "../../fwd.h"
#include "../../hsa.h"

ROCPROFILER_EXTERN_C_INIT

/** What a parameter sets. The defaults are compute unit 1, the first engine, 128 MiB and all SIMDs,
 * with no counters. */
typedef enum rocprofiler_thread_trace_parameter_type_t {
    ROCPROFILER_THREAD_TRACE_PARAMETER_TARGET_CU = 0,      ///< whose instructions are logged
    ROCPROFILER_THREAD_TRACE_PARAMETER_SHADER_ENGINE_MASK, ///< a bit for each engine to trace
    ROCPROFILER_THREAD_TRACE_PARAMETER_BUFFER_SIZE,        ///< bytes for all the engines together
    ROCPROFILER_THREAD_TRACE_PARAMETER_SIMD_SELECT,        ///< a mask on gfx9, later an index
    ROCPROFILER_THREAD_TRACE_PARAMETER_PERFCOUNTERS_CTRL,  ///< the counters' period, 1 to 32, or 0
    ROCPROFILER_THREAD_TRACE_PARAMETER_PERFCOUNTER,        ///< a counter to sample into the trace
    ROCPROFILER_THREAD_TRACE_PARAMETER_SERIALIZE_ALL,      ///< if not 0, no kernels overlap at all
    ROCPROFILER_THREAD_TRACE_PARAMETER_LAST,
} rocprofiler_thread_trace_parameter_type_t;

/** One setting. PERFCOUNTER uses `counter_id` and `simd_mask`, and every other type `value`. */
typedef struct rocprofiler_thread_trace_parameter_t {
    rocprofiler_thread_trace_parameter_type_t type;
    __extension__ union {
        uint64_t value;
        struct {
            rocprofiler_counter_id_t counter_id;
            uint64_t simd_mask : 4;
        };
    };
} rocprofiler_thread_trace_parameter_t;

/** Receives the trace of one shader engine, which rocprofiler_trace_decode can read. It is gone
 * when the callback returns. */
typedef void (*rocprofiler_thread_trace_shader_data_callback_t)(rocprofiler_agent_id_t agent,
                                                                int64_t shader_engine_id,
                                                                void *data, size_t data_size,
                                                                rocprofiler_user_data_t userdata);

ROCPROFILER_EXTERN_C_FINI
