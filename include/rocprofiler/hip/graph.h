/** @file
 * The kind HIP_GRAPH: executable graphs being made, launched and destroyed.
 *
 * Every kernel and copy of a launch has the launch's internal correlation id. Their external ids
 * are asked for, and their ENTER callbacks run, on the launching thread between the launch's ENTER
 * and EXIT, in the order in which HIP submits the nodes. Counting them there numbers the nodes.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** An executable graph, or 0 for a null one. Ids count from 1 and are never reused. */
typedef struct rocprofiler_graph_exec_id_t {
    uint64_t handle;
} rocprofiler_graph_exec_id_t;

/** The operations of the kind HIP_GRAPH. Buffers receive only EXEC_LAUNCH. */
typedef enum rocprofiler_hip_graph_operation_t {
    ROCPROFILER_HIP_GRAPH_OPERATION_NONE = 0,
    ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_CREATE,  ///< phase NONE, once for each context
    ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_DESTROY, ///< phase NONE, when the graph is gone
    ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_LAUNCH,  ///< ENTER and EXIT, inside the HIP call's own
    ROCPROFILER_HIP_GRAPH_OPERATION_LAST,

    // Earlier spellings.
    ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_EXEC_CREATE =
        ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_CREATE,
    ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_EXEC_DESTROY =
        ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_DESTROY,
    ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_LAUNCH = ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_LAUNCH,
} rocprofiler_hip_graph_operation_t;

/** The payload of every HIP_GRAPH callback. */
typedef struct rocprofiler_callback_tracing_hip_graph_data_t {
    uint64_t size; ///< of this struct
    rocprofiler_graph_exec_id_t graph_exec_id;
    rocprofiler_address_t graph_exec_value; ///< the hipGraphExec_t
} rocprofiler_callback_tracing_hip_graph_data_t;

/** A launch that succeeded. The times are the call's, not the device's. */
typedef struct rocprofiler_buffer_tracing_hip_graph_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    uint32_t operation; ///< EXEC_LAUNCH
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_thread_id_t thread_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_agent_id_t agent_id; ///< that of its first packet; 0 if it queued none
    rocprofiler_queue_id_t queue_id; ///< 0, since branches may use several
    rocprofiler_graph_exec_id_t graph_exec_id;
    uint64_t kernel_dispatch_count; ///< with HIP's own kernels for fills and copies
} rocprofiler_buffer_tracing_hip_graph_record_t;

ROCPROFILER_EXTERN_C_FINI
