/** @file
 * The traced RCCL functions: their ids, arguments and records.
 */
#pragma once

#include "fwd.h"
#include "rccl/api_args.h"
#include "rccl/api_id.h"
#include "rccl/table_id.h"

ROCPROFILER_EXTERN_C_INIT

/** A call to RCCL, as a callback's payload. */
typedef struct rocprofiler_callback_tracing_rccl_api_data_t {
    uint64_t size;                        ///< of this struct
    rocprofiler_rccl_api_args_t args;     ///< the member named like the operation
    rocprofiler_rccl_api_retval_t retval; ///< set at EXIT
} rocprofiler_callback_tracing_rccl_api_data_t;

/** A call of the kind RCCL_API. */
typedef struct rocprofiler_buffer_tracing_rccl_api_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
} rocprofiler_buffer_tracing_rccl_api_record_t;

ROCPROFILER_EXTERN_C_FINI
