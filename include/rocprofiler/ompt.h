/** @file
 * The events of an OpenMP runtime: their ids, arguments and records, and the way in.
 */
#pragma once

#include "defines.h"
#include "fwd.h"
#include "ompt/api_args.h"
#include "ompt/api_id.h"
#include "ompt/omp-tools.h"

ROCPROFILER_EXTERN_C_INIT

/** An OpenMP event, as a callback's payload. */
typedef struct rocprofiler_callback_tracing_ompt_data_t {
    uint64_t size;                ///< of this struct
    rocprofiler_ompt_args_t args; ///< the member named like the operation
} rocprofiler_callback_tracing_ompt_data_t;

/** A target construct. */
typedef struct rocprofiler_buffer_tracing_ompt_target_t {
    int32_t kind; ///< an ompt_target_t
    int32_t device_num;
    uint64_t task_id;   ///< what a tool has stored in `task_data`
    uint64_t target_id; ///< what a tool has stored in `target_data`
    const void *codeptr_ra;
} rocprofiler_buffer_tracing_ompt_target_t;

/** An allocation, transfer or release for a target construct. */
typedef struct rocprofiler_buffer_tracing_ompt_target_data_op_t {
    uint64_t host_op_id; ///< what a tool has stored there
    int32_t optype;      ///< an ompt_target_data_op_t
    int32_t src_device_num;
    int32_t dst_device_num;
    int32_t reserved;
    uint64_t bytes;
    const void *codeptr_ra;
} rocprofiler_buffer_tracing_ompt_target_data_op_t;

/** The submission of a target construct's kernel. */
typedef struct rocprofiler_buffer_tracing_ompt_target_kernel_t {
    uint64_t host_op_id; ///< what a tool has stored there
    int32_t device_num;  ///< of the enclosing target construct
    uint32_t requested_num_teams;
} rocprofiler_buffer_tracing_ompt_target_kernel_t;

/** An event of the kind OMPT. An instant starts when it ends. */
typedef struct rocprofiler_buffer_tracing_ompt_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
    union {
        rocprofiler_buffer_tracing_ompt_target_t target;                 ///< for target_emi
        rocprofiler_buffer_tracing_ompt_target_data_op_t target_data_op; ///< for target_data_op_emi
        rocprofiler_buffer_tracing_ompt_target_kernel_t target_kernel;   ///< for target_submit_emi
        uint64_t reserved[5];
    };
} rocprofiler_buffer_tracing_ompt_record_t;

/** Stores in `status` 1 if an OpenMP runtime has taken the SDK as its tool, -1 while it does, and
 * otherwise 0. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_ompt_is_initialized(int *status) ROCPROFILER_NONNULL(1);

/** Stores in `status` 1 if that runtime has shut down, and otherwise 0. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t
rocprofiler_ompt_is_finalized(int *status) ROCPROFILER_NONNULL(1);

/** For a tool that defines `ompt_start_tool` itself, to pass on its arguments.
 * @return what makes the SDK the runtime's tool, or null if it is a runtime's tool already. */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API ompt_start_tool_result_t *
rocprofiler_ompt_start_tool(unsigned int omp_version, const char *runtime_version);

ROCPROFILER_EXTERN_C_FINI
